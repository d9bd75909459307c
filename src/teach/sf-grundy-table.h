#pragma once

/* Grundy values as a table: a list, a row for each period, or a plot. */

#include "game/sf-solver.h"

/* As SfSolver.new_table(). */
SfTable *sf_grundy_table_new (SfSolution *solution, SfTrace *trace, SfTableStyle style);
