#include "engine/sf-opponent.h"

#define CANDIDATES 16
#define REPLIES_COUNTED 64

gboolean
sf_choose_perfect_move (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                        SfMove *move, GError **error)
{
  g_autoptr (GArray) best = sf_solution_list_best_moves (solution, variation, 0, 1, budget, error);
  g_autoptr (GArray) moves = NULL;
  double least = G_MAXDOUBLE;

  if (!best)
    return FALSE;
  if (best->len > 0) {
    *move = g_array_index (best, SfMove, 0);
    return TRUE;
  }

  moves = sf_problem_list_moves (&solution->problem, variation, 0, CANDIDATES);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr (SfVariation) after =
        sf_variation_extend (variation, g_array_index (moves, SfMove, i));
    g_autoptr (GArray) replies =
        sf_solution_list_best_moves (solution, after, 0, REPLIES_COUNTED, budget, error);
    guint64 n_moves = sf_problem_get_status (&solution->problem, after).n_moves;
    double share;

    if (!replies)
      return FALSE;
    /* A move that ends the game leaves no room for a mistake at all. */
    share = n_moves > 0 ? replies->len / (double) n_moves : 2;
    if (share < least) {
      least = share;
      *move = g_array_index (moves, SfMove, i);
    }
  }
  return TRUE;
}

SfMove
sf_choose_greedy_move (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);
  SfMove richest = SF_NO_MOVE;
  gint64 most = -SF_INFINITY;

  for (SfMoveIter iter = { 0 }; sf_state_next_move (state, &iter);) {
    gint64 gain = sf_state_get_gain (state, iter.move);

    if (gain > most) {
      most = gain;
      richest = iter.move;
    }
  }
  return richest;
}

SfMove
sf_choose_weak_move (const SfProblem *problem, const SfVariation *variation, guint32 luck)
{
  g_autoptr (GArray) moves = NULL;

  if (sf_game_has_greedy_move (problem->rules->game))
    return sf_choose_greedy_move (problem, variation);

  moves = sf_problem_list_moves (problem, variation,
                                 luck % sf_problem_get_status (problem, variation).n_moves, 1);
  return g_array_index (moves, SfMove, 0);
}
