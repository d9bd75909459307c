#include "games/flip/sf-flip-position.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "games/flip/sf-flip-bits.h"

#include <glib/gi18n.h>

#define LONGEST_SPELLED_OUT 64

static SfPosition *
take_words (guint64 *words, gsize length)
{
  return sf_position_new_take (&sf_flip_game, length, words,
                               sf_bits_count_words (length) * sizeof (guint64));
}

char *
sf_flip_position_format (const SfPosition *position)
{
  const guint64 *words = sf_flip_get_words (position);
  GString *text = g_string_new (position->length == 0 ? "\"\"" : "");
  gsize end;

  for (gsize start = 0; start < position->length; start = end) {
    gboolean plus = sf_bits_get (words, start);
    char symbol = plus ? '+' : '-';

    end = sf_bits_find (words, start, position->length, !plus);
    if (end - start > LONGEST_SPELLED_OUT) {
      g_string_append_printf (text, "%c{%" G_GSIZE_FORMAT "}", symbol, end - start);
    } else {
      for (gsize i = start; i < end; i++)
        g_string_append_c (text, symbol);
    }
  }
  return g_string_free (text, FALSE);
}

gint64
sf_flip_position_get_cell (const SfPosition *position, gsize index)
{
  return sf_bits_get (sf_flip_get_words (position), index);
}

SfPosition *
sf_flip_position_splice (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added,
                         gsize n_added, GError **error)
{
  gsize kept = position ? position->length - n_removed : 0;
  guint64 *words;

  if (n_added > SF_FLIP_MAX_LENGTH - kept) {
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("The string is longer than the limit of %s symbols."),
                 sf_number_grouped (SF_FLIP_MAX_LENGTH).text);
    return NULL;
  }

  words = g_new0 (guint64, sf_bits_count_words (kept + n_added));
  for (gsize i = 0; i < n_added; i++) {
    if (added[i] > 0)
      sf_bits_invert (words, at + i, 1);
  }
  if (position) {
    sf_bits_copy (words, 0, sf_flip_get_words (position), 0, at);
    sf_bits_copy (words, at + n_added, sf_flip_get_words (position), at + n_removed,
                  position->length);
  }
  return take_words (words, kept + n_added);
}

guint64 *
sf_flip_position_copy_words (const SfPosition *position, const SfVariation *variation)
{
  guint64 *words = g_memdup2 (sf_flip_get_words (position),
                              sf_bits_count_words (position->length) * sizeof (guint64));

  for (guint i = 0; i < variation->length; i++)
    sf_bits_flip (words, position->length, variation->moves[i]);
  return words;
}

SfPosition *
sf_flip_position_after (const SfProblem *problem, const SfVariation *variation)
{
  return take_words (sf_flip_position_copy_words (problem->position, variation),
                     problem->position->length);
}
