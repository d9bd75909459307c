#include "engine/impartial/sf-heap-search.h"

#include "engine/impartial/sf-heap-board.h"
#include "engine/impartial/sf-sorted-heaps.h"
#include "engine/sf-play.h"

/* What finding the other winning moves may cost, beyond as much again as the first took. */
#define LISTING_CALLS 300000
/* A move of the main line sorts all heaps anew, so it is charged the length of the position divided
 * by this. */
#define LENGTH_PER_COST 8

/* The memo of the solver itself never changes again, so it needs no lock. */
typedef struct {
  SfHeapReduction reduction; /* first, where the sorted heaps look for it */
  GArray *main_line;
  GMutex lock;
  SfMemo *later_memo; /* what has been asked since, under `lock` */
} Answers;

static void
free_answers (gpointer data)
{
  Answers *self = data;

  g_clear_pointer (&self->reduction.values, sf_grundy_values_unref);
  g_clear_pointer (&self->main_line, g_array_unref);
  g_mutex_clear (&self->lock);
  sf_memo_free (self->later_memo);
  g_free (self);
}

static SfSearch
get_later_search (const SfSolution *solution, SfBudget *budget)
{
  return (SfSearch){ budget, .memo = ((Answers *) solution->data)->later_memo,
                     .known = solution->store };
}

/* What is searched in the place of `state`, in `reduced`; that stays NULL if it is `state` itself.
 */
static gboolean
reduce (const SfSolution *solution, SfState *state, SfState **reduced, SfBudget *budget,
        GError **error)
{
  if (!(solution->solver->flags & SF_SOLVER_REDUCES))
    return TRUE;
  *reduced = sf_sorted_heaps_new (state, solution->data, budget, error);
  return *reduced != NULL;
}

/* Stops at an error, with the moves found so far. */
static gboolean
add_winning_moves (const SfSolution *solution, SfState *state, gsize skip, gsize max, GArray *moves,
                   SfBudget *budget, GError **error)
{
  g_autoptr (SfState) heaps = NULL;
  SfSearch search = get_later_search (solution, budget);
  SfMoveIter iter = { 0 };

  if (!reduce (solution, state, &heaps, budget, error))
    return FALSE;

  for (gsize found = 0; moves->len < max && sf_state_next_move (state, &iter);) {
    if (!heaps)
      sf_state_apply (state, iter.move);
    else if (!sf_sorted_heaps_split (heaps, state->game->impartial->split (state, iter.move),
                                     error))
      return FALSE;
    if (!sf_budget_work (budget, 1 + state->cost, error) ||
        !sf_search_run (&search, heaps ? heaps : state, error))
      return FALSE;
    sf_state_undo (heaps ? heaps : state, iter.move);
    if (search.value < 0 && found++ >= skip)
      g_array_append_val (moves, iter.move);
  }
  return TRUE;
}

/* The search stops at one winning move. Under misère no other solver gives the rest, so they are
 * looked for afterwards, within a share of the budget. */
static gboolean
find_other_best_moves (SfSolution *solution, SfState *state, SfBudget *budget, GError **error)
{
  g_autoptr (SfBudget) share = sf_budget_new_share (budget, budget->calls + LISTING_CALLS);
  g_autoptr (GArray) moves = sf_moves_new ();
  SfMove found = solution->best_moves[0];

  if (!add_winning_moves (solution, state, 0, SF_MAX_BEST_MOVES, moves, share, NULL) &&
      (moves->len == 0 ||
       sf_move_compare (&found, &g_array_index (moves, SfMove, moves->len - 1)) > 0))
    g_array_append_val (moves, found);
  sf_solution_set_best_moves (solution, moves);
  return !g_cancellable_set_error_if_cancelled (budget->cancellable, error);
}

