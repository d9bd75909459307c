#include "ui/lessons/sf-lesson-controller.h"

#include "base/sf-file.h"
#include "base/sf-signal.h"
#include "lessons/sf-autosave.h"
#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-sync.h"
#include "ui/compat/sf-alert.h"
#include "ui/compat/sf-file-chooser.h"
#include "ui/lessons/sf-lesson-menu.h"
#include "ui/shell/sf-closing.h"
#include "ui/shell/sf-toasts.h"

#include <glib/gi18n.h>

/* A lesson that is about to take the place of the open one. */
typedef struct {
  SfDeck *deck;
  GFile *file;
  char *etag;
} Next;

struct _SfLessonController {
  GObject parent_instance;

  GtkWindow *window; /* owns the controller */
  GSettings *settings;
  SfLesson *lesson;
  SfLessonSync *sync;
  SfAutosave *autosave;
  SfWorker *reader;
  guint recovery_idle;

  Next next; /* waits for the unsaved changes to be dealt with; without a deck, closing does */
  gboolean proceed_once_saved;
  gboolean asking;
  gboolean conflict_waits; /* for the user to return to this window */
  SfDeck *discarded;       /* the revision that the user agreed to close without saving */
};

G_DEFINE_FINAL_TYPE (SfLessonController, sf_lesson_controller, G_TYPE_OBJECT)

enum {
  LOADED,
  RECOVERED,
  POSITION_FILE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
next_clear (Next *next)
{
  g_clear_pointer (&next->deck, sf_deck_unref);
  g_clear_object (&next->file);
  g_clear_pointer (&next->etag, g_free);
}

static void
next_free (gpointer next)
{
  next_clear (next);
  g_free (next);
}

static void
proceed (SfLessonController *self)
{
  self->proceed_once_saved = FALSE;
  self->conflict_waits = FALSE;
  if (!self->next.deck) {
    g_clear_pointer (&self->discarded, sf_deck_unref);
    self->discarded = sf_deck_ref (sf_lesson_get_deck (self->lesson));
    gtk_window_close (self->window);
    return;
  }

  sf_lesson_load (self->lesson, self->next.deck, self->next.file, self->next.etag, FALSE);
  if (self->next.file) {
    sf_recent_lessons_set (self->settings, self->next.file, TRUE);
    sf_autosave_recover (self->autosave);
  }
  next_clear (&self->next);
  g_signal_emit (self, signals[LOADED], 0);
}

static void
saved_cb (SfLessonController *self, const GError *error)
{
  if (error) {
    /* Translators: %s is a sentence that gives the reason. */
    g_autofree char *text = g_strdup_printf (_ ("The lesson was not saved. %s"), error->message);

    self->proceed_once_saved = FALSE;
    sf_toast (self->window, text);
    return;
  }

  if (sf_lesson_get_file (self->lesson))
    sf_recent_lessons_set (self->settings, sf_lesson_get_file (self->lesson), TRUE);
  if (self->proceed_once_saved && !sf_lesson_is_modified (self->lesson))
    proceed (self);
}

static void
save_to (gpointer data, GFile *file)
{
  SfLessonController *self = data;

  self->conflict_waits = FALSE;
  if (file)
    sf_lesson_sync_save (self->sync, file);
  else
    self->proceed_once_saved = FALSE;
}

static void
ask_where (SfLessonController *self, const char *stem)
{
  GFile *file = sf_lesson_get_file (self->lesson);
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;
  g_autofree char *title = stem ? g_strdup (stem) : sf_lesson_dup_name (self->lesson);
  g_autofree char *name = g_strconcat (g_strdelimit (title, "/\n", '-'), SF_LESSON_SUFFIX, NULL);

  sf_choose_file (self->window,
                  &(SfFileRequest){ _ ("Save Lesson"), name, _ ("Lessons"), "stoneflip", folder },
                  save_to, self);
}

static void
save_in_place (SfLessonController *self)
{
  if (sf_lesson_get_file (self->lesson))
    save_to (self, sf_lesson_get_file (self->lesson));
  else
    ask_where (self, NULL);
}

void
sf_lesson_controller_save (SfLessonController *self)
{
  g_return_if_fail (SF_IS_LESSON_CONTROLLER (self));

  self->proceed_once_saved = FALSE;
  save_in_place (self);
}

void
sf_lesson_controller_save_as (SfLessonController *self)
{
  g_return_if_fail (SF_IS_LESSON_CONTROLLER (self));

  self->proceed_once_saved = FALSE;
  ask_where (self, NULL);
}

static void
ask (SfLessonController *self, const char *heading, const char *body,
     const SfAlertResponse *responses, SfAlertAnswered answered)
{
  if (!self->asking)
    sf_alert (self->window, heading, body, responses, answered, self);
  self->asking = TRUE;
}

static void
unsaved_answered_cb (gpointer owner, const char *response)
{
  SfLessonController *self = owner;

  self->asking = FALSE;
  self->proceed_once_saved = g_str_equal (response, "save");
  if (self->proceed_once_saved)
    save_in_place (self);
  else if (g_str_equal (response, "discard"))
    proceed (self);
}

static void
ask_to_save (SfLessonController *self)
{
  const SfAlertResponse responses[] = {
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *name = sf_lesson_dup_name (self->lesson);
  g_autofree char *body =
      /* Translators: %s is the title of a lesson. */
      g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), name);

