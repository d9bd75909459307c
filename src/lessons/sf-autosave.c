#include "lessons/sf-autosave.h"

#include "base/sf-worker.h"
#include "lessons/sf-recovery-file.h"

/* The most typing that a crash can lose. */
#define DELAY_MS 500

typedef struct {
  SfRecoveryFile *stash;
  SfDeck *deck; /* NULL to remove the copy */
  GFile *origin;
} Copy;

struct _SfAutosave {
  GObject parent_instance;

  SfLesson *lesson;
  SfRecoveryFile *stash;
  SfDeck *wanted; /* what the stash should hold; NULL for nothing */
  guint timeout;
  gboolean failing;
  SfWorker *writer;
  SfWorker *searcher;
};

G_DEFINE_FINAL_TYPE (SfAutosave, sf_autosave, G_TYPE_OBJECT)

enum {
  FAILED,
  SEARCHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_clear_pointer (&copy->stash, sf_recovery_file_unref);
  g_clear_pointer (&copy->deck, sf_deck_unref);
  g_clear_object (&copy->origin);
  g_free (copy);
}

static Copy *
copy_new (SfAutosave *self)
{
  Copy *copy = g_new0 (Copy, 1);

  copy->stash = sf_recovery_file_ref (self->stash);
  copy->deck = self->wanted ? sf_deck_ref (self->wanted) : NULL;
  g_set_object (&copy->origin, sf_lesson_get_file (self->lesson));
  return copy;
}

static gboolean
write_copy (const Copy *copy, GCancellable *cancellable, GError **error)
{
  if (copy->deck)
    return sf_recovery_file_store (copy->stash, copy->deck, copy->origin, cancellable, error);
  sf_recovery_file_remove (copy->stash, cancellable);
  return TRUE;
}

static gpointer
run_write (gpointer input, SfBudget *budget, GError **error)
{
  return write_copy (input, budget->cancellable, error) ? input : NULL;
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
  static const SfJob job = { run_write, copy_free, NULL, write_done };
  SfAutosave *self = data;

  self->timeout = 0;
  sf_worker_start (self->writer, &job, copy_new (self));
}

static void
lesson_changed_cb (SfAutosave *self)
{
  SfDeck *wanted = sf_lesson_is_modified (self->lesson) ? sf_lesson_get_deck (self->lesson) : NULL;

  if (wanted == self->wanted)
    return;

  g_clear_pointer (&self->wanted, sf_deck_unref);
  self->wanted = wanted ? sf_deck_ref (wanted) : NULL;
  if (!wanted) {
    g_clear_handle_id (&self->timeout, g_source_remove);
    start_write (self);
  } else if (self->timeout == 0) {
    self->timeout = g_timeout_add_once (DELAY_MS, start_write, self);
  }
}

static gpointer
run_search (gpointer input, SfBudget *budget, GError **error)
{
  Copy *found = g_new0 (Copy, 1);

  found->stash = sf_recovery_file_claim (&found->deck, &found->origin, budget->cancellable);
  return found;
}

static void
search_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfAutosave *self = owner;
  Copy *found = output;
  gboolean recovered = found && found->stash && sf_lesson_is_blank (self->lesson) &&
                       !sf_lesson_can_undo (self->lesson) && !sf_lesson_can_redo (self->lesson);

  if (recovered) {
    sf_recovery_file_unref (self->stash);
    self->stash = sf_recovery_file_ref (found->stash);
    sf_lesson_load (self->lesson, found->deck, found->origin, TRUE);
  }
  g_signal_emit (self, signals[SEARCHED], 0, recovered);
}

void
sf_autosave_recover (SfAutosave *self)
{
  static const SfJob job = { run_search, NULL, copy_free, search_done };

  sf_worker_start (self->searcher, &job, NULL);
}

/* Brings the stash up to date without the main loop. */
static void
finish (SfAutosave *self, gboolean outdated)
{
  Copy *copy = copy_new (self);

  outdated = outdated || self->timeout != 0 || sf_worker_is_busy (self->writer);
  g_signal_handlers_disconnect_by_data (self->lesson, self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  sf_worker_cancel (self->searcher);
  sf_worker_cancel (self->writer);
  if (outdated)
    write_copy (copy, NULL, NULL);
  copy_free (copy);
}

void
sf_autosave_discard (SfAutosave *self)
{
  g_clear_pointer (&self->wanted, sf_deck_unref);
  finish (self, TRUE);
}

static void
sf_autosave_finalize (GObject *object)
{
  SfAutosave *self = SF_AUTOSAVE (object);

  finish (self, FALSE);
  sf_worker_clear (&self->searcher);
  sf_worker_clear (&self->writer);
  g_clear_pointer (&self->wanted, sf_deck_unref);
  sf_recovery_file_unref (self->stash);
  g_object_unref (self->lesson);

  G_OBJECT_CLASS (sf_autosave_parent_class)->finalize (object);
}

static void
sf_autosave_class_init (SfAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_autosave_finalize;

  signals[FAILED] = g_signal_new ("failed", SF_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[SEARCHED] = g_signal_new ("searched", SF_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
sf_autosave_init (SfAutosave *self)
{
  self->stash = sf_recovery_file_new ();
  self->writer = sf_worker_new (self);
  self->searcher = sf_worker_new (self);
}

SfAutosave *
sf_autosave_new (SfLesson *lesson)
{
  SfAutosave *self = g_object_new (SF_TYPE_AUTOSAVE, NULL);

  self->lesson = g_object_ref (lesson);
  g_signal_connect_swapped (lesson, "changed", G_CALLBACK (lesson_changed_cb), self);
  lesson_changed_cb (self);
  return self;
}
