#include "session/sf-editor.h"

#include "base/sf-signal.h"
#include "base/sf-undo-stack.h"
#include "game/sf-read.h"

/* Keys that follow each other within this time are undone together. */
#define TYPING_PAUSE_US (G_USEC_PER_SEC * 3 / 4)
/* Copying this many cells takes well under a millisecond. */
#define MAX_DIRECT_SPLICE 20000
/* Room for two of the longest rows. */
#define MAX_UNDO_BYTES ((gsize) 320 << 20)

typedef struct {
  SfPosition *position;
  char *text; /* as it was typed; NULL if the position is too large for a text field */
} Revision;

struct _SfEditor {
  GObject parent_instance;

  const SfGame *game;
  SfUndoStack *revisions;
  SfWorker *worker;
  char *typed;      /* text that is still being read, or that could not be */
  gint64 edited_at; /* by the last key, or 0 */

  SfEdit *running;
  SfEdit *waiting; /* the running splices and those that came since */
  SfEdit *offered; /* the one that the remark offers to read in another way */
  SfRemarkKind remark;
  char *message;
  SfReadReport report;
  GStrv cases;
  char *stated_answer;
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
revision_free (gpointer data)
{
  Revision *self = data;

  sf_position_unref (self->position);
  g_free (self->text);
  g_free (self);
}

static char *
format_if_short (const SfPosition *position)
{
  g_autofree char *text =
      position->length <= SF_MAX_TEXT_CELLS ? sf_position_format (position) : NULL;

  return text && strlen (text) <= SF_MAX_TEXT_BYTES ? g_steal_pointer (&text) : NULL;
}

static void
add_revision (SfEditor *self, SfPosition *position, const char *typed, gboolean amend)
{
  Revision *revision = g_new (Revision, 1);

  *revision = (Revision){ sf_position_ref (position),
                          typed ? g_strdup (typed) : format_if_short (position) };
  (amend ? sf_undo_stack_amend : sf_undo_stack_push) (self->revisions, revision, position->n_bytes);
}

static const Revision *
get_revision (SfEditor *self)
{
  return sf_undo_stack_get_current (self->revisions);
}

static void
clear_remark (SfEditor *self)
{
  self->remark = SF_REMARK_NONE;
  g_clear_pointer (&self->offered, sf_edit_unref);
  g_clear_pointer (&self->message, g_free);
  sf_read_report_clear (&self->report);
  g_clear_pointer (&self->cases, g_strfreev);
  g_clear_pointer (&self->stated_answer, g_free);
}

static void
clear_running (SfEditor *self)
{
  g_clear_pointer (&self->running, sf_edit_unref);
  g_clear_pointer (&self->waiting, sf_edit_unref);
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
  clear_running (self);
  g_clear_pointer (&self->typed, g_free);
  self->edited_at = 0;
  clear_remark (self);
}

static gboolean
is_current (SfEditor *self, SfPosition *position)
{
  SfPosition *current = sf_editor_get_position (self);

  return position == current ||
         (position->length <= MAX_DIRECT_SPLICE && sf_position_equal (position, current));
}

/* Returns whether the position changed. `by_key` says that more such edits may follow at once. */
static gboolean
accept (SfEditor *self, SfPosition *position, const char *typed, gboolean by_key)
{
  gint64 now = by_key ? g_get_monotonic_time () : 0;
  gboolean same = is_current (self, position);
  gboolean same_burst = by_key && self->edited_at > 0 && now - self->edited_at < TYPING_PAUSE_US;

  add_revision (self, same ? sf_editor_get_position (self) : position, typed, same || same_burst);
  if (!same || same_burst)
    self->edited_at = now;
  return !same;
}

static gpointer
run_edit (gpointer edit, SfBudget *budget, GError **error)
{
  return sf_edit_apply (edit, budget);
}

static void start (SfEditor *self, SfEdit *edit);
static void abandon_load (SfEditor *self);

static void
edit_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfEditor *self = owner;
  SfEdit *edit = input;
  SfEditResult *result = output;
  gboolean typed = edit->kind == SF_EDIT_TYPE;
  /* A key that is held on a long row would fill the undo stack with copies of it. */
  gboolean by_key =
      typed || (edit->kind == SF_EDIT_SPLICE && edit->problem.position->length > MAX_DIRECT_SPLICE);
  gboolean moved;

  if (self->waiting) {
    start (self, g_steal_pointer (&self->waiting));
    return;
  }

  clear_running (self);
  if (result->other_game) {
    g_autoptr (SfEdit) redirected = sf_edit_new_rereading (edit, result->other_game, result->bytes);

    abandon_load (self);
    announce (self, FALSE);
    g_signal_emit (self, signals[SIGNAL_MISDIRECTED], 0, redirected);
    return;
  }

