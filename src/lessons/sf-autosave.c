#include "lessons/sf-autosave.h"

#include "base/sf-signal.h"
#include "base/sf-worker.h"
#include "lessons/sf-recovery-file.h"

/* The most typing that a crash can lose. */
#define DELAY_MS 500

struct _SfAutosave {
  GObject parent_instance;

  SfLesson *lesson;
  SfRecovery *wanted; /* the copy as it should be */
  guint timeout;
  gboolean failing;
  SfWorker *writer;
  SfWorker *searcher;
  guint searched_generation;
};

G_DEFINE_FINAL_TYPE (SfAutosave, sf_autosave, G_TYPE_OBJECT)

enum {
  FAILED,
  UNREADABLE,
  SEARCHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
set_wanted (SfAutosave *self, SfRecoveryFile *file, SfDeck *deck, const char *etag)
{
  g_autoptr (SfRecovery) old = self->wanted;

  self->wanted = sf_recovery_new (file, deck, sf_lesson_get_file (self->lesson), etag);
}

static gpointer
run_write (gpointer copy, SfBudget *budget, GError **error)
{
  return sf_recovery_store (copy, budget->cancellable, error) ? copy : NULL;
}

static void
write_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfAutosave *self = owner;
  gboolean first = error && !self->failing;

  self->failing = error != NULL;
  if (first)
    g_signal_emit (self, signals[FAILED], 0, error);
}

static void
start_write (gpointer data)
{
  static const SfJob job = { run_write, (GDestroyNotify) sf_recovery_free, NULL, write_done };
  SfAutosave *self = data;
  const SfRecovery *wanted = self->wanted;

  self->timeout = 0;
  sf_worker_start (self->writer, &job,
                   sf_recovery_new (wanted->file, wanted->deck, wanted->origin, wanted->etag));
}

static void
lesson_changed_cb (SfAutosave *self)
{
  SfDeck *deck = sf_lesson_is_modified (self->lesson) ? sf_lesson_get_deck (self->lesson) : NULL;
  const char *etag = deck ? sf_lesson_get_etag (self->lesson) : NULL;

  if (deck == self->wanted->deck && g_strcmp0 (etag, self->wanted->etag) == 0)
    return;

  set_wanted (self, self->wanted->file, deck, etag);
  if (!deck) {
    g_clear_handle_id (&self->timeout, g_source_remove);
    start_write (self);
  } else if (self->timeout == 0) {
    self->timeout = g_timeout_add_once (DELAY_MS, start_write, self);
  }
}

static gpointer
run_search (gpointer origin, SfBudget *budget, GError **error)
{
  return sf_recovery_claim (origin, budget->cancellable, error);
}

/* On top of the file's own contents, if those are what was edited: undo then returns to them. */
static void
recover (SfAutosave *self, const SfRecovery *data)
{
  set_wanted (self, data->file, NULL, NULL);
  if (data->etag && g_strcmp0 (data->etag, sf_lesson_get_etag (self->lesson)) == 0)
    sf_lesson_replace_deck (self->lesson, data->deck);
  else
    sf_lesson_load (self->lesson, data->deck, data->origin, data->etag, TRUE);
}

static void
search_done (gpointer owner, gpointer origin, gpointer found, const GError *error)
{
  SfAutosave *self = owner;
  gboolean untouched = self->searched_generation == sf_lesson_get_generation (self->lesson) &&
                       !sf_lesson_can_undo (self->lesson) && !sf_lesson_can_redo (self->lesson) &&
                       !sf_lesson_is_modified (self->lesson);

  if (error)
    g_signal_emit (self, signals[UNREADABLE], 0, error);
  if (found && untouched)
    recover (self, found);
  g_signal_emit (self, signals[SEARCHED], 0, found && untouched);
}

void
sf_autosave_recover (SfAutosave *self)
{
  static const SfJob job = { run_search, g_object_unref, (GDestroyNotify) sf_recovery_free,
                             search_done };
  GFile *origin;

  g_return_if_fail (SF_IS_AUTOSAVE (self));

  origin = sf_lesson_get_file (self->lesson);
  self->searched_generation = sf_lesson_get_generation (self->lesson);
  if (origin || sf_lesson_is_blank (self->lesson))
    sf_worker_start (self->searcher, &job, origin ? g_object_ref (origin) : NULL);
}

/* Brings the copy up to date without the main loop. No window is left to show an error in. */
static void
finish (SfAutosave *self, gboolean outdated)
{
  g_autoptr (GError) error = NULL;

  outdated = outdated || self->failing || self->timeout != 0 || sf_worker_is_busy (self->writer);
  self->failing = FALSE;
  g_signal_handlers_disconnect_by_data (self->lesson, self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  sf_worker_cancel (self->searcher);
  sf_worker_cancel (self->writer);
  if (outdated && !sf_recovery_store (self->wanted, NULL, &error))
    g_warning ("The recovery copy is not up to date. %s", error->message);
}

void
sf_autosave_discard (SfAutosave *self)
{
  g_return_if_fail (SF_IS_AUTOSAVE (self));

  set_wanted (self, self->wanted->file, NULL, NULL);
  finish (self, TRUE);
}

static void
sf_autosave_finalize (GObject *object)
{
  SfAutosave *self = SF_AUTOSAVE (object);

  finish (self, FALSE);
  sf_worker_clear (&self->searcher);
  sf_worker_clear (&self->writer);
  sf_recovery_free (self->wanted);
  g_object_unref (self->lesson);

  G_OBJECT_CLASS (sf_autosave_parent_class)->finalize (object);
}

static void
sf_autosave_class_init (SfAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_autosave_finalize;

  signals[FAILED] = sf_signal_new_with (klass, "failed", G_TYPE_ERROR);
  signals[UNREADABLE] = sf_signal_new_with (klass, "unreadable", G_TYPE_ERROR);
  signals[SEARCHED] = sf_signal_new_with (klass, "searched", G_TYPE_BOOLEAN);
}

static void
sf_autosave_init (SfAutosave *self)
{
  self->wanted = sf_recovery_new (NULL, NULL, NULL, NULL);
  self->writer = sf_worker_new (self);
  self->searcher = sf_worker_new (self);
}

SfAutosave *
sf_autosave_new (SfLesson *lesson)
{
  SfAutosave *self;

  g_return_val_if_fail (SF_IS_LESSON (lesson), NULL);

  self = g_object_new (SF_TYPE_AUTOSAVE, NULL);
  self->lesson = g_object_ref (lesson);
  g_signal_connect_swapped (lesson, "changed", G_CALLBACK (lesson_changed_cb), self);
  lesson_changed_cb (self);
  return self;
}
