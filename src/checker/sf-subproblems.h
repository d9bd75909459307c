#pragma once

/* Finds the first subproblem that a program gets wrong, from a record of its own calls and tables.
 */

#include "checker/sf-tester.h"

/* Fills in the report's subproblems and what goes with them, if it can tell what the program's
 * arguments and values mean. */
gboolean sf_subproblems_find (SfTester *tester, const SfTestCase *failure, SfCheckReport *report,
                              GError **error);
