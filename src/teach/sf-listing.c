#include "teach/sf-listing.h"

#include "game/sf-solver.h"

#include <glib/gi18n.h>

/* Of all languages together, as no listing uses another's keyword as a name. */
static const char *const keywords[] = {
  "False", "True",  "bool", "boolean", "break", "class",    "const",   "continue", "def",
  "else",  "false", "for",  "foreach", "from",  "function", "if",      "import",   "in",
  "int",   "let",   "new",  "not",     "null",  "of",       "private", "public",   "return",
  "true",  "using", "var",  "while",   "xor",   NULL
};
/* Translations of the pseudocode keep these. */
static const char *const pseudocode_keywords[] = { "if",  "else",   "for",  "in",    "while", "not",
                                                   "xor", "return", "true", "false", NULL };

static const char *const site_marks[SF_N_SITES] = {
  [SF_SITE_CALL] = "call",
  [SF_SITE_BASE] = "base",
  [SF_SITE_HIT] = "hit",
  [SF_SITE_TRY] = "try",
  [SF_SITE_CUTOFF] = "cutoff",
  [SF_SITE_WIN] = "win",
  [SF_SITE_RETURN] = "return",
  [SF_SITE_OPEN] = "open",
  [SF_SITE_STORE] = "store",
  [SF_SITE_STORE_BASE] = "store-base",
  [SF_SITE_ANSWER] = "answer",
  [SF_SITE_PERIOD] = "period",
  [SF_SITE_SUM_START] = "sum-start",
  [SF_SITE_SUM_TERM] = "sum-term",
};

static SfListing *
listing_new (const SfLanguage *language)
{
  SfListing *self = g_new (SfListing, 1);

  self->lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->sites = g_array_new (FALSE, FALSE, sizeof (guint));
  self->language = language;
  return self;
}

SfListing *
sf_solver_new_listing (const SfSolver *solver, const SfRules *rules)
{
  SfListing *self = listing_new (NULL);

  solver->write_listing (rules, self);
  return self;
}

/* Cuts the marks off a line, and the comment too if it held nothing else. */
static guint
take_marks (char *line, const SfLanguage *language)
{
  char *comment = strstr (line, language->comment);
  guint sites = 0;

  for (char *mark; comment && (mark = strrchr (comment, '@'));) {
    guint site = 0;

    while (site < SF_N_SITES && g_strcmp0 (site_marks[site], mark + 1) != 0)
      site++;
    g_return_val_if_fail (site < SF_N_SITES, sites);
    sites |= 1U << site;
    *mark = '\0';
    g_strchomp (line);
  }
  if (sites && g_str_equal (comment, language->comment))
    *comment = '\0';
  g_strchomp (line);
  return sites;
}

SfListing *
sf_listing_new_from_source (const char *source, const SfLanguage *language)
{
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);
  SfListing *self = listing_new (language);

  /* The last piece is what follows the last newline. */
  for (char **line = lines; line[0] && line[1]; line++)
    sf_listing_add (self, take_marks (*line, language), 0, *line);
  return self;
}

void
sf_listing_free (SfListing *self)
{
  g_ptr_array_unref (self->lines);
  g_array_unref (self->sites);
  g_free (self);
}

static gsize
get_indent (const SfListing *self, guint line)
{
  return strspn (sf_listing_get_line (self, line), " ");
}

SfListing *
sf_listing_trim (SfListing *self)
{
  guint first = 0;
  guint end = self->lines->len;
  gsize indent;

  while (!g_array_index (self->sites, guint, first))
    first++;
  while (!g_array_index (self->sites, guint, end - 1))
    end--;
  indent = get_indent (self, first);
  while (end < self->lines->len && *sf_listing_get_line (self, end) &&
         get_indent (self, end) >= indent)
    end++;

  g_array_remove_range (g_array_set_size (self->sites, end), 0, first);
  g_ptr_array_set_size (self->lines, (int) end);
  g_ptr_array_remove_range (self->lines, 0, first);
  for (char **line = (char **) self->lines->pdata; *line; line++) {
    if (**line)
      memmove (*line, *line + indent, strlen (*line + indent) + 1);
  }
  return self;
}

char *
sf_listing_to_string (const SfListing *self)
{
  g_autofree char *text = g_strjoinv ("\n", (char **) self->lines->pdata);

  return g_strconcat (text, "\n", NULL);
}

