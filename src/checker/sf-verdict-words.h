#pragma once

/* Puts what the tester found into a report, in sentences that claim no more than it saw. */

#include "checker/sf-tester.h"

void sf_describe_pass (SfCheckReport *report, const SfTester *tester);
/* For a program that has neither the method nor a main program. */
void sf_describe_missing_method (SfCheckReport *report);
void sf_describe_build_failure (SfCheckReport *report, const SfProgram *program);
/* `failure` is the last case that the program ran, unless it only fails `after_others`. `earlier`
 * is then a single case that brings it about, or NULL. */
void sf_describe_failure (SfCheckReport *report, const SfTester *tester, SfTestCase *failure,
                          gboolean after_others, SfTestCase *earlier);
