#include "games/stones/sf-stones-row.h"

#include "base/sf-error.h"
#include "base/sf-memory.h"
#include "base/sf-number.h"
#include "games/stones/sf-stones-moves.h"

#include <glib/gi18n.h>

gint64
sf_stones_get_cell (const SfPosition *position, gsize index)
{
  const gint64 *totals = sf_stones_get_totals (position);

  return totals[index + 1] - totals[index];
}

/* For millions of stones, printf() would take seconds. */
static void
append_value (GString *text, gint64 value)
{
  char digits[20];
  gsize first = sizeof digits;

  for (gint64 rest = ABS (value); rest > 0 || first == sizeof digits; rest /= 10)
    digits[--first] = (char) ('0' + rest % 10);
  if (value < 0)
    digits[--first] = '-';
  g_string_append_len (text, digits + first, (gssize) (sizeof digits - first));
}

char *
sf_stones_format (const SfPosition *position)
{
  GString *text = g_string_new (position->length == 0 ? "[]" : "");

  for (gsize i = 0; i < position->length; i++) {
    if (i > 0)
      g_string_append (text, ", ");
    append_value (text, sf_stones_get_cell (position, i));
  }
  return g_string_free (text, FALSE);
}

SfPosition *
sf_stones_splice (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added,
                  gsize n_added, GError **error)
{
  gsize length = (position ? position->length : 0) - n_removed + n_added;
  gint64 room = SF_STONES_MAX_MAGNITUDE;
  g_autofree gint64 *totals = NULL;

  if (length > SF_STONES_MAX_LENGTH) {
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT, _ ("There are more stones than the limit of %s."),
                 sf_number_grouped (SF_STONES_MAX_LENGTH).text);
    return NULL;
  }

  totals = sf_alloc_large ((length + 1) * sizeof (gint64));
  totals[0] = 0;
  for (gsize i = 0; i < length; i++) {
    gint64 value = !position || (i >= at && i < at + n_added)
                       ? added[i - at]
                       : sf_stones_get_cell (position, i < at ? i : i - n_added + n_removed);

    if (value > room || value < -room) {
      g_set_error_literal (
          error, SF_ERROR, SF_ERROR_LIMIT,
          _ ("Without their signs, the values add up to more than the limit of 4 × 10^18."));
      return NULL;
    }
    room -= ABS (value);
    totals[i + 1] = totals[i] + value;
  }
  return sf_position_new_take (&sf_stones_game, length, g_steal_pointer (&totals),
                               (length + 1) * sizeof (gint64));
}

SfPosition *
sf_stones_position_after (const SfProblem *problem, const SfVariation *variation)
{
  SfStones stones = sf_stones_unpack (problem);
  SfSpan span = sf_stones_span_after (&stones, variation);
  gsize length = sf_span_size (span);
  gint64 *totals = sf_alloc_large ((length + 1) * sizeof (gint64));

  for (gsize i = 0; i <= length; i++)
    totals[i] = stones.totals[span.start + i] - stones.totals[span.start];
  return sf_position_new_take (&sf_stones_game, length, totals, (length + 1) * sizeof (gint64));
}
