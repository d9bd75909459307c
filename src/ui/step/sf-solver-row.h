#pragma once

/* The solvers that the rules allow, as a row of buttons in teaching order. */

#include "game/sf-cost.h"

#include <gtk/gtk.h>

#define SF_TYPE_SOLVER_ROW (sf_solver_row_get_type ())
G_DECLARE_FINAL_TYPE (SfSolverRow, sf_solver_row, SF, SOLVER_ROW, GtkBox)

/* Its time and space, and what their letters stand for. */
SfPhrase sf_solver_describe_cost (const SfSolver *solver, const SfRules *rules);
