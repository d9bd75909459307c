#pragma once

/* Reads the cases of a named problem, laid out as its judge lays them out. */

#include "games/sf-named-problems.h"
#include "input/sf-read-types.h"

/* An SfPosition for each case, whether or not it is within the judge's limits. Fails like
 * sf_read_text(), and `report` is as there. */
GPtrArray *sf_judge_input_read (const SfNamedProblem *problem, GBytes *bytes, SfReadReport *report,
                                GError **error);
