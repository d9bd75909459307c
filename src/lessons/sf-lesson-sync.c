#include "lessons/sf-lesson-sync.h"

#include "base/sf-file.h"
#include "base/sf-signal.h"
#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-text.h"

#include <glib/gi18n.h>

/* Long enough for an editor to finish a save that takes several steps. */
#define DEBOUNCE_MS 200

typedef struct {
  guint generation;
  GFile *file;
  SfDeck *deck;    /* to write, or to compare the file with */
  char *etag;      /* the one that the file is expected to have; afterwards, the one that it has */
  gboolean forced; /* whatever the other side has */
} Request;

struct _SfLessonSync {
  GObject parent_instance;

  SfLesson *lesson;
  SfWorker *worker;
  GFile *watched;
  guint generation;
  GFileMonitor *monitor;
  guint debounce;
  char *reported; /* the entity tag of the change that was last reported; "" for no file */
};

G_DEFINE_FINAL_TYPE (SfLessonSync, sf_lesson_sync, G_TYPE_OBJECT)

enum {
  SAVED,
  RELOADED,
  CONFLICT,
  LOST,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->file);
  sf_deck_unref (request->deck);
  g_free (request->etag);
  g_free (request);
}

static gboolean
is_about_lesson (SfLessonSync *self, const Request *request)
{
  GFile *file = sf_lesson_get_file (self->lesson);

  return request->generation == sf_lesson_get_generation (self->lesson) && file &&
         g_file_equal (file, request->file);
}

/* An earlier job in the queue may have given the file a new entity tag. */
static void
refresh_etag (gpointer owner, gpointer input)
{
  SfLessonSync *self = owner;
  Request *request = input;

  if (is_about_lesson (self, request)) {
    g_free (request->etag);
    request->etag = g_strdup (sf_lesson_get_etag (self->lesson));
  }
}

static void
enqueue (SfLessonSync *self, const SfJob *job, GFile *file, gboolean forced)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ sf_lesson_get_generation (self->lesson), g_object_ref (file),
                        sf_deck_ref (sf_lesson_get_deck (self->lesson)), NULL, forced };
  refresh_etag (self, request);
  sf_worker_enqueue (self->worker, job, request);
}

static void
mark_saved (SfLessonSync *self, SfDeck *deck, const Request *request)
{
  g_clear_pointer (&self->reported, g_free);
  sf_lesson_mark_saved (self->lesson, deck, request->file, request->etag);
}

static void
mark_file_changed (SfLessonSync *self, const Request *request)
{
  g_free (self->reported);
  self->reported = g_strdup (request->etag);
  sf_lesson_mark_file_changed (self->lesson);
}

/* It ignores the budget: a save that has started is not worth cancelling. */
static gpointer
run_save (gpointer input, SfBudget *budget, GError **error)
{
  Request *request = input;
  g_autofree char *expected = g_steal_pointer (&request->etag);

  if (sf_lesson_file_write (request->file, request->deck, request->forced ? NULL : expected,
                            &request->etag, error))
    return request;
  request->etag = sf_file_query_etag (request->file);
  return NULL;
}

static void
saved (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  g_autoptr (SfLessonSync) self = g_object_ref (owner);
  const Request *request = input;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) &&
      is_about_lesson (self, request)) {
    mark_file_changed (self, request);
    g_signal_emit (self, signals[CONFLICT], 0, TRUE);
    return;
  }

  if (!error && request->generation == sf_lesson_get_generation (self->lesson))
    mark_saved (self, request->deck, request);
  g_signal_emit (self, signals[SAVED], 0, error);
}

static void
prepare_check (gpointer owner, gpointer input)
{
  SfLessonSync *self = owner;
  Request *request = input;
  SfDeck *saved_deck = sf_lesson_get_saved_deck (self->lesson);

  refresh_etag (self, request);
  if (self->reported) {
    g_free (request->etag);
    request->etag = g_strdup (self->reported);
  }
  if (saved_deck) {
    sf_deck_unref (request->deck);
    request->deck = sf_deck_ref (saved_deck);
  }
}

/* Neither a deck nor an error means that the file is as expected. */
static gpointer
run_check (gpointer input, SfBudget *budget, GError **error)
{
  Request *request = input;
  g_autofree char *expected = request->etag;
  g_autoptr (SfDeck) deck = NULL;

  request->etag = sf_file_query_etag (request->file);
  if (!request->etag) {
    g_autofree char *name = g_file_get_parse_name (request->file);

    request->etag = g_strdup ("");
    if (request->forced || g_strcmp0 (expected, "") != 0)
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("“%s” was moved or deleted."), name);
    return NULL;
  }
  if (!request->forced && g_strcmp0 (expected, request->etag) == 0)
    return NULL;

  deck = sf_lesson_file_read (request->file, budget->cancellable, error);
  return deck ? sf_lesson_text_reuse (deck, request->deck) : NULL;
}

