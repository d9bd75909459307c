#include "session/sf-playback.h"

#include "session/sf-property.h"
#include "session/sf-solve-request.h"

#define FASTEST_TICKS_A_SECOND 25.0

typedef struct {
  SfTrace *trace;
  SfTable *table;
} Recording;

struct _SfPlayback {
  SfModel parent_instance;

  SfWorker *worker;
  SfSolveRequest *request;
  Recording recording;
  char *failure;
  guint32 step;
  SfNarration narration;
  gboolean held;
  gboolean running;
  double speed;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (SfPlayback, sf_playback, SF_TYPE_MODEL)

static void
clear_recording (Recording *recording)
{
  g_clear_pointer (&recording->table, sf_table_unref);
  g_clear_pointer (&recording->trace, sf_trace_unref);
}

static void
free_recording (gpointer recording)
{
  clear_recording (recording);
  g_free (recording);
}

static guint32
get_last_step (SfPlayback *self)
{
  return self->recording.trace->events->len - 1;
}

static void
narrate (SfPlayback *self)
{
  sf_narration_clear (&self->narration);
  if (self->recording.trace) {
    self->step = MIN (self->step, get_last_step (self));
    self->narration = sf_trace_narrate (self->recording.trace, self->step);
  }
  sf_model_changed (self);
}

static gpointer
record (gpointer input, SfBudget *budget, GError **error)
{
  const SfSolveRequest *request = input;
  Recording recording = { sf_solver_trace (request->solver, &request->problem, budget, error) };

  if (!recording.trace)
    return NULL;

