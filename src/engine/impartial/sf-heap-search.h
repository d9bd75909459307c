#pragma once

/* A memoized search on sorted heaps. It is the way to solve misère play, where xor does not work.
 */

#include "game/sf-solver.h"

gboolean sf_heap_search_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace,
                               GError **error);

extern const SfOracle sf_heap_search_oracle;
