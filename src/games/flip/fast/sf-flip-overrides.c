/* The tuned paths of the flip game. */

#include "engine/sf-overrides.h"
#include "games/flip/fast/sf-flip-packed.h"
#include "games/flip/fast/sf-flip-tally.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"

/* Runs shorter than this are remembered if they have no winning move. */
#define SHORT_RUN 1024

/* Counts those of the position, and then follows what each flip changes. */
static guint64
count_moves (const SfState *state)
{
  const SfFlipState *self = SF_FLIP_STATE (state);
  const SfHeapRules *rules = &self->rules;
  SfFlipString string;
  guint64 count;

  sf_flip_string_init (&string, state->problem.position, self->string.ring);
  count = sf_flip_tally_moves (&string, rules);
  for (guint i = 0; i < self->string.flipped->len; i++) {
    SfSpan span = g_array_index (self->string.flipped, SfSpan, i);
    SfHeapSplit split = sf_flip_string_split (&string, span);

    count -= sf_flip_count_moves (rules, split.heap);
    count += sf_flip_count_moves (rules, (SfHeap){ split.left }) +
             sf_flip_count_moves (rules, (SfHeap){ split.right });
    sf_flip_string_flip (&string, span);
  }
  sf_flip_string_clear (&string);
  return count;
}

/* Where every width fits, each cell has as many moves as the next. */
static guint64
skip_moves (const SfState *state, SfMoveIter *iter, guint64 limit)
{
  const SfFlipState *self = SF_FLIP_STATE (state);
  gsize needed = iter->move.at + self->rules.most;
  gsize end = sf_flip_string_find_minus (
      &self->string, iter->move.at,
      MIN (needed + MIN (limit / self->rules.n_takes, G_MAXUINT32), self->string.length));
  gsize cells = MAX (end, needed) - needed;

  iter->move.at += (guint32) cells;
  return cells * self->rules.n_takes;
}

static SfHeap
find_largest_heap (const SfState *state)
{
  return sf_flip_tally_longest (&SF_FLIP_STATE (state)->string);
}

static gboolean
xor_heaps (const SfState *state, const SfGrundyValues *values, SfBudget *budget, guint64 *total,
           GError **error)
{
  return sf_flip_tally_xor (&SF_FLIP_STATE (state)->string, values, budget, total, error);
}

typedef struct {
  const SfFlipString *string;
  const SfGrundyValues *values;
  gsize skip;
  gsize max;
  GArray *moves;
  SfBudget *budget;
} Winners;

/* The widest move that fits into `run` at `at`. Flipping a whole ring is one move, at 0. */
static gsize
get_room (const Winners *self, SfHeap run, gsize at)
{
  return run.size - sf_flip_string_count_before (self->string, run, at) - (run.closed && at > 0);
}

/* Lists the moves at one cell that leave two runs worth `target`, and says if there were any. */
static gboolean
list_at (Winners *self, SfHeap run, gsize at, guint64 target)
{
  const SfHeapRules *rules = &self->values->rules;
  gsize left = sf_flip_string_count_before (self->string, run, at);
  gsize room = get_room (self, run, at);
  guint64 wanted = target ^ sf_grundy_values_get (self->values, left);
  gboolean found = FALSE;

  for (guint i = 0; i < rules->n_takes && rules->takes[i] <= room; i++) {
    if (sf_grundy_values_get (self->values, run.size - left - rules->takes[i]) != wanted)
      continue;
    found = TRUE;
    if (self->skip > 0)
      self->skip--;
    else if (self->moves->len < self->max)
      g_array_append_vals (self->moves, &(SfMove){ (guint32) at, rules->takes[i] }, 1);
  }
  return found;
}

static gboolean
list_in_run (Winners *self, SfHeapPlace place, guint64 target, gboolean *found, GError **error)
{
  const SfGrundyValues *values = self->values;
  gsize margin = values->period_start + values->rules.most;
  gsize misses = 0;

  for (gsize at = place.first; at < place.end && self->moves->len < self->max; at++) {
    gsize room = get_room (self, place.heap, at);

    if (!sf_budget_work (self->budget, values->rules.n_takes, error))
      return FALSE;
    if (list_at (self, place.heap, at, target)) {
      *found = TRUE;
      misses = 0;
    } else if (place.heap.closed) {
      break;
    } else if (values->period > 0 && ++misses >= values->period_start + values->period &&
               room > margin) {
      /* The middle of a long run repeats, and a whole period of it has no such move. */
      at += room - margin;
    }
  }
  return TRUE;
}

static gboolean
list_winning_moves (SfState *state, const SfGrundyValues *values, guint64 total, gsize skip,
                    gsize max, GArray *moves, SfBudget *budget, GError **error)
{
  Winners winners = { &SF_FLIP_STATE (state)->string, values, skip, max, moves, budget };
  guint8 has_none[SHORT_RUN + 1] = { 0 };
  gsize shortest = values->rules.fewest;
  SfHeapPlace place = { .end = SF_FLIP_STATE (state)->first_open };

  while (moves->len < max &&
         sf_flip_string_find_run (winners.string, place.end, G_MAXSIZE, shortest, &place)) {
    gsize length = place.heap.size;
    gboolean found = FALSE;

    if (!sf_budget_work (budget, 8, error))
      return FALSE;
    if (length < SHORT_RUN && has_none[length])
      continue;
    if (!list_in_run (&winners, place, total ^ sf_grundy_values_get_heap (values, place.heap),
                      &found, error))
      return FALSE;

    /* Runs of one length have the same moves. */
    if (!found && length < SHORT_RUN && length == place.end - place.first)
      has_none[length] = TRUE;
    while (has_none[shortest])
      shortest++;
  }
  return TRUE;
}

const SfOverrides sf_flip_overrides = {
  .count_moves = count_moves,
  .skip_moves = skip_moves,
  .start_search = sf_flip_packed_new,
  .search_with_memo = sf_flip_search_by_rank,
  .find_largest_heap = find_largest_heap,
  .xor_heaps = xor_heaps,
  .list_winning_moves = list_winning_moves,
};
