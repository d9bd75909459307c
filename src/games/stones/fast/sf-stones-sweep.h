#pragma once

/* Fills the table by sliding-window maxima, in a time that does not grow with the number of moves.
 */

#include "game/sf-solver.h"

gboolean sf_stones_sweep (SfSolution *solution, SfBudget *budget, GError **error);
