#include "engine/impartial/sf-grundy.h"

#include "base/sf-error.h"
#include "engine/impartial/sf-heap-board.h"
#include "engine/sf-overrides.h"
#include "engine/sf-play.h"

/* How far a period is looked for where no heap needs one, for the table's sake. */
#define IDLE_PERIOD_SEARCH 1000
/* Up to this many heaps, a game's tuned xor is not worth starting. */
#define FEW_HEAPS 6
/* A move of the main line may have to find the ends of a giant heap, so it is charged the length of
 * the position divided by this. */
#define LENGTH_PER_COST 16384

static void
free_sum (gpointer data)
{
  SfGrundySum *self = data;

  g_clear_pointer (&self->values, sf_grundy_values_unref);
  g_clear_pointer (&self->main_line, g_array_unref);
  g_free (self);
}

static gboolean
work_out_values (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfGrundySum *sum = solution->data;
  SfRules *rules = solution->problem.rules;
  SfHeapRules heap_rules = rules->game->impartial->get_rules (rules);
  guint64 last = sf_heap_get_reach (sum->largest, &heap_rules);
  guint64 limit = sf_heap_rules_get_limit (&heap_rules);
  g_autofree char *refusal = NULL;

  sum->values = sf_grundy_values_find (rules, sum->largest.size > limit ? sum->largest.size : last,
                                       budget, trace, error);
  if (!sum->values)
    return FALSE;
  if (sum->largest.size <= limit || sf_grundy_values_cover (sum->values, G_MAXINT64))
    return TRUE;

  refusal = SF_SAY (&solution->problem, SF_SAY_HEAP_LIMIT, .size = sum->largest.size,
                    .index = sum->largest.start, .value = (gint64) limit);
  return sf_refuse (error, SF_ERROR_LIMIT, "%s", refusal);
}

static gboolean
xor_heaps (SfGrundySum *sum, const SfState *state, SfBudget *budget, SfTrace *trace, guint64 *total,
           GError **error)
{
  const SfOverrides *overrides = state->game->overrides;
  SfHeapPlace place = { 0 };

  *total = 0;
  SF_RECORD (trace, SF_SITE_SUM_START, .key = SF_NO_KEY);
  for (gsize n_heaps = 0; sf_state_next_heap (state, 1, &place); n_heaps++) {
    guint64 value = sf_grundy_values_get (sum->values, place.heap.size);

    if (n_heaps == FEW_HEAPS && overrides->xor_heaps && !sf_trace_is_recording (trace))
      return overrides->xor_heaps (state, sum->values, budget, total, error);

    if (!sf_budget_work (budget, 8, error))
      return FALSE;
    *total ^= value;
    SF_RECORD (trace, SF_SITE_SUM_TERM, .key = place.heap.size, .value = (gint64) *total,
               .extra = { place.heap.start, (gint64) value });
  }
  return TRUE;
}

guint64
sf_grundy_get_goal (const SfState *state, const SfHeapRules *rules)
{
  SfHeapPlace place = { 0 };

  for (guint n_large = 0; rules->misere && n_large < 2; n_large++) {
    if (!sf_state_next_heap (state, 2, &place))
      return 1;
  }
  return 0;
}

/* The moves that change the xor of the heaps by `total`; none if that is 0. */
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
    SfHeapSplit split = state->game->impartial->split (state, iter.move);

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
  guint64 goal;

  solution->free_data = free_sum;
  sum->largest = sf_state_find_largest_heap (state);
  if (!work_out_values (solution, budget, trace, error))
    return FALSE;

  if (sum->largest.closed)
    total = sf_grundy_values_work_out (sum->values, sum->largest, trace);
  else if (!xor_heaps (sum, state, budget, trace, &total, error))
    return FALSE;

  sum->total = total;
  goal = sum->goal = sf_grundy_get_goal (state, &sum->values->rules);
  best = list_winning_moves (state, sum->values, total ^ goal, 0, solution->n_wanted_moves, budget,
                             error);
  if (!best)
    return FALSE;
  sf_solution_set_best_moves (solution, best);
  solution->value = total != goal ? 1 : -1;
  solution->grundy = sum->values->rules.misere ? -1 : (gint64) total;
  solution->states = sum->values->n_known + sum->largest.closed;
  SF_RECORD (trace, SF_SITE_ANSWER, .key = SF_NO_KEY, .move = solution->best_moves[0],
             .value = solution->value, .extra = { (gint64) total, (gint64) goal });
  return TRUE;
}

const SfGrundySum *
sf_solution_get_grundy_sum (const SfSolution *solution)
{
  return solution->solver->solve == sf_grundy_solve ? solution->data : NULL;
}

SfState *
sf_grundy_follow (const SfSolution *solution, const SfVariation *variation, guint64 *total)
{
  const SfGrundySum *sum = solution->data;
  SfState *state = sf_state_new (&solution->problem, NULL);

  *total = sum->total;
  for (guint i = 0; i < variation->length; i++) {
    *total ^= sf_grundy_values_get_change (
        sum->values, state->game->impartial->split (state, variation->moves[i]));
    sf_state_apply (state, variation->moves[i]);
  }
  return state;
}

/* The same, but with what a winning move must xor into the total. */
static SfState *
follow (const SfSolution *solution, const SfVariation *variation, guint64 *change)
{
  SfState *state = sf_grundy_follow (solution, variation, change);

  *change ^= sf_grundy_get_goal (state, &((SfGrundySum *) solution->data)->values->rules);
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
find_winning_move (SfSolution *solution, SfState *state, SfHeapSplit last, SfBudget *budget)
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