  self->proceed_once_saved = FALSE;
  ask (self, _ ("Save Changes?"), body, responses, unsaved_answered_cb);
}

static void
conflict_answered_cb (gpointer owner, const char *response)
{
  SfLessonController *self = owner;
  GFile *file = sf_lesson_get_file (self->lesson);

  self->asking = FALSE;
  self->conflict_waits = FALSE;
  if (file && g_str_equal (response, "keep-both")) {
    g_autofree char *stem = sf_lesson_file_dup_stem (file);
    /* Translators: a name that is suggested for a file; %s is the name of the original. */
    g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), stem);

    ask_where (self, name);
  } else if (file && g_str_equal (response, "overwrite")) {
    sf_lesson_sync_overwrite (self->sync);
  } else {
    self->proceed_once_saved = FALSE;
    if (file && g_str_equal (response, "reload"))
      sf_lesson_sync_reload (self->sync);
  }
}

static void
ask_about_conflict (SfLessonController *self)
{
  const SfAlertResponse responses[] = {
    { "overwrite", _ ("_Overwrite File"), ADW_RESPONSE_DESTRUCTIVE },
    { "reload", _ ("_Reload From File") },
    { "keep-both", _ ("_Keep Both…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *path = g_file_get_parse_name (sf_lesson_get_file (self->lesson));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (
      /* Translators: %s is the name of a file. */
      _ ("The file “%s” and this window may each have changes that the other lacks."), name);

  ask (self, _ ("Keep Both Versions?"), body, responses, conflict_answered_cb);
}

/* A question must not take the keyboard from the editor or the window that made the change. */
static void
conflict_cb (SfLessonController *self, gboolean saving)
{
  self->conflict_waits = !saving && !gtk_window_is_active (self->window);
  if (!self->conflict_waits)
    ask_about_conflict (self);
}

static void
activated_cb (SfLessonController *self)
{
  if (!gtk_window_is_active (self->window))
    return;

  if (self->conflict_waits && sf_lesson_get_file (self->lesson) &&
      sf_lesson_is_modified (self->lesson))
    ask_about_conflict (self);
  self->conflict_waits = FALSE;
  sf_lesson_sync_check (self->sync);
}

static void
reloaded_cb (SfLessonController *self)
{
  sf_toast (self->window, _ ("The lesson was reloaded from its file"));
}

static void
lost_cb (SfLessonController *self, const GError *error)
{
  g_autofree char *text =
      /* Translators: %s is a sentence that gives the reason. */
      g_strdup_printf (_ ("The file no longer holds this lesson. %s"), error->message);

  sf_toast (self->window, text);
}

/* Takes over what `next` holds. */
static void
replace (SfLessonController *self, Next *next)
{
  sf_worker_cancel (self->reader);
  next_clear (&self->next);
  self->next = *next;
  *next = (Next){ NULL };
  if (sf_lesson_is_modified (self->lesson))
    ask_to_save (self);
  else
    proceed (self);
}

void
sf_lesson_controller_replace (SfLessonController *self, SfDeck *deck)
{
  g_return_if_fail (SF_IS_LESSON_CONTROLLER (self));

  replace (self, &(Next){ sf_deck_ref (deck) });
}

/* It runs last, when no job keeps the window open. */
static gboolean
close_request_cb (SfLessonController *self)
{
  sf_worker_cancel (self->reader);
  if (sf_lesson_is_modified (self->lesson) &&
      sf_lesson_get_deck (self->lesson) != self->discarded) {
    next_clear (&self->next);
    ask_to_save (self);
    return GDK_EVENT_STOP;
  }
  sf_autosave_discard (self->autosave);
  return GDK_EVENT_PROPAGATE;
}

/* Neither a lesson nor an error means a position file. */
static gpointer
run_read (gpointer file, SfBudget *budget, GError **error)
{
  /* The tag comes first, so that a change during the reading is noticed later. */
  g_autofree char *etag = sf_file_query_etag (file);
  SfDeck *deck = sf_lesson_file_detect (file, budget->cancellable)
                     ? sf_lesson_file_read (file, budget->cancellable, error)
                     : NULL;

  if (!deck)
    return NULL;
  return g_memdup2 (&(Next){ deck, g_object_ref (file), g_steal_pointer (&etag) }, sizeof (Next));
}

static void
read_done (gpointer owner, gpointer file, gpointer next, const GError *error)
{
  SfLessonController *self = owner;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    sf_recent_lessons_set (self->settings, file, FALSE);

  if (error)
    sf_toast (self->window, error->message);
  else if (next)
    replace (self, next);
  else
    g_signal_emit (self, signals[POSITION_FILE], 0, file);
}

void
sf_lesson_controller_open (SfLessonController *self, GFile *file)
{
  static const SfJob job = { run_read, g_object_unref, next_free, read_done };

  g_return_if_fail (SF_IS_LESSON_CONTROLLER (self) && G_IS_FILE (file));

  g_clear_handle_id (&self->recovery_idle, g_source_remove);
  sf_worker_start (self->reader, &job, g_object_ref (file));
}

static void
start_recovery (gpointer data)
{
  SfLessonController *self = data;

  self->recovery_idle = 0;
  sf_autosave_recover (self->autosave);
}

static void
searched_cb (SfLessonController *self, gboolean recovered)
{
  if (recovered) {
    sf_toast (self->window, _ ("An unsaved lesson was recovered"));
    g_signal_emit (self, signals[RECOVERED], 0);
  }
}

static void
unreadable_cb (SfLessonController *self, const GError *error)
{
  sf_toast (self->window, error->message);
}

static void
autosave_failed_cb (SfLessonController *self, const GError *error)
{
  g_autofree char *text =
      /* Translators: %s is a sentence that gives the reason. */
      g_strdup_printf (_ ("Unsaved changes would not survive a crash. %s"), error->message);

  sf_toast (self->window, text);
}

static void
sf_lesson_controller_finalize (GObject *object)
{
  SfLessonController *self = SF_LESSON_CONTROLLER (object);

  g_clear_handle_id (&self->recovery_idle, g_source_remove);
  sf_worker_clear (&self->reader);
  next_clear (&self->next);
  g_clear_pointer (&self->discarded, sf_deck_unref);
  g_object_unref (self->autosave);
  g_object_unref (self->sync);
  g_object_unref (self->lesson);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (sf_lesson_controller_parent_class)->finalize (object);
}

static void
sf_lesson_controller_class_init (SfLessonControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_lesson_controller_finalize;

  signals[LOADED] = sf_signal_new (klass, "loaded");
  signals[RECOVERED] = sf_signal_new (klass, "recovered");
  signals[POSITION_FILE] = sf_signal_new_with (klass, "position-file", G_TYPE_FILE);
}

static void
sf_lesson_controller_init (SfLessonController *self)
{
  self->reader = sf_worker_new (self);
}

SfLessonController *
sf_lesson_controller_new (GtkWindow *window, SfLesson *lesson, GSettings *settings)
{
  SfLessonController *self;

  g_return_val_if_fail (GTK_IS_WINDOW (window) && SF_IS_LESSON (lesson), NULL);

  self = g_object_new (SF_TYPE_LESSON_CONTROLLER, NULL);
  self->window = window;
  self->settings = g_object_ref (settings);
  self->lesson = g_object_ref (lesson);
  self->sync = sf_lesson_sync_new (lesson);
  self->autosave = sf_autosave_new (lesson);
  /* By then it is known whether the window was opened for a file. */
  self->recovery_idle = g_idle_add_once (start_recovery, self);

  sf_finish_before_closing (window, sf_lesson_sync_get_worker (self->sync));
  g_signal_connect_object (window, "close-request", G_CALLBACK (close_request_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  sf_listen (window, "notify::is-active", activated_cb, self);
  sf_listen (self->sync, "saved", saved_cb, self);
  sf_listen (self->sync, "reloaded", reloaded_cb, self);
  sf_listen (self->sync, "conflict", conflict_cb, self);
  sf_listen (self->sync, "lost", lost_cb, self);
  sf_listen (self->autosave, "searched", searched_cb, self);
  sf_listen (self->autosave, "unreadable", unreadable_cb, self);
  sf_listen (self->autosave, "failed", autosave_failed_cb, self);
  return self;
}
