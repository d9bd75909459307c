#pragma once

/* Makes a failing input shorter and plainer for as long as it still fails in the same way. */

#include "checker/sf-tester.h"

/* Gives the smallest that it found before the program had spent `seconds`, perhaps `failure`
 * itself. */
SfTestCase *sf_shrink (SfTester *tester, SfTestCase *failure, double seconds, GError **error);
