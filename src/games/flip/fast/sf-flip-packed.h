#pragma once

/* Searching a string in a copy of its words, where a move is an xor. */

#include "game/sf-logic.h"
#include "game/sf-solver.h"

/* As SfOverrides.start_search() and SfOverrides.search_with_memo(). */
SfState *sf_flip_packed_new (const SfProblem *problem);
gboolean sf_flip_search_by_rank (SfSolution *solution, SfBudget *budget, gboolean *done,
                                 GError **error);
