#include "engine/impartial/sf-grundy.h"

#include "base/sf-error.h"
#include "engine/impartial/sf-heap-board.h"
#include "engine/sf-overrides.h"
#include "engine/sf-play.h"

/* How far a period is looked for before a heap that needs one is refused, and for the table's sake
 * where none does. */
#define NEEDED_PERIOD_SEARCH 20000
#define IDLE_PERIOD_SEARCH 1000
/* A move of the main line may have to find the ends of a giant heap, so it is charged the length of
 * the position divided by this. */
#define LENGTH_PER_COST 16384

static void
free_sum (gpointer data)
{
  SfGrundySum *self = data;

  sf_grundy_values_unref (self->values);
  g_clear_pointer (&self->main_line, g_array_unref);
  g_free (self);
}

static gboolean
work_out_values (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfGrundySum *sum = solution->data;
  guint64 last = sf_grundy_values_get_reach (sum->values, sum->largest);
  g_autofree char *refusal = NULL;

  if (!sf_grundy_values_extend (
          sum->values, sum->largest.size > SF_MAX_UNPROVED_HEAP ? NEEDED_PERIOD_SEARCH : last,
          budget, trace, error))
    return FALSE;
  if (sf_grundy_values_cover (sum->values, last))
    return TRUE;

  refusal = SF_SAY (&solution->problem, SF_SAY_HEAP_LIMIT, .size = sum->largest.size,
                    .index = sum->largest.start, .value = SF_MAX_UNPROVED_HEAP);
  g_set_error_literal (error, SF_ERROR, SF_ERROR_LIMIT, refusal);
  return FALSE;
}

static gboolean
xor_heaps (SfGrundySum *sum, const SfState *state, SfBudget *budget, SfTrace *trace, guint64 *total,
           GError **error)
{
  const guint max_terms = G_N_ELEMENTS (sum->first_terms);
  const SfOverrides *overrides = state->game->overrides;
  SfHeapPlace place = { 0 };

  *total = 0;
  SF_RECORD (trace, SF_SITE_SUM_START, .key = SF_NO_KEY);
  while (sf_state_next_heap (state, 1, &place)) {
    guint64 value = sf_grundy_values_get (sum->values, place.heap.size);

    if (sum->n_terms < max_terms)
      sum->first_terms[sum->n_terms] = value;
    sum->n_terms = MIN (sum->n_terms, max_terms) + 1;
    if (sum->n_terms > max_terms && overrides->xor_heaps && !sf_trace_is_recording (trace))
      return overrides->xor_heaps (state, sum->values, budget, total, error);

    if (!sf_budget_work (budget, 8, error))
      return FALSE;
    *total ^= value;
    SF_RECORD (trace, SF_SITE_SUM_TERM, .key = place.heap.size, .value = (gint64) *total,
               .extra = { place.heap.start, (gint64) value });
  }
  return TRUE;
}

/* The moves that bring the xor of the heaps from `total` to zero. */
static GArray *
list_winning_moves (SfState *state, const SfGrundyValues *values, guint64 total, gsize skip,
                    gsize max, SfBudget *budget, GError **error)
{
  const SfOverrides *overrides = state->game->overrides;
  g_autoptr (GArray) moves = sf_moves_new ();
  SfMoveIter iter = { 0 };

  if (total != 0 && overrides->list_winning_moves)
    return overrides->list_winning_moves (state, values, total, skip, max, moves, budget, error)
               ? g_steal_pointer (&moves)
               : NULL;

  for (gsize found = 0; total != 0 && moves->len < max && sf_state_next_move (state, &iter);) {
    SfSplit split = state->game->impartial->split (state, iter.move);

    if (sf_grundy_values_get_change (values, split) == total && found++ >= skip)
      g_array_append_val (moves, iter.move);
    if (!sf_budget_work (budget, 8, error))
      return NULL;
  }
  return g_steal_pointer (&moves);
}

gboolean
sf_grundy_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  SfGrundySum *sum = solution->data = g_new0 (SfGrundySum, 1);
  g_autoptr (GArray) best = NULL;
  guint64 total;

  solution->free_data = free_sum;
  sum->values = sf_grundy_values_new (solution->problem.rules);
  sum->largest = sf_state_find_largest_heap (state);
  if (!work_out_values (solution, budget, trace, error))
    return FALSE;

  if (sum->largest.closed)
    total = sf_grundy_values_work_out (sum->values, sum->largest, trace);
  else if (!xor_heaps (sum, state, budget, trace, &total, error))
    return FALSE;

  best = list_winning_moves (state, sum->values, total, 0, SF_MAX_BEST_MOVES, budget, error);
  if (!best)
    return FALSE;
  sf_solution_set_best_moves (solution, best);
  solution->value = total != 0 ? 1 : -1;
  solution->grundy = (gint64) total;
  solution->states = sum->values->n_known + sum->largest.closed;
  SF_RECORD (trace, SF_SITE_ANSWER, .key = SF_NO_KEY, .move = solution->best_moves[0],
             .value = solution->value, .extra = { solution->grundy });
  return TRUE;
}

/* The state after `variation`, and the xor of its heaps. */
static SfState *
follow (const SfSolution *solution, const SfVariation *variation, guint64 *total)
{
  const SfGrundySum *sum = solution->data;
  SfState *state = sf_state_new (&solution->problem, NULL);

  *total = (guint64) solution->grundy;
  for (guint i = 0; i < variation->length; i++) {
    *total ^= sf_grundy_values_get_change (
        sum->values, state->game->impartial->split (state, variation->moves[i]));
    sf_state_apply (state, variation->moves[i]);
  }
  return state;
}

static gboolean
evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget, gint64 *value,
          GError **error)
{
  guint64 total;

  sf_state_free (follow (solution, variation, &total));
  *value = total != 0 ? 1 : -1;
  return TRUE;
}

static GArray *
list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip, gsize max,
                 SfBudget *budget, GError **error)
{
  guint64 total;
  g_autoptr (SfState) state = follow (solution, variation, &total);

  return list_winning_moves (state, ((SfGrundySum *) solution->data)->values, total, skip, max,
                             budget, error);
}

/* The loser moved from a total of zero, so the total is what that move changed. */
static GArray *
find_winning_move (SfSolution *solution, SfState *state, SfSplit last, SfBudget *budget)
{
  const SfGrundyValues *values = ((SfGrundySum *) solution->data)->values;

  return list_winning_moves (state, values, sf_grundy_values_get_change (values, last), 0, 1,
                             budget, NULL);
}

static gboolean
prepare (SfSolution *solution, SfBudget *budget, GError **error)
{
  SfGrundySum *sum = solution->data;

  if (!sf_grundy_values_extend (sum->values, IDLE_PERIOD_SEARCH, budget, NULL, error))
    return FALSE;
  sum->main_line = sf_heaps_find_main_line (
      solution, find_winning_move, solution->problem.position->length / LENGTH_PER_COST, budget);
  return !g_cancellable_set_error_if_cancelled (budget->cancellable, error);
}

static void
mark_board (SfSolution *solution, const SfVariation *variation, SfSpan view, GArray *marks)
{
  const SfGrundySum *sum = solution->data;

  sf_heaps_mark_board (&solution->problem, sum->values, sum->main_line, variation, view, marks);
}

const SfOracle sf_grundy_oracle = { prepare, evaluate, list_best_moves, mark_board };
