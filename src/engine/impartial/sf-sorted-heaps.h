#pragma once

/* A state reduced to the sorted sizes of its heaps, so that a search takes many states for one.
 * It is for games in which a move may take from anywhere in a heap. */

#include "engine/impartial/sf-grundy-values.h"
#include "engine/sf-search.h"

#define SF_REDUCIBLE_SIZES 2048

/* What is known about single heaps before a search. It is the start of the data of a solution. */
typedef struct {
  SfGrundyValues *values; /* under the normal ending: a guess at which moves win */
  guint8 roles[SF_REDUCIBLE_SIZES];
} SfHeapReduction;

extern const SfEncoding sf_sorted_heaps_encoding;

gboolean sf_heap_reduction_init (SfHeapReduction *self, const SfProblem *problem, SfBudget *budget,
                                 GError **error);
/* Whether more is left out than the heaps without a move. */
gboolean sf_heap_reduction_cancels (const SfProblem *problem);

/* The heaps of `state`. Until a move is made none is left out, so that it has every move. */
SfState *sf_sorted_heaps_new (const SfState *state, const SfHeapReduction *reduction,
                              SfBudget *budget, GError **error);
/* Makes a move of the state that it came from. sf_state_undo() takes it back. */
gboolean sf_sorted_heaps_split (SfState *state, SfHeapSplit split, GError **error);
