#include "session/sf-analysis.h"

#include "session/sf-property.h"

#include <glib/gi18n.h>

typedef struct {
  SfSolution *solution;
  SfTable *table;
} Answer;

typedef struct {
  SfAnalysis *analysis;
  SfWorker *worker;
  Answer answer;
  char *failure;
  gboolean cancelled;
} Run;

struct _SfAnalysis {
  SfModel parent_instance;

  SfSolveRequest *request;
  Run main;
  Run chosen; /* idle where the chosen solver is the default */
  SfTableStyle style;
  SfTable *styled;
};

G_DEFINE_FINAL_TYPE (SfAnalysis, sf_analysis, SF_TYPE_MODEL)

static const SfSolver *
get_default_solver (const SfSolveRequest *request)
{
  return request->problem.position->game->default_solver (request->problem.rules);
}

static void
clear_answer (Answer *answer)
{
  g_clear_pointer (&answer->table, sf_table_unref);
  g_clear_pointer (&answer->solution, sf_solution_unref);
}

static void
free_answer (gpointer answer)
{
  clear_answer (answer);
  g_free (answer);
}

static void
clear_run (Run *run)
{
  clear_answer (&run->answer);
  g_clear_pointer (&run->failure, g_free);
  run->cancelled = FALSE;
}

static const Answer *
get_table_source (SfAnalysis *self)
{
  return self->main.answer.table && self->chosen.answer.table ? &self->chosen.answer
                                                              : &self->main.answer;
}

static void
restyle (SfAnalysis *self)
{
  const Answer *source = get_table_source (self);

  g_clear_pointer (&self->styled, sf_table_unref);
  if (source->table && source->table->has_styles && self->style != SF_TABLE_PLAIN)
    self->styled = sf_solution_new_table (source->solution, self->style);
}

static gpointer
solve (gpointer input, SfBudget *budget, GError **error)
{
  const SfSolveRequest *request = input;
  Answer answer = { 0 };

  if (request->solver == get_default_solver (request))
    answer.solution = sf_solve_for_views (&request->problem, budget, error);
  else
    answer.solution = sf_solver_run (request->solver, &request->problem, budget, NULL, error);
  if (!answer.solution)
    return NULL;

  answer.table = sf_solution_new_table (answer.solution, SF_TABLE_PLAIN);
  return g_memdup2 (&answer, sizeof answer);
}

static void
solved (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  Run *run = owner;
  SfAnalysis *self = run->analysis;
  const SfSolveRequest *request = input;
  Answer *answer = output;

  if (answer)
    run->answer = (Answer){ g_steal_pointer (&answer->solution), g_steal_pointer (&answer->table) };
  else
    run->failure = g_strdup (error->message);

  g_debug ("The solver %s %s", request->solver->id, answer ? "is done" : "has failed");
  restyle (self);
  if (!sf_model_is_debouncing (self) || !sf_worker_is_busy (self->main.worker))
    sf_model_changed (self);
}

static const SfJob solve_job = { solve, (GDestroyNotify) sf_solve_request_free, free_answer,
                                 solved };

static void
restart (SfAnalysis *self, Run *run)
{
  const SfSolver *fallback = get_default_solver (self->request);

  clear_run (run);
  restyle (self);
  if (run == &self->chosen && self->request->solver == fallback)
    sf_worker_cancel (run->worker);
  else
    sf_worker_start (run->worker, &solve_job,
                     sf_solve_request_new (&self->request->problem,
                                           run == &self->main ? fallback : self->request->solver));
}

void
sf_analysis_set_problem (SfAnalysis *self, const SfProblem *problem, const SfSolver *solver)
{
  g_return_if_fail (SF_IS_ANALYSIS (self));

  gboolean same_problem = sf_solve_request_has_problem (self->request, problem);
  SfSolveRequest *request;

  if (same_problem && self->request->solver == solver)
    return;

  request = sf_solve_request_new (problem, solver);
  g_clear_pointer (&self->request, sf_solve_request_free);
  self->request = request;
  if (!same_problem)
    restart (self, &self->main);
  restart (self, &self->chosen);

  if (!sf_worker_is_busy (self->main.worker) && !sf_worker_is_busy (self->chosen.worker))
    sf_model_changed (self);
  else
    sf_model_invalidate (self);
}

