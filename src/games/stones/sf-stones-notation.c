/* A row of stones as it is stored, written and edited. */

#include "base/sf-error.h"
#include "base/sf-memory.h"
#include "base/sf-number.h"
#include "engine/sf-random.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

#include <glib/gi18n.h>

static gint64
get_cell (const SfPosition *position, gsize index)
{
  const gint64 *totals = position->cells;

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

static char *
format (const SfPosition *position)
{
  GString *text = g_string_new (position->length == 0 ? "[]" : "");

  for (gsize i = 0; i < position->length; i++) {
    if (i > 0)
      g_string_append (text, ", ");
    append_value (text, get_cell (position, i));
  }
  if (position->carry > 0)
    g_string_append_printf (text, " (M=%u)", position->carry);
  return g_string_free (text, FALSE);
}

static SfPosition *
new_position (gint64 *totals, gsize length, guint32 m)
{
  SfPosition *position =
      sf_position_new_take (&sf_stones_game, length, totals, (length + 1) * sizeof (gint64));

  position->carry = m > 1 ? m : 0;
  return position;
}

static SfPosition *
splice (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added, gsize n_added,
        GError **error)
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
                       : get_cell (position, i < at ? i : i - n_added + n_removed);

    if (value > room || value < -room) {
      g_set_error_literal (
          error, SF_ERROR, SF_ERROR_LIMIT,
          _ ("Without their signs, the values add up to more than the limit of 4 × 10^18."));
      return NULL;
    }
    room -= ABS (value);
    totals[i + 1] = totals[i] + value;
  }
  return new_position (g_steal_pointer (&totals), length, position ? position->carry : 1);
}

static SfPosition *
from_state (SfState *state)
{
  const gint64 *before = SF_STONES_STATE (state)->row.totals + SF_STONES_STATE (state)->left.start;
  gsize length = sf_interval_size (SF_STONES_STATE (state)->left);
  gint64 *totals = sf_alloc_large ((length + 1) * sizeof (gint64));

  for (gsize i = 0; i <= length; i++)
    totals[i] = before[i] - before[0];
  return new_position (totals, length, SF_STONES_STATE (state)->m);
}

static GVariant *
export_move (const SfProblem *problem, SfMove move)
{
  return g_variant_new_parsed ("{'take': <%x>, 'from': <%s>}", (gint64) move.width,
                               move.at == 0 ? "front" : "back");
}

static gsize
suggest_length (const SfRules *rules)
{
  return 2 * (gsize) sf_stones_unpack_rules (rules).ranges[0].low + 4;
}

const SfNotation sf_stones_notation = {
  .get_cell = get_cell,
  .splice = splice,
  .from_state = from_state,
  .format = format,
  .export_move = export_move,
  .draw_cell = sf_random_in_range,
  .random_range = &(const SfValueRange){ -9, 9 },
  .random_length = 8,
  .suggest_length = suggest_length,
};
