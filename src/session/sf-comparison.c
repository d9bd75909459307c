#include "session/sf-comparison.h"

#include "base/sf-error.h"
#include "base/sf-worker.h"
#include "session/sf-solve-request.h"

#include <math.h>

/* Less than a single solver gets, as people wait for all of them. */
#define TRIAL_CALLS 20000000
#define TRIAL_MEMORY ((guint64) 512 << 20)
#define GROWTH_CALLS 1000000

struct _SfComparison {
  SfModel parent_instance;

  SfWorker *worker;
  guint n_solvers;
  GPtrArray *trials; /* the last solver first: it is the quickest */
};

G_DEFINE_FINAL_TYPE (SfComparison, sf_comparison, SF_TYPE_MODEL)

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
measure_growth (const SfSolveRequest *request, GCancellable *cancellable, SfTrial *trial)
{
  const SfPosition *whole = request->problem.position;
  gint64 values[SF_GROWTH_LENGTH];
  gboolean stopped = FALSE;

  for (guint length = 1; length <= SF_GROWTH_LENGTH; length++) {
    g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
    g_autoptr (SfPosition) position = NULL;
    g_autoptr (SfSolution) solution = NULL;
    SfProblem problem;
    double predicted;

    values[length - 1] =
        whole->length > 0 ? sf_position_get_cell (whole, (length - 1) % whole->length) : 1;
    position = sf_position_new (whole->game, values, length, NULL);
    if (!position)
      return;

    problem = (SfProblem){ position, request->problem.rules };
    budget->max_calls = GROWTH_CALLS;
    solution = stopped ? NULL : sf_solver_run (request->solver, &problem, budget, NULL, NULL);
    if (solution) {
      guint64 work = request->solver->flags & SF_SOLVER_CALLS ? solution->calls : solution->states;

      trial->growth[trial->n_growth++] = (SfGrowthPoint){ length, log10 ((double) MAX (work, 1)) };
      continue;
    }

    predicted = predict (request->solver, &problem, cancellable);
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
  const SfSolveRequest *request = input;
  SfTrial *trial = g_new0 (SfTrial, 1);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) failure = NULL;
  g_autoptr (SfSolution) solution = NULL;

  budget->max_calls = TRIAL_CALLS;
  budget->max_memory = TRIAL_MEMORY;
  solution = sf_solver_run (request->solver, &request->problem, budget, NULL, &failure);

  trial->solver = request->solver;
  trial->seconds = g_timer_elapsed (timer, NULL);
  trial->calls = budget->calls;
  trial->stopped = g_error_matches (failure, SF_ERROR, SF_ERROR_BUDGET);
  trial->log10_predicted =
      trial->stopped ? predict (request->solver, &request->problem, budget->cancellable) : -1;
  if (solution) {
    trial->value = solution->value;
    trial->states = solution->states;
  } else {
    trial->failure = g_strdup (failure->message);
  }

  if (sf_solver_supports (request->solver, request->problem.rules, NULL))
    measure_growth (request, budget->cancellable, trial);
  return trial;
}

static void
trial_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfComparison *self = owner;
  SfTrial *trial = output;

  g_ptr_array_add (self->trials, g_memdup2 (trial, sizeof *trial));
  trial->failure = NULL;
  sf_model_changed (self);
}

const SfTrial *
sf_comparison_get_trial (SfComparison *self, guint solver)
{
  g_return_val_if_fail (SF_IS_COMPARISON (self), NULL);

  guint index = self->n_solvers - 1 - solver;

  return index < self->trials->len ? g_ptr_array_index (self->trials, index) : NULL;
}

static void
sf_comparison_finalize (GObject *object)
{
  SfComparison *self = SF_COMPARISON (object);

  sf_worker_clear (&self->worker);
  g_ptr_array_unref (self->trials);

  G_OBJECT_CLASS (sf_comparison_parent_class)->finalize (object);
}

static void
sf_comparison_class_init (SfComparisonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_comparison_finalize;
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
  static const SfJob job = { run_trial, (GDestroyNotify) sf_solve_request_free, free_trial,
                             trial_done };
  const SfSolver *const *solvers = problem->position->game->solvers;
  SfComparison *self = g_object_new (SF_TYPE_COMPARISON, NULL);

  while (solvers[self->n_solvers])
    self->n_solvers++;
  for (guint i = self->n_solvers; i > 0; i--)
    sf_worker_enqueue (self->worker, &job, sf_solve_request_new (problem, solvers[i - 1]));
  return self;
}
