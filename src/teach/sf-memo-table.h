#pragma once

/* The memo of a search for a win as a table, and the names of what it holds. */

#include "engine/sf-search.h"

/* As SfSolver.new_table(). */
SfTable *sf_memo_table_new (SfSolution *solution, SfTrace *trace, SfTableStyle style);

/* The state of a call, abridged to `width` characters. */
SfPhrase sf_trace_name_state (const SfTrace *trace, guint32 call, gsize width);
/* "true" or "false" */
const char *sf_name_truth (gint64 value);
