/* The tuned paths of the heap games. A heap may have 10^18 moves, so they are counted, passed over
 * and searched by arithmetic. */

#include "engine/impartial/sf-grundy-values.h"
#include "engine/sf-overrides.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"

/* Heaps of this many different sizes are remembered to have no winning move. */
#define SIZES_REMEMBERED 256

static guint64
count_moves (const SfState *state)
{
  guint64 count = 0;

  for (gsize i = 0; i < sf_heaps_count (state); i++) {
    if (!g_uint64_checked_add (
            &count, count,
            sf_heap_rules_count_moves (&SF_HEAPS_STATE (state)->rules, sf_heaps_get (state, i))))
      return G_MAXUINT64;
  }
  return count;
}

/* Along the splits of one take, the takes of one range, or the squares. */
static guint64
skip_moves (const SfState *state, SfMoveIter *iter, guint64 limit)
{
  const SfHeapRules *rules = &SF_HEAPS_STATE (state)->rules;
  guint64 size = sf_heaps_get (state, iter->move.at);
  SfTake take = { iter->move.width, iter->cursor[1], iter->cursor[0] };
  guint64 skipped;

  if (rules->squares) {
    skipped = MIN (limit, sf_heap_rules_count_moves (rules, size) - take.index);
    iter->cursor[0] += (guint32) skipped;
    iter->move.width = (guint64) iter->cursor[0] * iter->cursor[0];
  } else if (rules->ranges) {
    skipped = MIN (limit, MIN (size, sf_range_get_high (rules->ranges[take.index])) - take.count);
    iter->move.width += skipped;
  } else {
    skipped = MIN (limit, sf_heap_rules_get_parts (rules, size, take).end - 1 - iter->move.offset);
    iter->move.offset += skipped;
  }
  return skipped;
}

typedef struct {
  const SfGrundyValues *values;
  gsize skip;
  gsize max;
  GArray *moves;
  gsize n_found; /* with those skipped */
  SfBudget *budget;
  GError **error;
} Winners;

/* Says whether more are wanted. */
static gboolean
add (Winners *self, SfMove move)
{
  if (self->n_found++ >= self->skip)
    g_array_append_val (self->moves, move);
  return self->moves->len < self->max;
}

/* These two list the moves that leave `heap` with the value `target`, and fail on an error alone.
 */

/* The sizes with one value lie side by side, once in each cycle, and the takes span less than a
 * cycle. */
static gboolean
list_by_formula (Winners *self, SfHeap heap, guint64 target)
{
  const SfHeapRules *rules = &self->values->rules;
  guint64 cycle = sf_grundy_values_get_cycle (self->values);
  guint64 most = MIN (heap.size, sf_range_get_high (rules->ranges[0]));
  guint64 first; /* of the sizes with that value, in a cycle */

  if (!g_uint64_checked_mul (&first, target, rules->fewest) || first >= cycle)
    return TRUE;
  for (guint64 take = rules->fewest; take <= most;) {
    guint64 place = (heap.size - take) % cycle;

    if (place < first)
      take += place + 1;
    else if (place - first >= rules->fewest)
      take += place - first - rules->fewest + 1;
    else if (!add (self, (SfMove){ heap.start, take++ }))
      break;
  }
  return sf_budget_work (self->budget, 8, self->error);
}

static gboolean
list_by_table (Winners *self, SfHeap heap, guint64 target)
{
  const SfGrundyValues *values = self->values;

  for (SfTake take = { 0 }; sf_heap_rules_next_take (&values->rules, heap.size, &take);) {
    SfParts parts = sf_heap_rules_get_parts (&values->rules, heap.size, take);
    guint64 misses = 0;

    /* Once both parts repeat, a whole period without such a move is the end of them. */
    for (guint64 left = parts.first;
         left < parts.end &&
         (values->period == 0 || misses < values->period_start + values->period);
         left++) {
      gboolean wins = (sf_grundy_values_get (values, left) ^
                       sf_grundy_values_get (values, heap.size - take.count - left)) == target;

      misses = wins ? 0 : misses + 1;
      if (wins && !add (self, (SfMove){ heap.start, take.count, left }))
        return TRUE;
      if (!sf_budget_work (self->budget, 1, self->error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
list_winning_moves (SfState *state, const SfGrundyValues *values, guint64 total, gsize skip,
                    gsize max, GArray *moves, SfBudget *budget, GError **error)
{
  Winners winners = { values, skip, max, moves, 0, budget, error };
  guint64 have_none[SIZES_REMEMBERED] = { 0 };

  for (gsize i = 0; i < sf_heaps_count (state) && moves->len < max; i++) {
    SfHeap heap = { sf_heaps_get (state, i), (guint32) i };
    gsize n_before = winners.n_found;

    if (have_none[heap.size % SIZES_REMEMBERED] == heap.size)
      continue;
    if (!(values->by_formula ? list_by_formula : list_by_table) (
            &winners, heap, total ^ sf_grundy_values_get (values, heap.size)))
      return FALSE;
    if (winners.n_found == n_before)
      have_none[heap.size % SIZES_REMEMBERED] = heap.size;
  }
  return TRUE;
}

const SfOverrides sf_heaps_overrides = {
  .count_moves = count_moves,
  .skip_moves = skip_moves,
  .list_winning_moves = list_winning_moves,
};