gboolean
sf_heap_search_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  g_autoptr (GArray) best_moves = sf_moves_new ();
  g_autoptr (SfState) heaps = NULL;
  Answers *answers = solution->data = g_new0 (Answers, 1);
  SfSearch search = { budget, trace, solution->solver->encoding, .memo = sf_memo_attach (solution),
                      .best_moves = best_moves };

  solution->free_data = free_answers;
  g_mutex_init (&answers->lock);
  answers->later_memo = sf_memo_new ();
  if (solution->solver->flags & SF_SOLVER_REDUCES &&
      !sf_heap_reduction_init (&answers->reduction, &solution->problem, budget, error))
    return FALSE;
  if (!reduce (solution, state, &heaps, budget, error) ||
      !sf_search_run (&search, heaps ? heaps : state, error))
    return FALSE;

  solution->value = search.value;
  solution->states = search.n_stored;
  sf_solution_set_best_moves (solution, best_moves);
  return best_moves->len == 0 ||
         !state->game->impartial->get_rules (solution->problem.rules).misere ||
         find_other_best_moves (solution, state, budget, error);
}

/* Takes the memo of later questions, and charges it to `budget` until unlock(). */
static gboolean
lock (Answers *answers, SfBudget *budget, GError **error)
{
  /* Another thread may search for long, and this one must notice a cancellation meanwhile. */
  while (!g_mutex_trylock (&answers->lock)) {
    if (!sf_budget_poll (budget, error))
      return FALSE;
    g_usleep (G_TIME_SPAN_MILLISECOND);
  }
  if (sf_memo_get_size (answers->later_memo) > (budget->max_memory - budget->memory) / 2) {
    sf_memo_free (answers->later_memo);
    answers->later_memo = sf_memo_new ();
  }
  return sf_budget_reserve (budget, sf_memo_get_size (answers->later_memo), NULL);
}

static void
unlock (Answers *answers, SfBudget *budget)
{
  sf_budget_release (budget, sf_memo_get_size (answers->later_memo));
  g_mutex_unlock (&answers->lock);
}

static gboolean
evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget, gint64 *value,
          GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, variation);
  g_autoptr (SfState) heaps = NULL;
  SfSearch search;
  gboolean solved;

  if (!reduce (solution, state, &heaps, budget, error) || !lock (solution->data, budget, error))
    return FALSE;
  search = get_later_search (solution, budget);
  solved = sf_search_run (&search, heaps ? heaps : state, error);
  unlock (solution->data, budget);
  *value = search.value;
  return solved;
}

static GArray *
list_winning_moves (SfSolution *solution, SfState *state, gsize skip, gsize max, SfBudget *budget,
                    GError **error)
{
  g_autoptr (GArray) moves = sf_moves_new ();
  gboolean listed;

  if (!lock (solution->data, budget, error))
    return NULL;
  listed = add_winning_moves (solution, state, skip, max, moves, budget, error);
  unlock (solution->data, budget);
  return listed ? g_steal_pointer (&moves) : NULL;
}

static GArray *
list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip, gsize max,
                 SfBudget *budget, GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, variation);

  return list_winning_moves (solution, state, skip, max, budget, error);
}

static GArray *
find_winning_move (SfSolution *solution, SfState *state, SfHeapSplit last, SfBudget *budget)
{
  return list_winning_moves (solution, state, 0, 1, budget, NULL);
}

static gboolean
prepare (SfSolution *solution, SfBudget *budget, GError **error)
{
  ((Answers *) solution->data)->main_line = sf_heaps_find_main_line (
      solution, find_winning_move, solution->problem.position->length / LENGTH_PER_COST, budget);
  return !g_cancellable_set_error_if_cancelled (budget->cancellable, error);
}

static void
mark_board (SfSolution *solution, const SfVariation *variation, SfSpan view, GArray *marks)
{
  sf_heaps_mark_board (&solution->problem, NULL, ((Answers *) solution->data)->main_line, variation,
                       view, marks);
}

const SfOracle sf_heap_search_oracle = { prepare, evaluate, list_best_moves, mark_board };
