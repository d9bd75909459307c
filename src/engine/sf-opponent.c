#include "engine/sf-opponent.h"

#define CANDIDATES 16
#define REPLIES_COUNTED 64

gboolean
sf_choose_perfect_move (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                        SfMove *move, GError **error)
{
  const SfGame *game = solution->problem.position->game;
  g_autoptr (GArray) best = game->list_best_moves (solution, variation, 0, 1, budget, error);
  g_autoptr (GArray) moves = NULL;
  double least = G_MAXDOUBLE;

  if (!best)
    return FALSE;
  if (best->len > 0) {
    *move = g_array_index (best, SfMove, 0);
    return TRUE;
  }

  moves = game->list_moves (&solution->problem, variation, 0, CANDIDATES);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr (SfVariation) after =
        sf_variation_extend (variation, g_array_index (moves, SfMove, i));
    g_autoptr (GArray) replies =
        game->list_best_moves (solution, after, 0, REPLIES_COUNTED, budget, error);
    gsize n_moves = sf_problem_get_state (&solution->problem, after).n_moves;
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
sf_choose_weak_move (const SfProblem *problem, const SfVariation *variation, guint32 luck)
{
  const SfGame *game = problem->position->game;
  g_autoptr (GArray) moves = NULL;

  if (game->greedy_move)
    return game->greedy_move (problem, variation);

  moves = game->list_moves (problem, variation,
                            luck % sf_problem_get_state (problem, variation).n_moves, 1);
  return g_array_index (moves, SfMove, 0);
}
