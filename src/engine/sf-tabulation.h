#pragma once

/* Solving from the bottom up, for any game with a table shape, and the answers in the full table.
 */

#include "game/sf-solver.h"

gboolean sf_tabulate (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error);

extern const SfOracle sf_table_oracle;
