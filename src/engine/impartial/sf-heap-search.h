#pragma once

/* A memoized search that can be asked about any state: the way to solve misère play, where xor does
 * not work. It searches sorted heaps if the solver reduces, and otherwise the game's own states.
 */

#include "game/sf-solver.h"

gboolean sf_heap_search_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace,
                               GError **error);

extern const SfOracle sf_heap_search_oracle;
