#pragma once

#include "core/sf-game.h"

/* What follows from a game's own functions, for any game. */

SfState sf_problem_get_state (const SfProblem *problem, const SfLine *line);
gboolean sf_problem_is_legal_line (const SfProblem *problem, const SfLine *line);

/* For Player 1: how the game ends if both play perfectly after `line`. */
gboolean sf_solution_get_outcome (SfSolution *self, const SfLine *line, SfBudget *budget,
                                  gint64 *outcome, GError **error);

/* The move of the main line after `line`: the first best, or the first of all where every move
 * loses. Its width is 0 if the game is over. */
gboolean sf_solution_get_main_move (SfSolution *self, const SfLine *line, SfBudget *budget,
                                    SfMove *move, GError **error);

/* Turns a value for Player 1 into one for `player`, or back. */
static inline gint64
sf_value_for (SfPlayer player, gint64 value)
{
  return player == SF_PLAYER_TWO ? -value : value;
}
