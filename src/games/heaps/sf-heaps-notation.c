/* A list of heaps as it is read, stored, written and edited, and as a search holds and names it. */

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/impartial/sf-heap-key.h"
#include "engine/sf-random.h"
#include "engine/sf-search.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"

#include <glib/gi18n.h>

const SfReader sf_heaps_reader = {
  .kind = SF_READ_NUMBERS,
  .max_length = SF_HEAPS_MAX_LENGTH,
  .min_value = 0,
  .max_value = SF_HEAPS_MAX_SIZE,
  .column_names = (const char *const[]){ "heap", "size", "pile", "heaps", "sizes", "piles", NULL },
  .too_long = N_ ("There are more heaps than the limit of %s."),
  .too_large = N_ ("A heap has a limit of 10^18 counters."),
  .too_small = N_ ("A heap cannot have a negative size."),
  .count_skipped = N_ ("The first line, %s, was read as the number of heaps."),
  .count_kept = N_ ("The first line, %s, was read as a heap, but it could be the number of heaps."),
  .two_counts_skipped = N_ ("The first two lines were read as the numbers of cases and of heaps."),
  .lines_joined = N_ ("The values on all lines were read as one list of heaps."),
};

static gint64
get_cell (const SfPosition *position, gsize index)
{
  return (gint64) sf_heaps_get_cell (position, index);
}

static char *
format (const SfPosition *position)
{
  GString *text = g_string_new (position->length == 0 ? "[]" : "");

  for (gsize i = 0; i < position->length; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? ", " : "", get_cell (position, i));
  return g_string_free (text, FALSE);
}

/* Takes over `sizes`, which start at its second place. */
static SfPosition *
add_up (guint64 *sizes, gsize length)
{
  sizes[0] = 0;
  for (gsize i = 0; i < length; i++)
    sizes[i + 1] += sizes[i];
  return sf_position_new_take (&sf_heaps_game, length, sizes, (length + 1) * sizeof *sizes);
}

static gboolean
check_sizes (gsize length, const gint64 *added, gsize n_added, GError **error)
{
  if (length > SF_HEAPS_MAX_LENGTH)
    return sf_refuse (error, SF_ERROR_LIMIT, _ ("There are more heaps than the limit of %s."),
                      sf_number_grouped (SF_HEAPS_MAX_LENGTH).text);
  for (gsize i = 0; i < n_added; i++) {
    if (added[i] < 0)
      return sf_refuse (error, SF_ERROR_INPUT, "%s", _ (sf_heaps_reader.too_small));
    if (added[i] > SF_HEAPS_MAX_SIZE)
      return sf_refuse (error, SF_ERROR_LIMIT, "%s", _ (sf_heaps_reader.too_large));
  }
  return TRUE;
}

static SfPosition *
splice (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added, gsize n_added,
        GError **error)
{
  gsize length = (position ? position->length : 0) - n_removed + n_added;
  guint64 *sizes;

  if (!check_sizes (length, added, n_added, error))
    return NULL;

  sizes = g_new (guint64, length + 1);
  for (gsize i = 0; i < length; i++)
    sizes[i + 1] = !position || (i >= at && i < at + n_added)
                       ? (guint64) added[i - at]
                       : sf_heaps_get_cell (position, i < at ? i : i - n_added + n_removed);
  return add_up (sizes, length);
}

static SfPosition *
from_state (SfState *state)
{
  gsize length = sf_heaps_count (state);
  guint64 *sizes = g_new (guint64, length + 1);

  for (gsize i = 0; i < length; i++)
    sizes[i + 1] = sf_heaps_get (state, i);
  return add_up (sizes, length);
}

static GVariant *
export_move (const SfProblem *problem, SfMove move)
{
  gint64 parts[] = { (gint64) move.offset,
                     get_cell (problem->position, move.at) - (gint64) (move.width + move.offset) };
  gsize n_parts = (parts[0] > 0) + (parts[1] > 0);

  return g_variant_new_parsed ("{'heap': <%x>, 'take': <%x>, 'leave': <%@ax>}", (gint64) move.at,
                               (gint64) move.width,
                               g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, parts + 2 - n_parts,
                                                          n_parts, sizeof *parts));
}

/* A search has a row in its table for each position, so it gets fewer heaps. */
static gsize
suggest_length (const SfRules *rules)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);

  return heaps.misere && !sf_heap_rules_are_nim (&heaps) ? 2 : 3;
}

const SfNotation sf_heaps_notation = {
  .get_cell = get_cell,
  .splice = splice,
  .from_state = from_state,
  .format = format,
  .export_move = export_move,
  .draw_cell = sf_random_in_range,
  .random_range = &(const SfValueRange){ 1, 7 },
  .random_length = 3,
  .suggest_length = suggest_length,
};

static SfState *
decode (const SfSolution *solution, const guint64 *key, gsize n_words)
{
  SfState *state = sf_state_new (&solution->problem, NULL);
  SfHeap heap;

  SF_HEAPS_STATE (state)->n_copied = solution->problem.position->length;
  for (gsize at = 0; sf_heap_key_read (key, n_words, &at, &heap);)
    g_array_append_val (SF_HEAPS_STATE (state)->changed, heap.size);
  return state;
}

static void
describe_column (const SfProblem *problem, SfColumn *column, char **note)
{
  SfHeapRules rules = sf_heaps_unpack_rules (problem->rules);
  gsize width = strlen ("{}");

  for (gsize i = 0; i < problem->position->length && width < SF_FULL_NAME; i++) {
    guint64 size = MIN (sf_heaps_get_cell (problem->position, i), SF_MAX_APERIODIC_HEAP);

    /* A part that still has a move takes three characters, and at least two counters. */
    width += MAX (strlen (sf_number ((gint64) size).text) + strlen (", "),
                  sf_heap_rules_split (&rules) ? size * 3 / 2 : 0);
  }
  g_strlcpy (column->title, _ ("heaps"), sizeof column->title);
  column->width = (guint) width;
  *note = g_strdup (_ ("Heaps are listed by size, without those that have no move."));
}

const SfEncoding sf_heaps_encoding = {
  .decode = decode,
  .name = sf_heap_key_name,
  .sketch = sf_heap_key_sketch,
  .name_sketch = sf_heap_key_name_sketch,
  .describe_column = describe_column,
  .sorts = TRUE,
};
