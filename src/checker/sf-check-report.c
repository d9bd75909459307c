#include "checker/sf-check-report.h"

#include "base/sf-shared.h"

G_DEFINE_ENUM_TYPE (SfVerdict, sf_verdict, G_DEFINE_ENUM_VALUE (SF_VERDICT_PASSED, "passed"),
                    G_DEFINE_ENUM_VALUE (SF_VERDICT_WRONG, "wrong"),
                    G_DEFINE_ENUM_VALUE (SF_VERDICT_CRASHED, "crashed"),
                    G_DEFINE_ENUM_VALUE (SF_VERDICT_SLOW, "slow"),
                    G_DEFINE_ENUM_VALUE (SF_VERDICT_NOT_BUILT, "not-built"))

void
sf_subproblem_clear (SfSubproblem *self)
{
  g_free (self->name);
  g_free (self->returned);
  g_free (self->expected);
}

GArray *
sf_subproblems_new (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SfSubproblem));

  g_array_set_clear_func (list, (GDestroyNotify) sf_subproblem_clear);
  return list;
}

SfCheckReport *
sf_check_report_new (const SfNamedProblem *problem, const SfLanguage *language)
{
  SfCheckReport *self = g_atomic_rc_box_new0 (SfCheckReport);

  self->problem = problem;
  self->language = language;
  return self;
}

static void
clear_report (SfCheckReport *self)
{
  char *texts[] = { self->headline, self->detail, self->input,      self->expected,
                    self->got,      self->cause,  self->error,      self->messages,
                    self->output,   self->remark, self->convention, self->formula };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  sf_problem_clear (&self->failing);
  g_clear_pointer (&self->subproblems, g_array_unref);
}

SF_DEFINE_SHARED_TYPE (SfCheckReport, sf_check_report, clear_report)
