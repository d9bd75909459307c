#pragma once

/* The computer's move after a variation, where the game is not over. */

#include "engine/sf-play.h"

/* A best move. Where every move loses, the one that leaves the fewest winning replies. */
gboolean sf_choose_perfect_move (SfSolution *solution, const SfVariation *variation,
                                 SfBudget *budget, SfMove *move, GError **error);
/* In a game for points: the move that scores most at once, the first of them if several do. */
SfMove sf_choose_greedy_move (const SfProblem *problem, const SfVariation *variation);
/* The greedy move in a game that has one, otherwise the move that `luck` picks. */
SfMove sf_choose_weak_move (const SfProblem *problem, const SfVariation *variation, guint32 luck);

static inline gboolean
sf_game_has_greedy_move (const SfGame *game)
{
  return game->logic->get_gain != NULL;
}