  recording.table = sf_trace_new_table (recording.trace);
  return g_memdup2 (&recording, sizeof recording);
}

static void
recorded (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfPlayback *self = owner;
  Recording *recording = output;

  g_debug ("The recording %s", recording ? "is done" : "has failed");
  if (recording)
    self->recording =
        (Recording){ g_steal_pointer (&recording->trace), g_steal_pointer (&recording->table) };
  else
    self->failure = g_strdup (error->message);
  narrate (self);
}

static const SfJob record_job = { record, (GDestroyNotify) sf_solve_request_free, free_recording,
                                  recorded };

void
sf_playback_set_problem (SfPlayback *self, const SfProblem *problem, const SfSolver *solver,
                         gboolean active)
{
  g_return_if_fail (SF_IS_PLAYBACK (self));

  gboolean same =
      sf_solve_request_has_problem (self->request, problem) && self->request->solver == solver;

  sf_change_begin ();
  if (!same || !active) {
    sf_playback_set_running (self, FALSE);
    sf_worker_cancel (self->worker);
  }

  if (!same) {
    SfSolveRequest *request = sf_solve_request_new (problem, solver);
    gboolean had_result = self->recording.trace || self->failure;

    g_clear_pointer (&self->request, sf_solve_request_free);
    self->request = request;
    self->step = 0;
    self->held = FALSE;
    clear_recording (&self->recording);
    g_clear_pointer (&self->failure, g_free);
    if (had_result)
      narrate (self);
  }

  if (active && !self->recording.trace && !self->failure && !sf_worker_is_busy (self->worker))
    sf_worker_start (self->worker, &record_job, sf_solve_request_new (problem, solver));
  sf_change_end ();
}

SfTrace *
sf_playback_get_trace (SfPlayback *self)
{
  g_return_val_if_fail (SF_IS_PLAYBACK (self), NULL);

  return self->recording.trace;
}

SfTable *
sf_playback_get_table (SfPlayback *self)
{
  g_return_val_if_fail (SF_IS_PLAYBACK (self), NULL);

  return self->recording.table;
}

const char *
sf_playback_get_failure (SfPlayback *self)
{
  g_return_val_if_fail (SF_IS_PLAYBACK (self), NULL);

  return self->failure;
}

const SfNarration *
sf_playback_get_narration (SfPlayback *self)
{
  g_return_val_if_fail (SF_IS_PLAYBACK (self), NULL);

  return self->recording.trace ? &self->narration : NULL;
}

guint32
sf_playback_get_step (SfPlayback *self)
{
  g_return_val_if_fail (SF_IS_PLAYBACK (self), 0);

  return self->step;
}

void
sf_playback_set_step (SfPlayback *self, guint32 step)
{
  g_return_if_fail (SF_IS_PLAYBACK (self));

  if (self->recording.trace)
    step = MIN (step, get_last_step (self));
  if (step == self->step || self->held)
    return;

  self->step = step;
  if (self->recording.trace)
    narrate (self);
}

gboolean
sf_playback_can_seek (SfPlayback *self, SfSeek seek)
{
  g_return_val_if_fail (SF_IS_PLAYBACK (self), FALSE);

  return self->recording.trace && !self->held &&
         (seek <= SF_SEEK_BACK ? self->step > 0 : self->step < get_last_step (self));
}

void
sf_playback_seek (SfPlayback *self, SfSeek seek)
{
  g_return_if_fail (SF_IS_PLAYBACK (self));

  const SfTrace *trace = self->recording.trace;

  sf_playback_set_running (self, FALSE);
  if (sf_playback_can_seek (self, seek)) {
    const guint32 targets[] = {
      [SF_SEEK_START] = 0,
      [SF_SEEK_BACK] = self->step - 1,
      [SF_SEEK_NEXT] = self->step + 1,
      [SF_SEEK_OVER] = sf_trace_step_over (trace, self->step),
      [SF_SEEK_OUT] = sf_trace_step_out (trace, self->step),
      [SF_SEEK_END] = get_last_step (self),
    };

    sf_playback_set_step (self, targets[seek]);
  }
}

static gboolean
tick_cb (gpointer data)
{
  SfPlayback *self = data;

  sf_playback_set_step (self, self->step + (guint32) MAX (self->speed / FASTEST_TICKS_A_SECOND, 1));
  if (!sf_playback_can_seek (self, SF_SEEK_NEXT))
    sf_playback_set_running (self, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
restart_ticker (SfPlayback *self)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  /* Below the priority of drawing, so that a fast run is still seen. */
  if (self->running)
    self->ticker = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                       (guint) (1000 / MIN (self->speed, FASTEST_TICKS_A_SECOND)),
                                       tick_cb, self, NULL);
}

static void
running_changed (SfPlayback *self)
{
  self->running = self->running && self->recording.trace && !self->held;
  if (self->running && self->step == get_last_step (self))
    sf_playback_set_step (self, 0);
  restart_ticker (self);
}

void
sf_playback_set_running (SfPlayback *self, gboolean running)
{
  g_return_if_fail (SF_IS_PLAYBACK (self));

  g_object_set (self, "running", running, NULL);
}

void
sf_playback_hold (SfPlayback *self, guint32 step)
{
  g_return_if_fail (SF_IS_PLAYBACK (self));

  sf_change_begin ();
  sf_playback_set_running (self, FALSE);
  self->held = TRUE;
  self->step = step;
  narrate (self);
  sf_change_end ();
}

void
sf_playback_release (SfPlayback *self)
{
  g_return_if_fail (SF_IS_PLAYBACK (self));

  if (self->held) {
    self->held = FALSE;
    sf_model_changed (self);
  }
}

static void
sf_playback_finalize (GObject *object)
{
  SfPlayback *self = SF_PLAYBACK (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->request, sf_solve_request_free);
  clear_recording (&self->recording);
  sf_narration_clear (&self->narration);
  g_free (self->failure);

  G_OBJECT_CLASS (sf_playback_parent_class)->finalize (object);
}

static void
sf_playback_class_init (SfPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_playback_finalize;

  sf_class_bind_flag (klass, "running", SfPlayback, running, running_changed);
  sf_class_bind_property (
      klass, G_STRUCT_OFFSET (SfPlayback, speed), G_CALLBACK (restart_ticker),
      g_param_spec_double ("speed", NULL, NULL, 0.1, 1e6, 1, SF_PARAM_READWRITE));
}

static void
sf_playback_init (SfPlayback *self)
{
  self->worker = sf_worker_new (self);
  self->speed = 1;
}

SfPlayback *
sf_playback_new (void)
{
  return g_object_new (SF_TYPE_PLAYBACK, NULL);
}
