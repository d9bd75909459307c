#pragma once

/* The Sprague–Grundy solver: a value for each heap, and their xor for the whole. Under misère it
 * is right for Nim alone, by Bouton's rule. */

#include "engine/impartial/sf-grundy-values.h"
#include "game/sf-solver.h"

/* The data of its solutions. */
typedef struct {
  SfGrundyValues *values;
  SfHeap largest;
  guint64 total;
  guint64 goal;
  GArray *main_line; /* SfMove, once it is prepared */
} SfGrundySum;

gboolean sf_grundy_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error);

/* NULL for the solution of another solver. */
const SfGrundySum *sf_solution_get_grundy_sum (const SfSolution *solution);
/* The state after `variation`, and the xor of its heaps. Quick. */
SfState *sf_grundy_follow (const SfSolution *solution, const SfVariation *variation,
                           guint64 *total);
/* The xor that a winning move leaves: 0, but in misère Nim 1 once at most one heap is above 1. */
guint64 sf_grundy_get_goal (const SfState *state, const SfHeapRules *rules);

extern const SfOracle sf_grundy_oracle;
