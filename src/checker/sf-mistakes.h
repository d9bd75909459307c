#pragma once

/* The classic mistakes, each as a solver that makes it. */

#include "checker/sf-judge.h"

/* Sets the report's `mistake` and `cause` if some such solver gives the program's answer to every
 * one of the cases. `failure` is one that it got wrong. */
void sf_mistakes_identify (SfJudge *judge, const SfTestCase *failure, GPtrArray *answered,
                           SfCheckReport *report);