const SfSolveRequest *
sf_analysis_get_request (SfAnalysis *self)
{
  g_return_val_if_fail (SF_IS_ANALYSIS (self), NULL);

  return self->request;
}

static gboolean
cancel_run (Run *run)
{
  if (!sf_worker_is_busy (run->worker))
    return FALSE;

  sf_worker_cancel (run->worker);
  run->cancelled = TRUE;
  run->failure = g_strdup (_ ("The solver was cancelled."));
  return TRUE;
}

void
sf_analysis_cancel (SfAnalysis *self)
{
  g_return_if_fail (SF_IS_ANALYSIS (self));

  if (cancel_run (&self->main) + cancel_run (&self->chosen) > 0)
    sf_model_changed (self);
}

void
sf_analysis_resume (SfAnalysis *self)
{
  g_return_if_fail (SF_IS_ANALYSIS (self));

  if (!self->main.cancelled && !self->chosen.cancelled)
    return;

  if (self->main.cancelled)
    restart (self, &self->main);
  if (self->chosen.cancelled)
    restart (self, &self->chosen);
  sf_model_changed (self);
}

static SfAttempt
describe_run (const Run *run)
{
  return (SfAttempt){ run->answer.solution, run->failure, run->cancelled,
                      sf_worker_get_budget (run->worker) };
}

SfAttempt
sf_analysis_get_main (SfAnalysis *self)
{
  g_return_val_if_fail (SF_IS_ANALYSIS (self), (SfAttempt){ 0 });

  return describe_run (&self->main);
}

SfAttempt
sf_analysis_get_chosen (SfAnalysis *self)
{
  g_return_val_if_fail (SF_IS_ANALYSIS (self), (SfAttempt){ 0 });

  return describe_run (self->request && self->request->solver != get_default_solver (self->request)
                           ? &self->chosen
                           : &self->main);
}

SfTable *
sf_analysis_get_table (SfAnalysis *self)
{
  g_return_val_if_fail (SF_IS_ANALYSIS (self), NULL);

  return self->styled ? self->styled : sf_analysis_get_plain_table (self);
}

SfTable *
sf_analysis_get_plain_table (SfAnalysis *self)
{
  g_return_val_if_fail (SF_IS_ANALYSIS (self), NULL);

  return get_table_source (self)->table;
}

SfTableStyle
sf_analysis_get_table_style (SfAnalysis *self)
{
  g_return_val_if_fail (SF_IS_ANALYSIS (self), SF_TABLE_PLAIN);

  return self->style;
}

void
sf_analysis_set_table_style (SfAnalysis *self, SfTableStyle style)
{
  g_return_if_fail (SF_IS_ANALYSIS (self));

  g_object_set (self, "table-style", style, NULL);
}

static void
style_changed (SfAnalysis *self)
{
  restyle (self);
  if (self->main.answer.table)
    sf_model_changed (self);
}

static void
sf_analysis_finalize (GObject *object)
{
  SfAnalysis *self = SF_ANALYSIS (object);

  sf_worker_clear (&self->main.worker);
  sf_worker_clear (&self->chosen.worker);
  clear_run (&self->main);
  clear_run (&self->chosen);
  g_clear_pointer (&self->styled, sf_table_unref);
  g_clear_pointer (&self->request, sf_solve_request_free);

  G_OBJECT_CLASS (sf_analysis_parent_class)->finalize (object);
}

static void
sf_analysis_class_init (SfAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_analysis_finalize;

  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfAnalysis, style), G_CALLBACK (style_changed),
                          g_param_spec_enum ("table-style", NULL, NULL, SF_TYPE_TABLE_STYLE,
                                             SF_TABLE_PLAIN, SF_PARAM_READWRITE));
}

static void
sf_analysis_init (SfAnalysis *self)
{
  self->main = (Run){ self, sf_worker_new (&self->main) };
  self->chosen = (Run){ self, sf_worker_new (&self->chosen) };
}

SfAnalysis *
sf_analysis_new (void)
{
  return g_object_new (SF_TYPE_ANALYSIS, NULL);
}