  moved = result->position && accept (self, result->position, typed ? edit->text : NULL, by_key);
  clear_remark (self);
  self->report = result->report;
  result->report = (SfReadReport){ 0 };
  self->cases = g_steal_pointer (&result->cases);
  self->stated_answer = g_steal_pointer (&result->stated_answer);
  if (result->position) {
    self->remark = self->report.note ? SF_REMARK_NOTE : SF_REMARK_NONE;
    self->message = g_strdup (self->report.note);
    g_clear_pointer (&self->typed, g_free);
  } else {
    self->remark = typed ? SF_REMARK_INVALID : SF_REMARK_REFUSED;
    self->message = g_strdup (result->error->message);
    /* Text that was only cleared to make way for the refused one comes back. */
    if (!typed && self->typed && *self->typed == '\0')
      g_clear_pointer (&self->typed, g_free);
  }

  if (self->cases || self->report.columns || self->report.alternative != SF_COUNT_LINE_GUESS)
    self->offered = sf_edit_new_rereading (edit, self->game, result->bytes);
  announce (self, moved);
}

static const SfJob edit_job = { run_edit, (GDestroyNotify) sf_edit_unref,
                                (GDestroyNotify) sf_edit_result_free, edit_done };

static void
start (SfEditor *self, SfEdit *edit)
{
  clear_running (self);
  g_debug ("Starting an edit of kind %d in %s", edit->kind, self->game->id);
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
  clear_running (self);
  if (self->typed)
    read_typed (self);
}

void
sf_editor_type (SfEditor *self, const char *text)
{
  g_return_if_fail (SF_IS_EDITOR (self));

  if (g_strcmp0 (text, sf_editor_get_text (self)) == 0)
    return;

  g_free (self->typed);
  self->typed = g_strdup (text);
  read_typed (self);
}

void
sf_editor_load_text (SfEditor *self, const char *text)
{
  SfEdit *edit;

  g_return_if_fail (SF_IS_EDITOR (self));

  edit = sf_edit_new (SF_EDIT_LOAD, self->game);
  edit->text = g_strdup (text);
  start (self, edit);
}

void
sf_editor_load_file (SfEditor *self, GFile *file)
{
  SfEdit *edit;

  g_return_if_fail (SF_IS_EDITOR (self));

  edit = sf_edit_new (SF_EDIT_LOAD, self->game);
  edit->file = g_object_ref (file);
  start (self, edit);
}

gboolean
sf_editor_is_loading (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), FALSE);

  return sf_worker_is_busy (self->worker) && self->running->kind == SF_EDIT_LOAD;
}

void
sf_editor_stop_loading (SfEditor *self)
{
  g_return_if_fail (SF_IS_EDITOR (self));

  if (sf_editor_is_loading (self))
    abandon_load (self);
}

void
sf_editor_reread (SfEditor *self, const SfReadOptions *options)
{
  SfEdit *edit;

  g_return_if_fail (SF_IS_EDITOR (self));

  if (!self->offered)
    return;

  edit = sf_edit_new_rereading (self->offered, self->game, NULL);
  if (options->column) {
    g_free (edit->column);
    edit->column = g_strdup (options->column);
  }
  edit->count_line = options->count_line;
  start (self, edit);
}

void
sf_editor_choose_case (SfEditor *self, guint index)
{
  SfEdit *edit;

  g_return_if_fail (SF_IS_EDITOR (self));

  if (!self->cases)
    return;

  edit = sf_edit_new_rereading (self->offered, self->game, NULL);
  edit->case_number = index + 1;
  start (self, edit);
}

void
sf_editor_start (SfEditor *self, SfEdit *edit)
{
  g_return_if_fail (SF_IS_EDITOR (self));
  g_return_if_fail (edit->game == self->game);

  start (self, sf_edit_ref (edit));
}

void
sf_editor_splice (SfEditor *self, SfSplice splice)
{
  g_autoptr (SfEdit) edit = NULL;
  SfEdit *earlier;
  g_autoptr (SfEditResult) result = NULL;

  g_return_if_fail (SF_IS_EDITOR (self));

  earlier = self->waiting ? self->waiting : self->running;
  if (earlier && earlier->kind != SF_EDIT_SPLICE)
    earlier = NULL;
  edit = sf_edit_new (SF_EDIT_SPLICE, self->game);
  edit->problem.position = sf_position_ref (sf_editor_get_position (self));
  edit->splices =
      earlier ? g_array_copy (earlier->splices) : g_array_new (FALSE, FALSE, sizeof (SfSplice));
  sf_edit_add_splice (edit, splice);

  /* A copy of a long row cannot be cancelled, so only one is made at a time. */
  if (earlier) {
    g_clear_pointer (&self->waiting, sf_edit_unref);
    self->waiting = g_steal_pointer (&edit);
    return;
  }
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
  SfEdit *edit;

  g_return_if_fail (SF_IS_EDITOR (self));

  edit = sf_edit_new (SF_EDIT_RANDOM, self->game);
  edit->problem.rules = sf_rules_ref (rules);
  edit->random = *options;
  edit->seed = seed;
  start (self, edit);
}

