#pragma once

/* Tries a program on cases, holds its answers against the judge's, and keeps count. */

#include "checker/sf-program.h"

/* A set of verdicts. */
#define SF_VERDICTS(verdict) (1U << (verdict))
#define SF_ANY_FAILURE (~SF_VERDICTS (SF_VERDICT_PASSED))

/* All of it is borrowed. */
typedef struct {
  SfJudge *judge;
  SfProgram *program;
  SfBudget *budget;    /* counts the cases as its calls */
  GPtrArray *answered; /* every SfTestCase that got an answer, right or wrong */
} SfTester;

/* Runs those of the cases that have not been run, in order, until one has a `wanted` verdict or the
 * program has spent about `seconds`. Sets `found` to a new reference to that one, or to NULL. */
gboolean sf_tester_run (SfTester *self, GPtrArray *cases, guint wanted, double seconds,
                        SfTestCase **found, GError **error);
/* Runs a copy of a case as the first of a new process, and returns it. */
SfTestCase *sf_tester_run_alone (SfTester *self, const SfTestCase *input, GError **error);
