#pragma once

/* Shows the board of a solution that is not the session's, with its main line. */

#include "game/sf-solver.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_POSITION_VIEW (sf_position_view_get_type ())
G_DECLARE_FINAL_TYPE (SfPositionView, sf_position_view, SF, POSITION_VIEW, SfCanvas)

/* `solution` is from sf_solve_for_views(), or NULL. */
void sf_position_view_set_solution (SfPositionView *self, SfSolution *solution);
