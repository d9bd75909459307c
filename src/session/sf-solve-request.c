#include "session/sf-solve-request.h"

SfSolveRequest *
sf_solve_request_new (const SfProblem *problem, const SfSolver *solver)
{
  SfSolveRequest *self = g_new (SfSolveRequest, 1);

  sf_problem_init (&self->problem, problem);
  self->solver = solver;
  return self;
}

void
sf_solve_request_free (SfSolveRequest *self)
{
  sf_problem_clear (&self->problem);
  g_free (self);
}

gboolean
sf_solve_request_has_problem (const SfSolveRequest *self, const SfProblem *problem)
{
  return self && self->problem.position == problem->position &&
         sf_rules_equal (self->problem.rules, problem->rules);
}
