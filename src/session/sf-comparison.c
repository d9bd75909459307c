#include "session/sf-comparison.h"

#include "base/sf-error.h"
#include "base/sf-signal.h"
#include "base/sf-worker.h"
#include "session/sf-task.h"

#include <math.h>

/* Less than a single solver gets, as people wait for all of them. */
#define TRIAL_CALLS 20000000
#define TRIAL_MEMORY ((guint64) 512 << 20)
#define GROWTH_CALLS 1000000

struct _SfComparison {
  GObject parent_instance;

  SfProblem problem;
  SfWorker *worker;
  guint n_solvers;
  GPtrArray *trials; /* the last solver first: it is the quickest */
};

G_DEFINE_FINAL_TYPE (SfComparison, sf_comparison, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_trial (gpointer data)
{
  g_free (((SfTrial *) data)->failure);
  g_free (data);
}

static double
predict (const SfSolver *solver, const SfProblem *problem, GCancellable *cancellable)
{
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  double log10_calls;

  return solver->predict_calls && solver->predict_calls (problem, budget, &log10_calls)
             ? log10_calls
             : -1;
}

static void
measure_growth (const SfTask *task, GCancellable *cancellable, SfTrial *trial)
{
  const SfPosition *whole = task->problem.position;
  gint64 values[SF_GROWTH_LENGTH];
  gboolean stopped = FALSE;

  for (guint length = 1; length <= SF_GROWTH_LENGTH; length++) {
    g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
    g_autoptr (SfPosition) position = NULL;
    g_autoptr (SfSolution) solution = NULL;
    SfProblem problem;
    double predicted;

    values[length - 1] =
        whole->length > 0 ? whole->game->get_cell (whole, (length - 1) % whole->length) : 1;
    position = sf_position_new (whole->game, values, length, NULL);
    if (!position)
      return;

    problem = (SfProblem){ position, task->problem.rules };
    budget->max_calls = GROWTH_CALLS;
    solution = stopped ? NULL : sf_solver_run (task->solver, &problem, budget, NULL, NULL);
    if (solution) {
      guint64 work = task->solver->flags & SF_SOLVER_CALLS ? solution->calls : solution->states;

      trial->growth[trial->n_growth++] = (SfGrowthPoint){ length, log10 ((double) MAX (work, 1)) };
      continue;
    }

    predicted = predict (task->solver, &problem, cancellable);
    if (predicted < 0) {
      if (!stopped)
        trial->growth[trial->n_growth++] =
            (SfGrowthPoint){ length, log10 ((double) MAX (budget->calls, 1)), SF_COUNT_STOPPED };
      return;
    }
    stopped = TRUE;
    trial->growth[trial->n_growth++] = (SfGrowthPoint){ length, predicted, SF_COUNT_PREDICTED };
  }
}

static gpointer
run_trial (gpointer input, SfBudget *budget, GError **error)
{
  const SfTask *task = input;
  SfTrial *trial = g_new0 (SfTrial, 1);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) failure = NULL;
  g_autoptr (SfSolution) solution = NULL;

  budget->max_calls = TRIAL_CALLS;
  budget->max_memory = TRIAL_MEMORY;
  solution = sf_solver_run (task->solver, &task->problem, budget, NULL, &failure);

  trial->solver = task->solver;
  trial->seconds = g_timer_elapsed (timer, NULL);
  trial->calls = budget->calls;
  trial->stopped = g_error_matches (failure, SF_ERROR, SF_ERROR_BUDGET);
  trial->log10_predicted =
      trial->stopped ? predict (task->solver, &task->problem, budget->cancellable) : -1;
  if (solution) {
    trial->value = solution->value;
    trial->states = solution->states;
  } else {
    trial->failure = g_strdup (failure->message);
  }

  if (sf_solver_supports (task->solver, task->problem.rules, NULL))
    measure_growth (task, budget->cancellable, trial);
  return trial;
}

static void start_next (SfComparison *self);

static void
trial_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfComparison *self = owner;
  SfTrial *trial = output;

  g_ptr_array_add (self->trials, g_memdup2 (trial, sizeof *trial));
  trial->failure = NULL;
  start_next (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_next (SfComparison *self)
{
  static const SfJob job = { run_trial, (GDestroyNotify) sf_task_free, free_trial, trial_done };
  guint left = self->n_solvers - self->trials->len;

  if (left > 0)
    sf_worker_start (self->worker, &job,
                     sf_task_new (&self->problem, self->problem.position->game->solvers[left - 1]));
}

const SfTrial *
sf_comparison_get_trial (SfComparison *self, guint solver)
{
  guint index = self->n_solvers - 1 - solver;

  return index < self->trials->len ? g_ptr_array_index (self->trials, index) : NULL;
}

static void
sf_comparison_finalize (GObject *object)
{
  SfComparison *self = SF_COMPARISON (object);

  sf_worker_clear (&self->worker);
  sf_problem_clear (&self->problem);
  g_ptr_array_unref (self->trials);

  G_OBJECT_CLASS (sf_comparison_parent_class)->finalize (object);
}

static void
sf_comparison_class_init (SfComparisonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_comparison_finalize;

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_comparison_init (SfComparison *self)
{
  self->worker = sf_worker_new (self);
  self->trials = g_ptr_array_new_with_free_func (free_trial);
}

SfComparison *
sf_comparison_new (const SfProblem *problem)
{
  SfComparison *self = g_object_new (SF_TYPE_COMPARISON, NULL);

  sf_problem_init (&self->problem, problem);
  while (problem->position->game->solvers[self->n_solvers])
    self->n_solvers++;
  start_next (self);
  return self;
}
