#include "session/sf-editor.h"

#include "base/sf-signal.h"
#include "game/sf-read.h"

/* Keys that follow each other within this time are undone together. */
#define TYPING_PAUSE_US (G_USEC_PER_SEC * 3 / 4)
/* Copying this many cells takes well under a millisecond. */
#define MAX_DIRECT_SPLICE 20000

struct _SfEditor {
  GObject parent_instance;

  const SfGame *game;
  SfHistory *history;
  SfWorker *worker;
  char *typed; /* text that is still being read, or that could not be */
  gint64 typed_at;

  SfEdit *running;
  SfEdit *offered; /* the one that the remark offers to read in another way */
  SfRemarkKind remark;
  char *message;
  SfReadReport report;
};

G_DEFINE_FINAL_TYPE (SfEditor, sf_editor, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_POSITION_CHANGED,
  SIGNAL_MISDIRECTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
clear_remark (SfEditor *self)
{
  self->remark = SF_REMARK_NONE;
  g_clear_pointer (&self->offered, sf_edit_unref);
  g_clear_pointer (&self->message, g_free);
  sf_read_report_clear (&self->report);
  self->report = (SfReadReport){ 0 };
}

static void
announce (SfEditor *self, gboolean moved)
{
  if (moved)
    g_signal_emit (self, signals[SIGNAL_POSITION_CHANGED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
drop_pending (SfEditor *self)
{
  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->running, sf_edit_unref);
  g_clear_pointer (&self->typed, g_free);
  self->typed_at = 0;
  clear_remark (self);
}

static gboolean
is_current (SfEditor *self, SfPosition *position)
{
  SfPosition *current = sf_editor_get_position (self);

  return position == current ||
         (position->length <= MAX_DIRECT_SPLICE && sf_position_equal (position, current));
}

static gboolean
accept (SfEditor *self, SfPosition *position, const char *typed)
{
  gint64 now = typed ? g_get_monotonic_time () : 0;
  gboolean same = is_current (self, position);
  gboolean same_burst = typed && self->typed_at > 0 && now - self->typed_at < TYPING_PAUSE_US;

  sf_history_push (self->history, same ? sf_editor_get_position (self) : position, typed,
                   same || same_burst);
  if (!same || same_burst)
    self->typed_at = now;
  return !same;
}

static gpointer
run_edit (gpointer edit, SfBudget *budget, GError **error)
{
  return sf_edit_apply (edit, budget);
}

static void abandon_load (SfEditor *self);

static void
edit_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfEditor *self = owner;
  SfEdit *edit = input;
  SfEditResult *result = output;
  gboolean typed = edit->kind == SF_EDIT_TYPE;
  gboolean moved;

  g_clear_pointer (&self->running, sf_edit_unref);
  if (result->other_game) {
    abandon_load (self);
    g_signal_emit (self, signals[SIGNAL_MISDIRECTED], 0, result->other_game, edit->file);
    return;
  }

  moved = result->position && accept (self, result->position, typed ? edit->text : NULL);
  clear_remark (self);
  self->report = result->report;
  result->report = (SfReadReport){ 0 };
  if (result->position) {
    self->remark = self->report.note ? SF_REMARK_NOTE : SF_REMARK_NONE;
    self->message = g_strdup (self->report.note);
  } else {
    self->remark = typed ? SF_REMARK_INVALID : SF_REMARK_REFUSED;
    self->message = g_strdup (result->error->message);
  }

  if (self->remark != SF_REMARK_INVALID)
    g_clear_pointer (&self->typed, g_free);
  if (self->report.columns || self->report.alternative != SF_COUNT_LINE_GUESS)
    self->offered = sf_edit_ref (edit);
  announce (self, moved);
}

static const SfJob edit_job = { run_edit, (GDestroyNotify) sf_edit_unref,
                                (GDestroyNotify) sf_edit_result_free, edit_done };

static void
start (SfEditor *self, SfEdit *edit)
{
  g_clear_pointer (&self->running, sf_edit_unref);
  self->running = edit;
  sf_worker_start (self->worker, &edit_job, sf_edit_ref (edit));
}

static void
read_typed (SfEditor *self)
{
  SfEdit *edit = sf_edit_new (SF_EDIT_TYPE, self->game);

  edit->text = g_strdup (self->typed);
  start (self, edit);
}

/* The load may have superseded the reading of text that is still in the editor. */
static void
abandon_load (SfEditor *self)
{
  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->running, sf_edit_unref);
  if (self->typed)
    read_typed (self);
}

void
sf_editor_type (SfEditor *self, const char *text)
{
  if (g_strcmp0 (text, sf_editor_get_text (self)) == 0)
    return;

  g_free (self->typed);
  self->typed = g_strdup (text);
  read_typed (self);
}

void
sf_editor_load_text (SfEditor *self, const char *text)
{
  SfEdit *edit = sf_edit_new (SF_EDIT_LOAD, self->game);

  edit->text = g_strdup (text);
  start (self, edit);
}

void
sf_editor_load_file (SfEditor *self, GFile *file)
{
  SfEdit *edit = sf_edit_new (SF_EDIT_LOAD, self->game);

  edit->file = g_object_ref (file);
  start (self, edit);
}

gboolean
sf_editor_is_loading (SfEditor *self)
{
  return sf_worker_is_busy (self->worker) && self->running->kind == SF_EDIT_LOAD;
}

void
sf_editor_stop_loading (SfEditor *self)
{
  if (sf_editor_is_loading (self))
    abandon_load (self);
}

void
sf_editor_reread (SfEditor *self, const SfReadOptions *options)
{
  SfEdit *edit;

  if (!self->offered)
    return;

  edit = sf_edit_new (self->offered->kind, self->game);
  edit->text = g_strdup (self->offered->text);
  g_set_object (&edit->file, self->offered->file);
  edit->column = g_strdup (options->column ? options->column : self->offered->column);
  edit->count_line = options->count_line;
  start (self, edit);
}

void
sf_editor_splice (SfEditor *self, SfSplice splice)
{
  g_autoptr (SfEdit) edit = sf_edit_new (SF_EDIT_SPLICE, self->game);
  gboolean queued = self->running && self->running->kind == SF_EDIT_SPLICE;
  g_autoptr (SfEditResult) result = NULL;

  edit->problem.position = sf_position_ref (sf_editor_get_position (self));
  edit->splices = queued ? g_array_copy (self->running->splices)
                         : g_array_new (FALSE, FALSE, sizeof (SfSplice));
  g_array_append_val (edit->splices, splice);
  if (edit->problem.position->length > MAX_DIRECT_SPLICE) {
    start (self, g_steal_pointer (&edit));
    return;
  }

  /* At once, so that the next key already finds the new cell. */
  sf_worker_cancel (self->worker);
  result = sf_edit_apply (edit, NULL);
  edit_done (self, edit, result, NULL);
}

void
sf_editor_randomize (SfEditor *self, SfRules *rules, const SfRandomOptions *options, guint64 seed)
{
  SfEdit *edit = sf_edit_new (SF_EDIT_RANDOM, self->game);

  edit->problem.rules = sf_rules_ref (rules);
  edit->random = *options;
  edit->seed = seed;
  start (self, edit);
}

void
sf_editor_follow (SfEditor *self, const SfProblem *problem, const SfVariation *variation)
{
  SfEdit *edit = sf_edit_new (SF_EDIT_FOLLOW, self->game);

  sf_problem_init (&edit->problem, problem);
  edit->variation = sf_variation_copy (variation);
  start (self, edit);
}

void
sf_editor_set_position (SfEditor *self, SfPosition *position)
{
  drop_pending (self);
  announce (self, accept (self, position, NULL));
}

void
sf_editor_reset (SfEditor *self, SfPosition *position)
{
  SfHistory *old = self->history;

  drop_pending (self);
  self->history = sf_history_new (position);
  sf_history_free (old);
  announce (self, TRUE);
}

void
sf_editor_dismiss_remark (SfEditor *self)
{
  drop_pending (self);
  announce (self, FALSE);
}

static gboolean
has_pending (SfEditor *self)
{
  return self->typed || self->running;
}

gboolean
sf_editor_can_travel (SfEditor *self, int by)
{
  return (by < 0 && has_pending (self)) || sf_history_can_move (self->history, by);
}

void
sf_editor_travel (SfEditor *self, int by)
{
  /* Undo first takes back an edit that has not become a position. */
  gboolean moves = !(by < 0 && has_pending (self));

  if (!sf_editor_can_travel (self, by))
    return;

  drop_pending (self);
  if (moves)
    sf_history_move (self->history, by);
  announce (self, moves);
}

const SfGame *
sf_editor_get_game (SfEditor *self)
{
  return self->game;
}

SfPosition *
sf_editor_get_position (SfEditor *self)
{
  return sf_history_get_position (self->history);
}

const char *
sf_editor_get_text (SfEditor *self)
{
  return self->typed ? self->typed : sf_history_get_text (self->history);
}

SfRemark
sf_editor_get_remark (SfEditor *self)
{
  return (SfRemark){ self->remark, self->message, self->report };
}

SfWorker *
sf_editor_get_worker (SfEditor *self)
{
  return self->worker;
}

static void
sf_editor_finalize (GObject *object)
{
  SfEditor *self = SF_EDITOR (object);

  sf_worker_clear (&self->worker);
  sf_history_free (self->history);
  g_clear_pointer (&self->running, sf_edit_unref);
  g_free (self->typed);
  clear_remark (self);

  G_OBJECT_CLASS (sf_editor_parent_class)->finalize (object);
}

static void
sf_editor_class_init (SfEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_editor_finalize;

  signals[SIGNAL_CHANGED] = sf_signal_new (klass, "changed");
  signals[SIGNAL_POSITION_CHANGED] = sf_signal_new (klass, "position-changed");
  signals[SIGNAL_MISDIRECTED] =
      g_signal_new ("misdirected", SF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_FILE);
}

static void
sf_editor_init (SfEditor *self)
{
  self->worker = sf_worker_new (self);
}

SfEditor *
sf_editor_new (const SfGame *game)
{
  SfEditor *self = g_object_new (SF_TYPE_EDITOR, NULL);
  g_autoptr (SfPosition) example =
      sf_read_text (game, game->example, strlen (game->example), NULL, NULL, NULL, NULL);

  self->game = game;
  self->history = sf_history_new (example);
  return self;
}
