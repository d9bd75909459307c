#include "base/sf-worker.h"

/* ThreadSanitizer cannot see the locks with which GTask hands a job over. */
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define SF_THREAD_SANITIZER
#endif
#endif
#if defined(__SANITIZE_THREAD__) || defined(SF_THREAD_SANITIZER)
#include <sanitizer/tsan_interface.h>
#define HAND_OVER(run) __tsan_release (run)
#define TAKE_OVER(run) __tsan_acquire (run)
#else
#define HAND_OVER(run) ((void) 0)
#define TAKE_OVER(run) ((void) 0)
#endif

typedef struct {
  const SfJob *job;
  SfBudget *budget;
  gpointer input;
  gpointer output;
  GError *error;
} Run;

struct _SfWorker {
  GObject parent_instance;

  gpointer owner;
  Run *current;
  GQueue waiting; /* Run */
  gboolean busy;  /* as last notified */
  gboolean failed;
};

G_DEFINE_FINAL_TYPE (SfWorker, sf_worker, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  TAKE_OVER (run);
  if (sf_budget_poll (run->budget, &run->error))
    run->output = run->job->run (run->input, run->budget, &run->error);
  HAND_OVER (run);
  g_task_return_boolean (task, TRUE);
}

static void
run_free (gpointer data)
{
  Run *run = data;

  if (run->output && run->job->free_output)
    run->job->free_output (run->output);
  if (run->input && run->job->free_input)
    run->job->free_input (run->input);
  g_clear_error (&run->error);
  sf_budget_unref (run->budget);
  g_free (run);
}

static void advance (SfWorker *self);

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  SfWorker *self = SF_WORKER (source);
  Run *run = data;

  TAKE_OVER (run);
  if (run == self->current) {
    self->current = NULL;
    if (run->error) {
      g_debug ("A job failed: %s", run->error->message);
      self->failed = TRUE;
    }
    run->job->done (self->owner, run->input, run->output, run->error);
    advance (self);
  }
  run_free (run);
}

/* Starts the next job if none is running. */
static void
advance (SfWorker *self)
{
  if (!self->current && self->waiting.length > 0) {
    Run *run = g_queue_pop_head (&self->waiting);
    g_autoptr (GTask) task = g_task_new (self, NULL, finished_cb, run);

    self->current = run;
    if (run->job->prepare)
      run->job->prepare (self->owner, run->input);
    g_task_set_source_tag (task, advance);
    g_task_set_task_data (task, run, NULL);
    HAND_OVER (run);
    g_task_run_in_thread (task, run_in_thread);
  }

  if (self->busy != sf_worker_is_busy (self)) {
    self->busy = !self->busy;
    self->failed = self->failed && !self->busy;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  }
}

static void
abandon (SfWorker *self)
{
  Run *run = g_steal_pointer (&self->current);

  if (run)
    g_cancellable_cancel (run->budget->cancellable);
  g_queue_clear_full (&self->waiting, run_free);
}

void
sf_worker_enqueue (SfWorker *self, const SfJob *job, gpointer input)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_return_if_fail (SF_IS_WORKER (self));

  g_queue_push_tail (&self->waiting,
                     g_memdup2 (&(Run){ job, sf_budget_new (cancellable), input }, sizeof (Run)));
  advance (self);
}

void
sf_worker_start (SfWorker *self, const SfJob *job, gpointer input)
{
  g_return_if_fail (SF_IS_WORKER (self));

  abandon (self);
  sf_worker_enqueue (self, job, input);
}

void
sf_worker_cancel (SfWorker *self)
{
  g_return_if_fail (SF_IS_WORKER (self));

  abandon (self);
  advance (self);
}

gboolean
sf_worker_is_busy (SfWorker *self)
{
  g_return_val_if_fail (SF_IS_WORKER (self), FALSE);

  return self->current || self->waiting.length > 0;
}

gboolean
sf_worker_has_failed (SfWorker *self)
{
  g_return_val_if_fail (SF_IS_WORKER (self), FALSE);

  return self->failed;
}

SfBudget *
sf_worker_get_budget (SfWorker *self)
{
  g_return_val_if_fail (SF_IS_WORKER (self), NULL);

  return self->current ? self->current->budget : NULL;
}

void
sf_worker_clear (SfWorker **worker)
{
  if (*worker)
    abandon (*worker);
  g_clear_object (worker);
}

static void
sf_worker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, sf_worker_is_busy (SF_WORKER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sf_worker_class_init (SfWorkerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sf_worker_get_property;
  properties[PROP_BUSY] =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sf_worker_init (SfWorker *self)
{
}

SfWorker *
sf_worker_new (gpointer owner)
{
  SfWorker *self = g_object_new (SF_TYPE_WORKER, NULL);

  self->owner = owner;
  return self;
}
