#include "session/sf-task.h"

SfTask *
sf_task_new (const SfProblem *problem, const SfSolver *solver)
{
  SfTask *self = g_new (SfTask, 1);

  sf_problem_init (&self->problem, problem);
  self->solver = solver;
  return self;
}

void
sf_task_free (SfTask *self)
{
  sf_problem_clear (&self->problem);
  g_free (self);
}

gboolean
sf_task_has_problem (const SfTask *self, const SfProblem *problem)
{
  return self && self->problem.position == problem->position &&
         sf_rules_equal (self->problem.rules, problem->rules);
}