void
sf_editor_follow (SfEditor *self, const SfProblem *problem, const SfVariation *variation)
{
  SfEdit *edit;

  g_return_if_fail (SF_IS_EDITOR (self));

  edit = sf_edit_new (SF_EDIT_FOLLOW, self->game);
  sf_problem_init (&edit->problem, problem);
  edit->variation = sf_variation_copy (variation);
  start (self, edit);
}

void
sf_editor_set_position (SfEditor *self, SfPosition *position)
{
  g_return_if_fail (SF_IS_EDITOR (self));

  drop_pending (self);
  announce (self, accept (self, position, NULL, FALSE));
}

void
sf_editor_reset (SfEditor *self, SfPosition *position)
{
  /* The stack may hold the only other reference. */
  g_autoptr (SfPosition) kept = sf_position_ref (position);

  g_return_if_fail (SF_IS_EDITOR (self));

  drop_pending (self);
  sf_undo_stack_clear (self->revisions);
  add_revision (self, kept, NULL, FALSE);
  announce (self, TRUE);
}

SfUndoStack *
sf_editor_take_history (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), NULL);

  SfUndoStack *history = self->revisions;
  const Revision *current = get_revision (self);

  self->revisions = sf_undo_stack_new (revision_free, MAX_UNDO_BYTES);
  add_revision (self, current->position, current->text, FALSE);
  return history;
}

void
sf_editor_restore_history (SfEditor *self, SfUndoStack *history)
{
  g_autoptr (SfUndoStack) old = NULL;

  g_return_if_fail (SF_IS_EDITOR (self));

  drop_pending (self);
  old = self->revisions;
  self->revisions = history;
  announce (self, TRUE);
}

void
sf_editor_dismiss_remark (SfEditor *self)
{
  g_return_if_fail (SF_IS_EDITOR (self));

  clear_remark (self);
  abandon_load (self);
  announce (self, FALSE);
}

static gboolean
has_pending (SfEditor *self)
{
  return self->typed || self->running;
}

gboolean
sf_editor_can_undo (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), FALSE);

  return has_pending (self) || sf_undo_stack_can_undo (self->revisions);
}

gboolean
sf_editor_can_redo (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), FALSE);

  return sf_undo_stack_can_redo (self->revisions);
}

void
sf_editor_undo (SfEditor *self)
{
  gboolean was_pending;

  g_return_if_fail (SF_IS_EDITOR (self));

  if (!sf_editor_can_undo (self))
    return;
  was_pending = has_pending (self);
  drop_pending (self);
  announce (self, !was_pending && sf_undo_stack_undo (self->revisions));
}

void
sf_editor_redo (SfEditor *self)
{
  g_return_if_fail (SF_IS_EDITOR (self));

  if (!sf_editor_can_redo (self))
    return;
  drop_pending (self);
  announce (self, sf_undo_stack_redo (self->revisions));
}

const SfGame *
sf_editor_get_game (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), NULL);

  return self->game;
}

SfPosition *
sf_editor_get_position (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), NULL);

  return get_revision (self)->position;
}

const char *
sf_editor_get_text (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), NULL);

  return self->typed ? self->typed : get_revision (self)->text;
}

SfRemark
sf_editor_get_remark (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), (SfRemark){ SF_REMARK_NONE });

  return (SfRemark){ self->remark, self->message, self->report, self->cases, self->stated_answer };
}

SfWorker *
sf_editor_get_worker (SfEditor *self)
{
  g_return_val_if_fail (SF_IS_EDITOR (self), NULL);

  return self->worker;
}

static void
sf_editor_finalize (GObject *object)
{
  SfEditor *self = SF_EDITOR (object);

  sf_worker_clear (&self->worker);
  sf_undo_stack_free (self->revisions);
  clear_running (self);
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
  signals[SIGNAL_MISDIRECTED] = g_signal_new ("misdirected", SF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                              NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sf_editor_init (SfEditor *self)
{
  self->revisions = sf_undo_stack_new (revision_free, MAX_UNDO_BYTES);
  self->worker = sf_worker_new (self);
}

SfEditor *
sf_editor_new (const SfGame *game)
{
  SfEditor *self = g_object_new (SF_TYPE_EDITOR, NULL);
  g_autoptr (SfPosition) example =
      sf_read_text (game, game->example, strlen (game->example), NULL, NULL, NULL, NULL);

  self->game = game;
  add_revision (self, example, NULL, FALSE);
  return self;
}