void
sf_listing_add (SfListing *self, guint sites, int depth, const char *text)
{
  g_array_append_val (self->sites, sites);
  g_ptr_array_add (self->lines, g_strdup_printf ("%*s%s", 2 * depth, "", text));
}

void
sf_listing_add_win_search (SfListing *self, gboolean stores, gboolean misere, const char *head,
                           const char *loop, const char *test)
{
  sf_listing_add (self, SF_AT (CALL), 0, head);
  if (stores) {
    /* Translators: this and what follows is pseudocode. Keep each line within 44 characters. */
    sf_listing_add (self, SF_AT (HIT), 1, _ ("if memo[s] is known: return memo[s]"));
    sf_listing_add (self, SF_AT (BASE), 1,
                    misere ? _ ("if no move: memo[s] ← true; return true")
                           : _ ("if no move: memo[s] ← false; return false"));
  } else {
    sf_listing_add (self, SF_AT (BASE), 1,
                    misere ? _ ("if no move is legal: return true")
                           : _ ("if no move is legal: return false"));
  }
  sf_listing_add (self, 0, 1, loop);
  sf_listing_add (self, SF_AT (TRY), 2, test);
  sf_listing_add (self, SF_AT (WIN), 3,
                  stores ? _ ("memo[s] ← true; return true") : _ ("return true"));
  sf_listing_add (self, SF_AT (RETURN), 1,
                  stores ? _ ("memo[s] ← false; return false") : _ ("return false"));
}

int
sf_listing_find (const SfListing *self, guint site)
{
  for (guint line = 0; line < self->lines->len; line++) {
    if (sf_listing_line_has_site (self, line, site))
      return (int) line;
  }
  return -1;
}

static gboolean
is_in_word (const char *text)
{
  return g_unichar_isalnum (g_utf8_get_char (text)) || *text == '_';
}

/* Goes on to the next word or comment of a line. */
static gboolean
next_word (const SfListing *self, const char *line, SfCodeToken *token)
{
  const char *comment = self->language ? self->language->comment : "#";
  const char *start = line + token->end;
  const char *end;

  while (*start && !is_in_word (start) && !g_str_has_prefix (start, comment))
    start = g_utf8_next_char (start);
  token->is_comment = g_str_has_prefix (start, comment);
  for (end = start; token->is_comment ? *end != '\0' : is_in_word (end);)
    end = g_utf8_next_char (end);
  token->start = (guint) (start - line);
  token->end = (guint) (end - line);
  return end > start;
}

static gboolean
is_word (const char *line, const SfCodeToken *token, const char *word)
{
  return strlen (word) == token->end - token->start && g_str_has_prefix (line + token->start, word);
}

gboolean
sf_listing_next_token (const SfListing *self, guint line, SfCodeToken *token)
{
  const char *text = sf_listing_get_line (self, line);

  while (next_word (self, text, token)) {
    for (const char *const *keyword = self->language ? keywords : pseudocode_keywords; *keyword;
         keyword++) {
      if (token->is_comment || is_word (text, token, *keyword))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
has_word (const SfListing *self, const char *word)
{
  for (char **line = (char **) self->lines->pdata; *line; line++) {
    for (SfCodeToken token = { 0 }; next_word (self, *line, &token);) {
      if (is_word (*line, &token, word))
        return TRUE;
    }
  }
  return FALSE;
}

static const char *
name_variable (const SfListing *self, const char *id)
{
  if (!self->language)
    return _ (id);
  return g_str_equal (id, "α") ? "alpha" : g_str_equal (id, "β") ? "beta" : id;
}

char *
sf_listing_name_variables (const SfListing *self, const char *variables)
{
  g_auto (GStrv) lines = g_strsplit (variables, "\n", -1);
  GString *text = g_string_new (NULL);

  for (char **line = lines; *line; line++) {
    g_auto (GStrv) parts = g_strsplit (*line, " = ", 2);
    const char *separator = text->len > 0 ? ", " : "";

    if (g_strv_length (parts) < 2)
      g_string_append_printf (text, "%s%s", separator, *line);
    else if (has_word (self, name_variable (self, parts[0])))
      g_string_append_printf (text, "%s%s = %s", separator, name_variable (self, parts[0]),
                              parts[1]);
  }
  return g_string_free (text, FALSE);
}
