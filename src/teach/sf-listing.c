#include "teach/sf-listing.h"

#include "game/sf-solver.h"

#include <glib/gi18n.h>

/* Translations of the pseudocode keep these. */
static const char *const pseudocode_keywords[] = { "if",  "else",   "for",  "in",    "while", "not",
                                                   "xor", "return", "true", "false", NULL };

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

void
sf_listing_free (SfListing *self)
{
  g_ptr_array_unref (self->lines);
  g_array_unref (self->sites);
  g_free (self);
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
                    misere ? _ ("if no move is legal: return memo[s] ← true")
                           : _ ("if no move is legal: return memo[s] ← false"));
  } else {
    sf_listing_add (self, SF_AT (BASE), 1,
                    misere ? _ ("if no move is legal: return true")
                           : _ ("if no move is legal: return false"));
  }
  sf_listing_add (self, 0, 1, loop);
  sf_listing_add (self, SF_AT (TRY), 2, test);
  sf_listing_add (self, SF_AT (WIN), 3, stores ? _ ("return memo[s] ← true") : _ ("return true"));
  sf_listing_add (self, SF_AT (RETURN), 1,
                  stores ? _ ("return memo[s] ← false") : _ ("return false"));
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
    for (const char *const *keyword = pseudocode_keywords; *keyword; keyword++) {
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