static void
checked (gpointer owner, gpointer input, gpointer deck, const GError *error)
{
  g_autoptr (SfLessonSync) self = g_object_ref (owner);
  const Request *request = input;
  SfDeck *current = sf_lesson_get_deck (self->lesson);

  if (!is_about_lesson (self, request) || (!deck && !error))
    return;

  g_debug ("%s has changed", g_file_peek_path (request->file));
  if (deck == request->deck && (!request->forced || deck == current)) {
    mark_saved (self, deck, request);
  } else if (deck && (request->forced || current == sf_lesson_get_saved_deck (self->lesson))) {
    sf_lesson_replace_deck (self->lesson, deck);
    mark_saved (self, deck, request);
    g_signal_emit (self, signals[RELOADED], 0);
  } else {
    mark_file_changed (self, request);
    if (error)
      g_signal_emit (self, signals[LOST], 0, error);
    else
      g_signal_emit (self, signals[CONFLICT], 0, FALSE);
  }
}

static const SfJob save_job = { run_save, request_free, NULL, saved, refresh_etag };
static const SfJob check_job = { run_check, request_free, (GDestroyNotify) sf_deck_unref, checked,
                                 prepare_check };

void
sf_lesson_sync_save (SfLessonSync *self, GFile *file)
{
  g_return_if_fail (SF_IS_LESSON_SYNC (self) && G_IS_FILE (file));

  sf_lesson_end_typing (self->lesson);
  enqueue (self, &save_job, file, FALSE);
}

void
sf_lesson_sync_overwrite (SfLessonSync *self)
{
  g_return_if_fail (SF_IS_LESSON_SYNC (self) && self->watched);

  sf_lesson_end_typing (self->lesson);
  enqueue (self, &save_job, self->watched, TRUE);
}

void
sf_lesson_sync_reload (SfLessonSync *self)
{
  g_return_if_fail (SF_IS_LESSON_SYNC (self) && self->watched);

  enqueue (self, &check_job, self->watched, TRUE);
}

void
sf_lesson_sync_check (SfLessonSync *self)
{
  g_return_if_fail (SF_IS_LESSON_SYNC (self));

  /* Without an entity tag, the lesson came from something like a pipe. */
  if (self->watched && sf_lesson_get_etag (self->lesson))
    enqueue (self, &check_job, self->watched, FALSE);
}

SfWorker *
sf_lesson_sync_get_worker (SfLessonSync *self)
{
  g_return_val_if_fail (SF_IS_LESSON_SYNC (self), NULL);

  return self->worker;
}

static void
debounced_cb (gpointer self)
{
  SF_LESSON_SYNC (self)->debounce = 0;
  sf_lesson_sync_check (self);
}

static void
check_soon (SfLessonSync *self)
{
  g_clear_handle_id (&self->debounce, g_source_remove);
  self->debounce = g_timeout_add_once (DEBOUNCE_MS, debounced_cb, self);
}

static void
lesson_changed_cb (SfLessonSync *self)
{
  GFile *file = sf_lesson_get_file (self->lesson);
  guint generation = sf_lesson_get_generation (self->lesson);

  if (!g_set_object (&self->watched, file) && generation == self->generation)
    return;

  self->generation = generation;
  g_clear_pointer (&self->reported, g_free);
  g_clear_object (&self->monitor);
  self->monitor = file ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (self->monitor)
    sf_listen (self->monitor, "changed", check_soon, self);
  /* It may have changed before it was watched: long before, if the lesson was recovered. */
  if (file)
    check_soon (self);
}

static void
sf_lesson_sync_finalize (GObject *object)
{
  SfLessonSync *self = SF_LESSON_SYNC (object);

  g_clear_handle_id (&self->debounce, g_source_remove);
  sf_worker_clear (&self->worker);
  g_clear_object (&self->monitor);
  g_clear_object (&self->watched);
  g_object_unref (self->lesson);
  g_free (self->reported);

  G_OBJECT_CLASS (sf_lesson_sync_parent_class)->finalize (object);
}

static void
sf_lesson_sync_class_init (SfLessonSyncClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_lesson_sync_finalize;

  signals[SAVED] = sf_signal_new_with (klass, "saved", G_TYPE_ERROR);
  signals[RELOADED] = sf_signal_new (klass, "reloaded");
  signals[CONFLICT] = sf_signal_new_with (klass, "conflict", G_TYPE_BOOLEAN);
  signals[LOST] = sf_signal_new_with (klass, "lost", G_TYPE_ERROR);
}

static void
sf_lesson_sync_init (SfLessonSync *self)
{
  self->worker = sf_worker_new (self);
}

SfLessonSync *
sf_lesson_sync_new (SfLesson *lesson)
{
  SfLessonSync *self;

  g_return_val_if_fail (SF_IS_LESSON (lesson), NULL);

  self = g_object_new (SF_TYPE_LESSON_SYNC, NULL);
  self->lesson = g_object_ref (lesson);
  sf_listen (lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self);
  return self;
}
