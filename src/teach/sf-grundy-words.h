#pragma once

/* Grundy values in formulas and words. All of this is quick for any size. */

#include "engine/impartial/sf-grundy-values.h"
#include "engine/sf-play.h"

/* A set of values is not written longer than this. */
#define SF_VALUE_SET_WIDTH 26

/* Start with it zeroed. */
typedef struct {
  guint8 has[2048];
  gboolean has_more; /* others, which are too large or not known */
} SfValueSet;

void sf_value_set_add (SfValueSet *self, guint64 value);
/* "{0, 1, 2}", and where that is too long "{0–7, 9, …}". */
SfPhrase sf_value_set_name (const SfValueSet *self);

/* The heap that a key stands for. */
SfHeap sf_problem_get_heap (const SfProblem *problem, SfKey key);
/* "g(6)" or "g(ring)" */
SfPhrase sf_heap_name_value (SfHeap heap);
/* The values one move away. */
SfPhrase sf_heap_name_options (SfHeap heap, const SfGrundyValues *values);
/* How its value comes about: all of `out` but the cells of the board. */
void sf_heap_explain (SfHeap heap, const SfGrundyValues *values, const SfProblem *problem,
                      SfExplanation *out);

/* Why the winner of an impartial game wins, in plain words. Any solver's. `move` names the first
 * winning move, if there is one, as the subject of a sentence. */
char *sf_solution_explain_winner (const SfSolution *solution, gboolean has_move, const char *move);
