#include "session/sf-comparison.h"

#include "base/sf-error.h"
#include "base/sf-worker.h"
#include "session/sf-solve-request.h"

#include <glib/gi18n.h>
#include <math.h>

#define TRIAL_MEMORY ((guint64) 512 << 20)
/* Calls do not bound the time, as one call on a long position can take milliseconds. */
#define TRIAL_SECONDS 5U

struct _SfComparison {
  SfModel parent_instance;

  SfWorker *worker;
  guint n_solvers;    /* that the rules allow */
  GHashTable *trials; /* both by solver */
  GHashTable *growths;
};

G_DEFINE_FINAL_TYPE (SfComparison, sf_comparison, SF_TYPE_MODEL)

static void
clear_trial (SfTrial *trial)
{
  g_free (trial->failure);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfTrial, clear_trial)

static void
free_trial (gpointer trial)
{
  clear_trial (trial);
  g_free (trial);
}

/* Returns the decimal logarithm of the calls, or −1. */
static double
predict (const SfSolver *solver, const SfProblem *problem, GCancellable *cancellable)
{
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  double log10_calls;

  budget->max_memory = TRIAL_MEMORY;
  return solver->predict_calls && solver->predict_calls (problem, budget, &log10_calls)
             ? log10_calls
             : -1;
}

static SfTrial
try_solver (const SfSolver *solver, const SfProblem *problem, guint64 max_calls,
            GCancellable *cancellable)
{
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (SfSolution) solution = NULL;
  SfTrial trial = { .log10_predicted = -1 };

  budget->max_calls = max_calls;
  budget->max_memory = TRIAL_MEMORY;
  solution = sf_solver_run (solver, problem, budget, NULL, &error);
  trial.seconds = g_timer_elapsed (timer, NULL);
  trial.calls = budget->calls;

  if (solution) {
    trial.value = solution->value;
    trial.states = solution->states;
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    trial.stopped = TRUE;
    trial.failure =
        g_strdup_printf (ngettext ("The solver was stopped after %u second.",
                                   "The solver was stopped after %u seconds.", TRIAL_SECONDS),
                         TRIAL_SECONDS);
  } else {
    trial.stopped = g_error_matches (error, SF_ERROR, SF_ERROR_BUDGET);
    trial.failure = g_strdup (error->message);
    if (trial.stopped)
      trial.log10_predicted = predict (solver, problem, cancellable);
  }
  return trial;
}

static void
cancel_cb (GCancellable *job, gpointer run)
{
  g_cancellable_cancel (run);
}

static gboolean
time_out_cb (gpointer run)
{
  g_cancellable_cancel (run);
  return G_SOURCE_REMOVE;
}

static gpointer
run_trial (gpointer input, SfBudget *budget, GError **error)
{
  const SfSolveRequest *request = input;
  g_autoptr (GCancellable) run = g_cancellable_new ();
  g_autoptr (GSource) timeout = g_timeout_source_new (TRIAL_SECONDS * 1000);
  gulong handler = g_cancellable_connect (budget->cancellable, G_CALLBACK (cancel_cb), run, NULL);
  SfTrial trial;

  g_source_set_callback (timeout, time_out_cb, g_object_ref (run), g_object_unref);
  g_source_attach (timeout, NULL);
  trial = try_solver (request->solver, &request->problem, SF_TRIAL_CALLS, run);
  g_source_destroy (timeout);
  g_cancellable_disconnect (budget->cancellable, handler);
  return g_memdup2 (&trial, sizeof trial);
}

static void
trial_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfComparison *self = owner;
  SfTrial *trial = output;

  g_hash_table_insert (self->trials, (gpointer) ((SfSolveRequest *) input)->solver,
                       g_memdup2 (trial, sizeof *trial));
  trial->failure = NULL;
  sf_model_changed (self);
}

/* Past the first run that the budget stops, the curve goes on for as long as it can be predicted.
 * Returns whether it goes on. */
