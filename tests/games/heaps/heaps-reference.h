#pragma once

/* The heap games straight from their definition, with nothing of the engine. */

#include "sampling.h"

/* `rule` is a value of "code" if it has a point or is "grundy", and otherwise one of "take". */
SfProblem make_heaps (const char *rule, gboolean misere, const char *sizes);
SfSolution *solve_heaps (const SfProblem *problem, const char *solver, GError **error);

/* The octal digit for taking `count`. */
guint get_digit (const char *rule, guint64 count);
/* g(0) to g(last), by a plain mex loop. */
guint *work_out_heap_values (const char *rule, guint last);
/* The winning moves by search, in move order, as "heap:take:leave;" each. NULL if the mover loses.
 */
char *search_heaps (const char *rule, gboolean misere, const guint *sizes, guint n_heaps);
