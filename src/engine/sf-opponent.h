#pragma once

#include "engine/sf-play.h"

/* The computer's move after `variation`, where the game is not over. */

/* A best move. Where every move loses, the one that leaves the fewest winning replies. */
gboolean sf_choose_perfect_move (SfSolution *solution, const SfVariation *variation,
                                 SfBudget *budget, SfMove *move, GError **error);
/* The greedy move in a game that has one, otherwise the move that `luck` picks. */
SfMove sf_choose_weak_move (const SfProblem *problem, const SfVariation *variation, guint32 luck);
