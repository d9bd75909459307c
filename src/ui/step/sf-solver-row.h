#pragma once

/* The solvers that the rules allow, as a row of buttons in teaching order, each with its time and
 * space. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_SOLVER_ROW (sf_solver_row_get_type ())
G_DECLARE_FINAL_TYPE (SfSolverRow, sf_solver_row, SF, SOLVER_ROW, GtkBox)
