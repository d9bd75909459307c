#include "ui/lessons/sf-lesson-keeper.h"

#include "base/sf-signal.h"
#include "base/sf-worker.h"
#include "lessons/sf-autosave.h"
#include "lessons/sf-lesson-file.h"
#include "ui/compat/sf-file-chooser.h"
#include "ui/lessons/sf-lesson-menu.h"
#include "ui/shell/sf-toasts.h"

#include <glib/gi18n.h>

struct _SfLessonKeeper {
  GObject parent_instance;

  GtkWindow *window; /* owns the keeper */
  GSettings *settings;
  SfLesson *lesson;
  SfAutosave *autosave;
  SfWorker *reader;
  guint recovery_idle;

  /* What waits for the unsaved changes to be dealt with: a lesson, or without one, the closing. */
  SfDeck *next_deck;
  GFile *next_file;
  gboolean asking;
  gboolean proceed_once_saved;
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE (SfLessonKeeper, sf_lesson_keeper, G_TYPE_OBJECT)

enum {
  LOADED,
  RECOVERED,
  POSITION_FILE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
set_next (SfLessonKeeper *self, SfDeck *deck, GFile *file)
{
  g_clear_pointer (&self->next_deck, sf_deck_unref);
  self->next_deck = deck ? sf_deck_ref (deck) : NULL;
  g_set_object (&self->next_file, file);
  self->proceed_once_saved = FALSE;
}

static void
proceed (SfLessonKeeper *self)
{
  if (!self->next_deck) {
    self->may_close = TRUE;
    gtk_window_close (self->window);
    return;
  }

  sf_lesson_load (self->lesson, self->next_deck, self->next_file, FALSE);
  if (self->next_file)
    sf_recent_lessons_set (self->settings, self->next_file, TRUE);
  set_next (self, NULL, NULL);
  g_signal_emit (self, signals[LOADED], 0);
}

static void
saved_cb (SfLessonKeeper *self, const GError *error)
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
  if (file)
    sf_lesson_save (SF_LESSON_KEEPER (data)->lesson, file);
}

static void
save_and_proceed (gpointer data, GFile *file)
{
  SF_LESSON_KEEPER (data)->proceed_once_saved = file != NULL;
  save_to (data, file);
}

static void
ask_where (SfLessonKeeper *self, SfFileChosen save)
{
  g_autofree char *title = sf_lesson_dup_name (self->lesson);
  g_autofree char *name = g_strconcat (g_strdelimit (title, "/\n", '-'), SF_LESSON_SUFFIX, NULL);

  sf_choose_file (self->window,
                  &(SfFileRequest){ _ ("Save Lesson"), name, _ ("Lessons"), "stoneflip" }, save,
                  self);
}

static void
save_in_place (SfLessonKeeper *self, SfFileChosen save)
{
  if (sf_lesson_get_file (self->lesson))
    save (self, sf_lesson_get_file (self->lesson));
  else
    ask_where (self, save);
}

void
sf_lesson_keeper_save (SfLessonKeeper *self)
{
  self->proceed_once_saved = FALSE;
  save_in_place (self, save_to);
}

void
sf_lesson_keeper_save_as (SfLessonKeeper *self)
{
  self->proceed_once_saved = FALSE;
  ask_where (self, save_to);
}

static void
answered_cb (SfLessonKeeper *self, const char *response, GtkWindow *dialog)
{
  /* The dialog would use its parent after the answer has closed it. */
  gtk_window_set_transient_for (dialog, NULL);
  self->asking = FALSE;
  if (g_str_equal (response, "discard"))
    proceed (self);
  else if (g_str_equal (response, "save"))
    save_in_place (self, save_and_proceed);
}

static void
ask_to_save (SfLessonKeeper *self)
{
  g_autofree char *name = sf_lesson_dup_name (self->lesson);
  AdwMessageDialog *dialog;

  if (self->asking)
    return;

  self->asking = TRUE;
  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (self->window, _ ("Save Changes?"), NULL));
  /* Translators: %s is the title of a lesson. */
  adw_message_dialog_format_body (
      dialog, _ ("“%s” has changes that will be lost unless you save them."), name);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  sf_listen (dialog, "response", answered_cb, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sf_lesson_keeper_replace (SfLessonKeeper *self, SfDeck *deck, GFile *file)
{
  sf_worker_cancel (self->reader);
  set_next (self, deck, file);
  if (sf_lesson_is_modified (self->lesson))
    ask_to_save (self);
  else
    proceed (self);
}

static gboolean
close_request_cb (SfLessonKeeper *self)
{
  sf_worker_cancel (self->reader);
  if (sf_lesson_is_modified (self->lesson) && !self->may_close) {
    set_next (self, NULL, NULL);
    ask_to_save (self);
    return GDK_EVENT_STOP;
  }
  sf_autosave_discard (self->autosave);
  return GDK_EVENT_PROPAGATE;
}

/* Neither a deck nor an error means a position file. */
static gpointer
run_read (gpointer file, SfBudget *budget, GError **error)
{
  if (!sf_lesson_file_detect (file, budget->cancellable))
    return NULL;
  return sf_lesson_file_read (file, budget->cancellable, error);
}

static void
read_done (gpointer owner, gpointer file, gpointer deck, const GError *error)
{
  SfLessonKeeper *self = owner;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    sf_recent_lessons_set (self->settings, file, FALSE);

  if (error)
    sf_toast (self->window, error->message);
  else if (deck)
    sf_lesson_keeper_replace (self, deck, file);
  else
    g_signal_emit (self, signals[POSITION_FILE], 0, file);
}

void
sf_lesson_keeper_open (SfLessonKeeper *self, GFile *file)
{
  static const SfJob job = { run_read, g_object_unref, (GDestroyNotify) sf_deck_unref, read_done };

  g_clear_handle_id (&self->recovery_idle, g_source_remove);
  sf_worker_start (self->reader, &job, g_object_ref (file));
}

static void
start_recovery (gpointer data)
{
  SfLessonKeeper *self = data;

  self->recovery_idle = 0;
  sf_autosave_recover (self->autosave);
}

static void
searched_cb (SfLessonKeeper *self, gboolean recovered)
{
  if (recovered) {
    sf_toast (self->window, _ ("An unsaved lesson was recovered"));
    g_signal_emit (self, signals[RECOVERED], 0);
  }
}

static void
autosave_failed_cb (SfLessonKeeper *self, const GError *error)
{
  g_autofree char *text =
      /* Translators: %s is a sentence that gives the reason. */
      g_strdup_printf (_ ("Unsaved changes would not survive a crash. %s"), error->message);

  sf_toast (self->window, text);
}

static void
sf_lesson_keeper_finalize (GObject *object)
{
  SfLessonKeeper *self = SF_LESSON_KEEPER (object);

  g_clear_handle_id (&self->recovery_idle, g_source_remove);
  sf_worker_clear (&self->reader);
  set_next (self, NULL, NULL);
  g_object_unref (self->autosave);
  g_object_unref (self->lesson);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (sf_lesson_keeper_parent_class)->finalize (object);
}

static void
sf_lesson_keeper_class_init (SfLessonKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_lesson_keeper_finalize;

  signals[LOADED] = sf_signal_new (klass, "loaded");
  signals[RECOVERED] = sf_signal_new (klass, "recovered");
  signals[POSITION_FILE] = g_signal_new ("position-file", SF_TYPE_LESSON_KEEPER, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
sf_lesson_keeper_init (SfLessonKeeper *self)
{
  self->reader = sf_worker_new (self);
}

SfLessonKeeper *
sf_lesson_keeper_new (GtkWindow *window, SfLesson *lesson, GSettings *settings)
{
  SfLessonKeeper *self = g_object_new (SF_TYPE_LESSON_KEEPER, NULL);

  self->window = window;
  self->settings = g_object_ref (settings);
  self->lesson = g_object_ref (lesson);
  self->autosave = sf_autosave_new (lesson);
  /* By then it is known whether the window was opened for a file. */
  self->recovery_idle = g_idle_add_once (start_recovery, self);

  sf_listen (window, "close-request", close_request_cb, self);
  sf_listen (lesson, "saved", saved_cb, self);
  sf_listen (self->autosave, "searched", searched_cb, self);
  sf_listen (self->autosave, "failed", autosave_failed_cb, self);
  return self;
}
