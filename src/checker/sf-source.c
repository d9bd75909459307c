#include "checker/sf-source.h"

#define FENCED_BLOCK "^[ \\t]*(```|~~~)[^`\\n]*\\n((?s:.*?))(?:^[ \\t]*\\1|```[ \\t]*$|\\z)"
/* Comments, and the strings in which the start of one would mean nothing. */
#define STRINGS "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'"
#define HASH_COMMENTS "#.*|(\"\"\"|''')(?s:.*?)\\1|" STRINGS
#define SLASH_COMMENTS "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|" STRINGS

static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
}

static gboolean
matches (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = compile (pattern);

  return g_regex_match (regex, text, 0, NULL);
}

static void
replace (char **text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = compile (pattern);
  char *changed = g_regex_replace (regex, *text, -1, 0, replacement, 0, NULL);

  /* Text can be made to exceed the matcher's own limits. It is then left to the compiler. */
  if (changed) {
    g_free (*text);
    *text = changed;
  }
}

static char *
strip_comments (const char *code, const SfToolchain *toolchain)
{
  char *bare = g_strdup (code);

  replace (&bare,
           *sf_toolchain_get_language (toolchain)->comment == '#' ? HASH_COMMENTS : SLASH_COMMENTS,
           " ");
  return bare;
}

static guint
count_signs (const char *code, const SfToolchain **best)
{
  guint most = 0;

  for (const SfToolchain *toolchain = sf_toolchains; toolchain->language; toolchain++) {
    g_autofree char *bare = strip_comments (code, toolchain);
    guint count = 0;

    for (const char *const *sign = toolchain->signs; *sign; sign++)
      count += matches (bare, *sign);
    if (count > most) {
      most = count;
      *best = toolchain;
    }
  }
  return most;
}

const SfToolchain *
sf_source_guess_toolchain (const char *code)
{
  const SfToolchain *best = NULL;

  count_signs (code, &best);
  return best;
}

/* Keeps the longest fenced block, unless what stands around the blocks is more like code: a comment
 * may quote a statement with its examples. */
static void
unfence (char **text)
{
  g_autoptr (GRegex) regex = compile (FENCED_BLOCK);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *around = g_strdup (*text);
  g_autofree char *block = NULL;
  const SfToolchain *toolchain;
  int block_start = 0;
  GString *kept;

  for (g_regex_match (regex, *text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    int start;
    int end;

    g_match_info_fetch_pos (match, 2, &start, &end);
    if (!block || (gsize) (end - start) > strlen (block)) {
      g_free (block);
      block = g_match_info_fetch (match, 2);
      block_start = start;
    }
  }
  if (!block)
    return;
  replace (&around, FENCED_BLOCK, "");
  if (count_signs (around, &toolchain) >= count_signs (block, &toolchain))
    return;

  kept = g_string_new (NULL);
  for (int i = 0; i < block_start; i++) {
    if ((*text)[i] == '\n')
      g_string_append_c (kept, '\n');
  }
  g_free (*text);
  *text = g_string_free (g_string_append (kept, block), FALSE);
}

/* Removes the first line's indentation from every line, if all of them have it. */
static void
dedent (char **text)
{
  const char *first = *text + strspn (*text, " \t\n");
  const char *start = first;
  g_autofree char *indented = NULL;
  g_autofree char *outdented = NULL;

  while (start > *text && start[-1] != '\n')
    start--;
  if (start == first)
    return;
  indented = g_strdup_printf ("^%.*s", (int) MIN (first - start, 64), start);
  outdented = g_strdup_printf ("^(?!%s)[ \\t]*[^\\s#]", indented + 1);
  if (!matches (*text, outdented))
    replace (text, indented, "");
}

char *
sf_source_clean (const char *text)
{
  char *code = g_strdup (text);

  replace (&code, "\\r+\\n|\\r", "\n");
  /* Byte-order marks, spaces of no width, and the end-of-file mark of DOS */
  replace (&code, "\xEF\xBB\xBF|\xE2\x80\x8B|\x1A", "");
  /* The spaces of web pages, word processors and East Asian keyboards */
  replace (&code, "\xC2\xA0|\xE2\x80[\x82-\x8A\xAF]|\xE3\x80\x80", " ");
  /* A word processor leaves no straight quotation mark. */
  if (!strpbrk (code, "\"'")) {
    replace (&code, "“|”", "\"");
    replace (&code, "‘|’", "'");
  }
  unfence (&code);
  dedent (&code);
  return code;
}

static char *
find_function (const char *bare, const char *name_pattern, int *offset)
{
  g_autofree char *pattern = g_strconcat (
      "\\b", name_pattern, "(?=\\s*(\\(|[=:]\\s*(function\\b|lambda\\b|\\(|\\w+\\s*=>)))", NULL);
  g_autoptr (GRegex) regex = compile (pattern);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, bare, 0, &match))
    return NULL;
  g_match_info_fetch_pos (match, 0, offset, NULL);
  return g_match_info_fetch (match, 0);
}

