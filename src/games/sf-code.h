#pragma once

/* Solutions of the named problems in real languages. Each is a file GAME/code/PROBLEM-SOLVER.EXT,
 * as sf_listing_new_from_source() reads it. */

#include "games/sf-named-problems.h"
#include "teach/sf-listing.h"

/* The whole program, or NULL if there is none. */
SfListing *sf_code_find (const SfNamedProblem *problem, const SfSolver *solver,
                         const SfLanguage *language);
/* Whether any problem has a listing in it. */
gboolean sf_code_has_language (const SfLanguage *language);

/* A whole program for these rules: that of `problem` if it has one, or else that of another.
 * Failing that, the pseudocode. `problem` and `language` may be NULL. */
SfListing *sf_code_choose (const SfRules *rules, const SfNamedProblem *problem,
                           const SfSolver *solver, const SfLanguage *language);
