#pragma once

#include "game/sf-game.h"

/* What follows from a game's own functions, for any game. */

/* What a move at a cell would lead to. */
typedef struct {
  gsize cell;
  SfMove move;
  gint64 value; /* the end of the game, for the player to move */
  gboolean best;
} SfHint;

SfState sf_problem_get_state (const SfProblem *problem, const SfVariation *variation);
gboolean sf_problem_is_legal_variation (const SfProblem *problem, const SfVariation *variation);

/* For Player 1: how the game ends if both play perfectly after `variation`. */
gboolean sf_solution_get_outcome (SfSolution *self, const SfVariation *variation, SfBudget *budget,
                                  gint64 *outcome, GError **error);

/* The move of the main line after `variation`: the first best, or the first of all where every move
 * loses. Its width is 0 if the game is over. */
gboolean sf_solution_get_main_move (SfSolution *self, const SfVariation *variation,
                                    SfBudget *budget, SfMove *move, GError **error);

/* The SfHints for the moves at `count` cells from `first` on, in the order of the cells. */
GArray *sf_solution_list_hints (SfSolution *self, const SfVariation *variation, gsize first,
                                gsize count, SfBudget *budget, GError **error);

/* Turns a value for Player 1 into one for `player`, or back. */
static inline gint64
sf_value_for (SfPlayer player, gint64 value)
{
  return player == SF_PLAYER_TWO ? -value : value;
}
