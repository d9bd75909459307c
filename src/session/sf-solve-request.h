#pragma once

/* A problem and the solver to run on it, as the input of a job. */

#include "engine/sf-play.h"

typedef struct {
  SfProblem problem;
  const SfSolver *solver;
} SfSolveRequest;

SfSolveRequest *sf_solve_request_new (const SfProblem *problem, const SfSolver *solver);
void sf_solve_request_free (SfSolveRequest *self);

/* Whether it is about this very position, under equal rules. `self` may be NULL. */
gboolean sf_solve_request_has_problem (const SfSolveRequest *self, const SfProblem *problem);
