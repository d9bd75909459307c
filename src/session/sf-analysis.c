#include "session/sf-analysis.h"

#include "base/sf-signal.h"
#include "session/sf-task.h"

#include <glib/gi18n.h>

#define PATIENCE_MS 80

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
} Lane;

struct _SfAnalysis {
  GObject parent_instance;

  SfTask *task;
  Lane main;
  Lane chosen; /* idle where the chosen solver is the default */
  SfTableStyle style;
  SfTable *styled;
  guint patience;
};

G_DEFINE_FINAL_TYPE (SfAnalysis, sf_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static const SfSolver *
get_default_solver (const SfTask *task)
{
  return task->problem.position->game->default_solver (task->problem.rules);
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
clear_lane (Lane *lane)
{
  clear_answer (&lane->answer);
  g_clear_pointer (&lane->failure, g_free);
  lane->cancelled = FALSE;
}

static const Answer *
get_table_source (SfAnalysis *self)
{
  return self->main.answer.table && self->chosen.answer.table ? &self->chosen.answer
                                                              : &self->main.answer;
}

static void
announce (SfAnalysis *self)
{
  const Answer *source = get_table_source (self);

  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_pointer (&self->styled, sf_table_unref);
  if (source->table && source->table->has_styles && self->style != SF_TABLE_PLAIN)
    self->styled = self->task->problem.position->game->new_table (source->solution, self->style);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
solve (gpointer input, SfBudget *budget, GError **error)
{
  const SfTask *task = input;
  Answer answer = { 0 };

  if (task->solver == get_default_solver (task))
    answer.solution = sf_solve_for_views (&task->problem, budget, error);
  else
    answer.solution = sf_solver_run (task->solver, &task->problem, budget, NULL, error);
  if (!answer.solution)
    return NULL;

  answer.table = task->problem.position->game->new_table (answer.solution, SF_TABLE_PLAIN);
  return g_memdup2 (&answer, sizeof answer);
}

static void
solved (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  Lane *lane = owner;
  Answer *answer = output;

  if (answer)
    lane->answer =
        (Answer){ g_steal_pointer (&answer->solution), g_steal_pointer (&answer->table) };
  else
    lane->failure = g_strdup (error->message);

  if (lane == &lane->analysis->main || !lane->analysis->patience ||
      !sf_worker_is_busy (lane->analysis->main.worker))
    announce (lane->analysis);
}

static const SfJob solve_job = { solve, (GDestroyNotify) sf_task_free, free_answer, solved };

static void
lose_patience_cb (gpointer data)
{
  SfAnalysis *self = data;

  self->patience = 0;
  announce (self);
}

static void
restart (SfAnalysis *self, Lane *lane)
{
  const SfSolver *fallback = get_default_solver (self->task);

  clear_lane (lane);
  g_clear_pointer (&self->styled, sf_table_unref);
  if (lane == &self->chosen && self->task->solver == fallback)
    sf_worker_cancel (lane->worker);
  else
    sf_worker_start (
        lane->worker, &solve_job,
        sf_task_new (&self->task->problem, lane == &self->main ? fallback : self->task->solver));
}

void
sf_analysis_set_problem (SfAnalysis *self, const SfProblem *problem, const SfSolver *solver)
{
  gboolean same_problem = sf_task_has_problem (self->task, problem);
  SfTask *task;

  if (same_problem && self->task->solver == solver)
    return;

  task = sf_task_new (problem, solver);
  g_clear_pointer (&self->task, sf_task_free);
  self->task = task;
  if (!same_problem)
    restart (self, &self->main);
  restart (self, &self->chosen);

  if (!sf_worker_is_busy (self->main.worker) && !sf_worker_is_busy (self->chosen.worker))
    announce (self);
  else if (!self->patience)
    self->patience = g_timeout_add_once (PATIENCE_MS, lose_patience_cb, self);
}

static gboolean
cancel_lane (Lane *lane)
{
  if (!sf_worker_is_busy (lane->worker))
    return FALSE;

  sf_worker_cancel (lane->worker);
  lane->cancelled = TRUE;
  lane->failure = g_strdup (_ ("The solver was cancelled."));
  return TRUE;
}

void
sf_analysis_cancel (SfAnalysis *self)
{
  if (cancel_lane (&self->main) + cancel_lane (&self->chosen) > 0)
    announce (self);
}

void
sf_analysis_resume (SfAnalysis *self)
{
  if (!self->main.cancelled && !self->chosen.cancelled)
    return;

  if (self->main.cancelled)
    restart (self, &self->main);
  if (self->chosen.cancelled)
    restart (self, &self->chosen);
  announce (self);
}

static SfAttempt
describe_lane (const Lane *lane)
{
  return (SfAttempt){ lane->answer.solution, lane->failure, lane->cancelled,
                      sf_worker_get_budget (lane->worker) };
}

SfAttempt
sf_analysis_get_main (SfAnalysis *self)
{
  return describe_lane (&self->main);
}

SfAttempt
sf_analysis_get_chosen (SfAnalysis *self)
{
  return describe_lane (self->task && self->task->solver != get_default_solver (self->task)
                            ? &self->chosen
                            : &self->main);
}

SfTable *
sf_analysis_get_table (SfAnalysis *self)
{
  return self->styled ? self->styled : sf_analysis_get_plain_table (self);
}

SfTable *
sf_analysis_get_plain_table (SfAnalysis *self)
{
  return get_table_source (self)->table;
}

SfTableStyle
sf_analysis_get_table_style (SfAnalysis *self)
{
  return self->style;
}

void
sf_analysis_set_table_style (SfAnalysis *self, SfTableStyle style)
{
  if (style == self->style)
    return;

  self->style = style;
  if (self->main.answer.table)
    announce (self);
}

static void
sf_analysis_finalize (GObject *object)
{
  SfAnalysis *self = SF_ANALYSIS (object);

  g_clear_handle_id (&self->patience, g_source_remove);
  sf_worker_clear (&self->main.worker);
  sf_worker_clear (&self->chosen.worker);
  clear_lane (&self->main);
  clear_lane (&self->chosen);
  g_clear_pointer (&self->styled, sf_table_unref);
  g_clear_pointer (&self->task, sf_task_free);

  G_OBJECT_CLASS (sf_analysis_parent_class)->finalize (object);
}

static void
sf_analysis_class_init (SfAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_analysis_finalize;

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_analysis_init (SfAnalysis *self)
{
  self->main = (Lane){ self, sf_worker_new (&self->main) };
  self->chosen = (Lane){ self, sf_worker_new (&self->chosen) };
}

SfAnalysis *
sf_analysis_new (void)
{
  return g_object_new (SF_TYPE_ANALYSIS, NULL);
}
