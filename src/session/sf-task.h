#pragma once

#include "game/sf-game.h"

/* A problem and the solver to run on it, as the input of a job. */
typedef struct {
  SfProblem problem;
  const SfSolver *solver;
} SfTask;

SfTask *sf_task_new (const SfProblem *problem, const SfSolver *solver);
void sf_task_free (SfTask *self);

/* Whether it is about this very position, under equal rules. `self` may be NULL. */
gboolean sf_task_has_problem (const SfTask *self, const SfProblem *problem);
