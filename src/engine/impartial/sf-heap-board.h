#pragma once

/* The heaps as they lie on the board: finding them, and marking them and the main line. */

#include "engine/impartial/sf-grundy-values.h"

/* Steps to the next heap of at least `least`. Start with `place` zeroed. */
gboolean sf_state_next_heap (const SfState *state, guint64 least, SfHeapPlace *place);
/* The first of the largest heaps in the starting state; empty if there is none. */
SfHeap sf_state_find_largest_heap (const SfState *state);

/* Lists the first winning move of `state`, which `last` has led to. NULL if it finds none. */
typedef GArray *(*SfFindWinningMove) (SfSolution *solution, SfState *state, SfHeapSplit last,
                                      SfBudget *budget);

/* The winner plays the first winning move, and the loser the first legal one. The line ends early
 * where it gets long or costly: `cost` is what one move counts as, in cells passed over. */
GArray *sf_heaps_find_main_line (SfSolution *solution, SfFindWinningMove find, gsize cost,
                                 SfBudget *budget);

/* As SfOracle.mark_board(). Heaps are labelled with their values, or without any with their size.
 */
void sf_heaps_mark_board (const SfProblem *problem, const SfGrundyValues *values,
                          const GArray *main_line, const SfVariation *variation, SfSpan view,
                          GArray *marks);
