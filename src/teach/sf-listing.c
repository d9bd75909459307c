#include "teach/sf-listing.h"

#include "game/sf-solver.h"

#include <glib/gi18n.h>

/* Translations of the pseudocode keep these. */
static const char *const pseudocode_keywords[] = { "if",  "else",   "for",  "in",    "while", "not",
                                                   "xor", "return", "true", "false", NULL };

SfListing *
sf_solver_new_listing (const SfSolver *solver, const SfRules *rules)
{
  SfListing *self = g_new (SfListing, 1);

  self->lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->keywords = pseudocode_keywords;
  self->comment = "#";
  for (guint site = 0; site < SF_N_SITES; site++)
    self->line_of_site[site] = -1;
  solver->write_listing (rules, self);
  return self;
}

void
sf_listing_free (SfListing *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}

void
sf_listing_add (SfListing *self, guint sites, int depth, const char *text)
{
  for (guint site = 0; site < SF_N_SITES; site++) {
    if (sites >> site & 1)
      self->line_of_site[site] = (int) self->lines->len;
  }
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

gboolean
sf_listing_next_token (const SfListing *self, guint line, SfCodeToken *token)
{
  const char *text = sf_listing_get_line (self, line);

  for (guint start = token->end; text[start];) {
    guint end = start;
    g_autofree char *word = NULL;

    if (g_str_has_prefix (text + start, self->comment)) {
      *token = (SfCodeToken){ start, (guint) strlen (text), TRUE };
      return TRUE;
    }

    while (g_ascii_isalnum (text[end]) || text[end] == '_')
      end++;
    word = g_strndup (text + start, end - start);
    if (g_strv_contains (self->keywords, word)) {
      *token = (SfCodeToken){ start, end, FALSE };
      return TRUE;
    }
    start = MAX (end, start + 1);
  }
  return FALSE;
}