static gboolean
add_point (GArray *points, const SfSolver *solver, const SfProblem *problem, guint n,
           guint64 max_calls, GCancellable *cancellable)
{
  gboolean predicting =
      points->len > 0 &&
      g_array_index (points, SfGrowthPoint, points->len - 1).kind == SF_COUNT_PREDICTED;
  g_auto (SfTrial) trial =
      predicting ? (SfTrial){ .log10_predicted = predict (solver, problem, cancellable) }
                 : try_solver (solver, problem, max_calls, cancellable);
  guint64 work = solver->flags & SF_SOLVER_CALLS ? trial.calls : trial.states;
  SfGrowthPoint point = { n, trial.log10_predicted, SF_COUNT_PREDICTED };

  if (trial.log10_predicted >= 0) {
    g_array_append_val (points, point);
    return TRUE;
  }
  if (predicting || (trial.failure && !trial.stopped))
    return FALSE;

  /* No work at all has no place on a logarithmic scale. */
  if (work > 0) {
    point.log10_work = log10 ((double) work);
    point.kind = trial.stopped ? SF_COUNT_STOPPED : SF_COUNT_MEASURED;
    g_array_append_val (points, point);
  }
  return !trial.stopped;
}

GArray *
sf_measure_growth (const SfSolver *solver, const SfProblem *problem, guint64 max_calls,
                   GCancellable *cancellable)
{
  const SfPosition *model = problem->position;
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SfGrowthPoint));

  for (guint n = 1; n <= SF_LARGEST_GROWN; n++) {
    g_autoptr (SfPosition) position = model->game->growth->resize (model, n);

    if (!position || !add_point (points, solver, &(SfProblem){ position, problem->rules }, n,
                                 max_calls, cancellable))
      break;
  }
  return points;
}

static gpointer
measure_growth (gpointer input, SfBudget *budget, GError **error)
{
  const SfSolveRequest *request = input;

  return sf_measure_growth (request->solver, &request->problem, SF_TRIAL_CALLS,
                            budget->cancellable);
}

static void
growth_done (gpointer owner, gpointer input, gpointer points, const GError *error)
{
  SfComparison *self = owner;

  g_hash_table_insert (self->growths, (gpointer) ((SfSolveRequest *) input)->solver,
                       g_array_ref (points));
  sf_model_changed (self);
}

gboolean
sf_comparison_is_done (SfComparison *self)
{
  g_return_val_if_fail (SF_IS_COMPARISON (self), FALSE);

  return g_hash_table_size (self->growths) == self->n_solvers;
}

const SfTrial *
sf_comparison_get_trial (SfComparison *self, const SfSolver *solver)
{
  g_return_val_if_fail (SF_IS_COMPARISON (self), NULL);

  return g_hash_table_lookup (self->trials, solver);
}

const GArray *
sf_comparison_get_growth (SfComparison *self, const SfSolver *solver)
{
  g_return_val_if_fail (SF_IS_COMPARISON (self), NULL);

  return g_hash_table_lookup (self->growths, solver);
}

static void
sf_comparison_finalize (GObject *object)
{
  SfComparison *self = SF_COMPARISON (object);

  sf_worker_clear (&self->worker);
  g_hash_table_unref (self->trials);
  g_hash_table_unref (self->growths);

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
  self->trials = g_hash_table_new_full (NULL, NULL, NULL, free_trial);
  self->growths = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

/* The default solver goes first, as it is the quickest. Returns how many there are. */
static guint
enqueue_for_each_solver (SfComparison *self, const SfJob *job, const SfProblem *problem)
{
  const SfGame *game = problem->position->game;
  const SfSolver *quickest = game->default_solver (problem->rules);
  guint n_solvers = 1;

  sf_worker_enqueue (self->worker, job, sf_solve_request_new (problem, quickest));
  for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
    if (*solver != quickest && sf_solver_supports (*solver, problem->rules, NULL)) {
      sf_worker_enqueue (self->worker, job, sf_solve_request_new (problem, *solver));
      n_solvers++;
    }
  }
  return n_solvers;
}

SfComparison *
sf_comparison_new (const SfProblem *problem)
{
  static const SfJob trial_job = { run_trial, (GDestroyNotify) sf_solve_request_free, free_trial,
                                   trial_done };
  static const SfJob growth_job = { measure_growth, (GDestroyNotify) sf_solve_request_free,
                                    (GDestroyNotify) g_array_unref, growth_done };
  SfComparison *self = g_object_new (SF_TYPE_COMPARISON, NULL);

  self->n_solvers = enqueue_for_each_solver (self, &trial_job, problem);
  enqueue_for_each_solver (self, &growth_job, problem);
  return self;
}