/* Takes the judge's spelling, or else any case of letters and underscores. `offset` may be NULL. */
static char *
find_method (const char *bare, const SfToolchain *toolchain, const char *name, int *offset)
{
  g_autofree char *exact = g_strdup (name);
  g_autoptr (GString) loose = g_string_new ("(?i)");
  char *found;

  if (toolchain->capitalizes)
    *exact = g_ascii_toupper (*exact);
  for (const char *c = name; *c; c++)
    g_string_append_printf (loose, "%s%c", c > name ? "_?" : "", *c);
  found = find_function (bare, exact, offset);
  return found ? found : find_function (bare, loose->str, offset);
}

gboolean
sf_source_has_main (const char *code, const SfToolchain *toolchain)
{
  g_autofree char *bare = strip_comments (code, toolchain);

  /* The path of standard input stands in a string. */
  return matches (bare, toolchain->has_main) || strstr (code, "/dev/stdin");
}

/* The longest name wins, as a short one such as canWin is also a name for a helper. */
const SfNamedProblem *
sf_source_guess_problem (const char *code, const SfToolchain *toolchain)
{
  g_autofree char *bare = strip_comments (code, toolchain);
  const SfNamedProblem *best = NULL;

  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++) {
    g_autofree char *method =
        problem->method ? find_method (bare, toolchain, problem->method, NULL) : NULL;

    if (method && (!best || strlen (problem->method) > strlen (best->method)))
      best = problem;
  }
  return best;
}

/* The outermost class whose braces are still open at `offset`. */
static char *
find_owner (const char *bare, int offset)
{
  g_autoptr (GRegex) regex = compile ("\\b(?:class|struct)\\s+(\\w+)[^;{()]*\\{");
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match_full (regex, bare, offset, 0, 0, &match, NULL); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    int depth = 1;
    int at;

    for (g_match_info_fetch_pos (match, 0, NULL, &at); at < offset && depth > 0; at++)
      depth += (bare[at] == '{') - (bare[at] == '}');
    if (depth > 0)
      return g_match_info_fetch (match, 1);
  }
  return NULL;
}

/* Imports may come before a bare method, so the class opens after the last of them. */
static void
wrap_in_class (char **text)
{
  replace (text, "\\A((?s:.*)^[ \\t]*(?:import|using)[ \\t][\\w.* ]+;)?((?s:.*))",
           "\\1 class Solution { \\2\n}");
}

gboolean
sf_source_init (SfSource *self, const char *code, const SfToolchain *toolchain,
                const SfNamedProblem *problem)
{
  g_autofree char *bare = strip_comments (code, toolchain);
  g_autofree char *text = g_strdup (code);
  gboolean has_main = sf_source_has_main (code, toolchain);
  int offset = 0;

  *self = (SfSource){ NULL };
  if (problem->method && (problem->layout == SF_LAYOUT_ARGUMENT || !has_main))
    self->method = find_method (bare, toolchain, problem->method, &offset);
  if (self->method)
    self->owner = find_owner (bare, offset);

  for (gsize i = 0; i < G_N_ELEMENTS (toolchain->rewrites) && toolchain->rewrites[i].pattern; i++)
    replace (&text, toolchain->rewrites[i].pattern, toolchain->rewrites[i].replacement);
  if (toolchain->needs_class && !matches (bare, "\\bclass\\s"))
    wrap_in_class (&text);
  self->text = g_strconcat (toolchain->prologue ? toolchain->prologue : "", text, "\n", NULL);
  return self->method || has_main;
}

void
sf_source_clear (SfSource *self)
{
  g_free (self->text);
  g_free (self->method);
  g_free (self->owner);
}
