#include "lessons/sf-lesson.h"

#include "base/sf-signal.h"
#include "base/sf-worker.h"
#include "lessons/sf-lesson-file.h"

#include <glib/gi18n.h>

#define MAX_HISTORY 200

typedef enum {
  FIELD_NONE,
  FIELD_TITLE,
  FIELD_SLIDE_TITLE,
  FIELD_SLIDE_NOTE,
} Field;

typedef struct {
  SfDeck *deck;
  int index_before; /* the current slide on each side of the edit that made it */
  int index_after;
} Revision;

typedef struct {
  SfDeck *deck;
  GFile *file;
  guint generation;
} Save;

struct _SfLesson {
  GObject parent_instance;

  GArray *history; /* Revision; never empty */
  guint cursor;
  int index;
  Field typing; /* more text in this field joins the last edit */

  GFile *file;
  SfDeck *saved;    /* NULL if no revision is what the file holds */
  guint generation; /* counts loads, so that a late save leaves the next lesson alone */
  GQueue waiting;   /* Save */
  SfWorker *worker;
};

G_DEFINE_FINAL_TYPE (SfLesson, sf_lesson, G_TYPE_OBJECT)

enum {
  CHANGED,
  SLIDE_CHOSEN,
  SAVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static Revision *
get_revision (SfLesson *self)
{
  return &g_array_index (self->history, Revision, self->cursor);
}

SfDeck *
sf_lesson_get_deck (SfLesson *self)
{
  return get_revision (self)->deck;
}

guint
sf_lesson_get_n_slides (SfLesson *self)
{
  return sf_lesson_get_deck (self)->slides->len;
}

GFile *
sf_lesson_get_file (SfLesson *self)
{
  return self->file;
}

gboolean
sf_lesson_is_blank (SfLesson *self)
{
  return !self->file && sf_lesson_get_n_slides (self) == 0 && !*sf_lesson_get_deck (self)->title;
}

gboolean
sf_lesson_is_modified (SfLesson *self)
{
  return sf_lesson_get_deck (self) != self->saved && !sf_lesson_is_blank (self);
}

char *
sf_lesson_dup_name (SfLesson *self)
{
  const char *title = sf_lesson_get_deck (self)->title;
  g_autofree char *name = self->file ? g_file_get_basename (self->file) : NULL;

  if (*title || !name)
    return g_strdup (*title ? title : _ ("Untitled Lesson"));

  if (g_str_has_suffix (name, SF_LESSON_SUFFIX))
    *strrchr (name, '.') = '\0';
  return g_filename_display_name (name);
}

int
sf_lesson_get_index (SfLesson *self)
{
  return self->index;
}

SfSlide *
sf_lesson_get_slide (SfLesson *self)
{
  return self->index >= 0 ? sf_deck_get_slide (sf_lesson_get_deck (self), self->index) : NULL;
}

static void
settle (SfLesson *self, int index, gboolean show)
{
  self->index = index;
  self->typing = FIELD_NONE;
  g_signal_emit (self, signals[CHANGED], 0);
  if (show && index >= 0)
    g_signal_emit (self, signals[SLIDE_CHOSEN], 0);
}

void
sf_lesson_choose (SfLesson *self, int index)
{
  if (index >= 0 && (guint) index < sf_lesson_get_n_slides (self))
    settle (self, index, TRUE);
}

static void
mark_saved (SfLesson *self, SfDeck *deck, GFile *file)
{
  g_clear_pointer (&self->saved, sf_deck_unref);
  self->saved = deck ? sf_deck_ref (deck) : NULL;
  g_set_object (&self->file, file);
}

void
sf_lesson_load (SfLesson *self, SfDeck *deck, GFile *file, gboolean modified)
{
  Revision first = { sf_deck_ref (deck), -1, -1 };

  g_array_set_size (self->history, 0);
  g_array_append_val (self->history, first);
  self->cursor = 0;
  self->generation++;
  mark_saved (self, modified ? NULL : deck, file);
  settle (self, -1, FALSE);
}

/* Takes over `deck`. */
static void
commit (SfLesson *self, SfDeck *deck, int index, Field field)
{
  Revision revision = { deck, self->index, index };
  gboolean joins = field != FIELD_NONE && field == self->typing;

  g_array_set_size (self->history, self->cursor + (joins ? 0 : 1));
  g_array_append_val (self->history, revision);
  if (self->history->len > MAX_HISTORY)
    g_array_remove_index (self->history, 0);

  self->cursor = self->history->len - 1;
  self->index = index;
  self->typing = field;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
set_text (char **field, const char *text, glong max_length)
{
  g_free (*field);
  *field = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), max_length));
}

void
sf_lesson_set_title (SfLesson *self, const char *title)
{
  SfDeck *deck;

  if (g_str_equal (title, sf_lesson_get_deck (self)->title))
    return;

  deck = sf_deck_copy (sf_lesson_get_deck (self));
  set_text (&deck->title, title, SF_MAX_TITLE_LENGTH);
  commit (self, deck, self->index, FIELD_TITLE);
}

gboolean
sf_lesson_add_slide (SfLesson *self, const SfSlide *slide)
{
  int index = self->index >= 0 ? self->index + 1 : (int) sf_lesson_get_n_slides (self);
  SfDeck *deck;

  if (sf_lesson_get_n_slides (self) == SF_MAX_SLIDES)
    return FALSE;

  deck = sf_deck_copy (sf_lesson_get_deck (self));
  g_ptr_array_insert (deck->slides, index, sf_slide_copy (slide));
  commit (self, deck, index, FIELD_NONE);
  return TRUE;
}

void
sf_lesson_move_slide (SfLesson *self, guint from, guint to)
{
  SfDeck *deck;
  guint index;

  if (from == to || MAX (from, to) >= sf_lesson_get_n_slides (self))
    return;

  deck = sf_deck_copy (sf_lesson_get_deck (self));
  g_ptr_array_insert (deck->slides, (int) to, g_ptr_array_steal_index (deck->slides, from));
  commit (self, deck,
          g_ptr_array_find (deck->slides, sf_lesson_get_slide (self), &index) ? (int) index : -1,
          FIELD_NONE);
}

static void
replace_slide (SfLesson *self, const SfSlide *state, const char *title, const char *note,
               Field field)
{
  SfDeck *deck = sf_deck_copy (sf_lesson_get_deck (self));
  SfSlide *slide = sf_slide_copy (state);

  set_text (&slide->title, title, SF_MAX_TITLE_LENGTH);
  set_text (&slide->note, note, SF_MAX_NOTE_LENGTH);
  g_ptr_array_remove_index (deck->slides, self->index);
  g_ptr_array_insert (deck->slides, self->index, slide);
  commit (self, deck, self->index, field);
}

void
sf_lesson_set_slide_title (SfLesson *self, const char *title)
{
  const SfSlide *slide = sf_lesson_get_slide (self);

  if (slide && !g_str_equal (title, slide->title))
    replace_slide (self, slide, title, slide->note, FIELD_SLIDE_TITLE);
}

void
sf_lesson_set_slide_note (SfLesson *self, const char *note)
{
  const SfSlide *slide = sf_lesson_get_slide (self);

  if (slide && !g_str_equal (note, slide->note))
    replace_slide (self, slide, slide->title, note, FIELD_SLIDE_NOTE);
}

void
sf_lesson_update_slide (SfLesson *self, const SfSlide *state)
{
  const SfSlide *slide = sf_lesson_get_slide (self);

  if (slide)
    replace_slide (self, state, slide->title, slide->note, FIELD_NONE);
}

void
sf_lesson_delete_slide (SfLesson *self)
{
  SfDeck *deck;

  if (self->index < 0)
    return;

  deck = sf_deck_copy (sf_lesson_get_deck (self));
  g_ptr_array_remove_index (deck->slides, self->index);
  commit (self, deck, MIN (self->index, (int) deck->slides->len - 1), FIELD_NONE);
  if (self->index >= 0)
    g_signal_emit (self, signals[SLIDE_CHOSEN], 0);
}

gboolean
sf_lesson_can_undo (SfLesson *self)
{
  return self->cursor > 0;
}

gboolean
sf_lesson_can_redo (SfLesson *self)
{
  return self->cursor + 1 < self->history->len;
}

void
sf_lesson_undo (SfLesson *self)
{
  int index = get_revision (self)->index_before;

  if (sf_lesson_can_undo (self)) {
    self->cursor--;
    settle (self, index, TRUE);
  }
}

void
sf_lesson_redo (SfLesson *self)
{
  if (sf_lesson_can_redo (self)) {
    self->cursor++;
    settle (self, get_revision (self)->index_after, TRUE);
  }
}

static void
save_free (gpointer data)
{
  Save *save = data;

  sf_deck_unref (save->deck);
  g_object_unref (save->file);
  g_free (save);
}

/* It ignores the budget: a save that was asked for goes on even if the lesson is closed. */
static gpointer
run_save (gpointer input, SfBudget *budget, GError **error)
{
  Save *save = input;

  return sf_lesson_file_write (save->file, save->deck, NULL, error) ? save : NULL;
}

static void start_next_save (SfLesson *self);

static void
save_done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  g_autoptr (SfLesson) self = g_object_ref (owner);
  Save *save = input;

  start_next_save (self);
  if (!error && save->generation == self->generation) {
    mark_saved (self, save->deck, save->file);
    g_signal_emit (self, signals[CHANGED], 0);
  }
  g_signal_emit (self, signals[SAVED], 0, error);
}

static void
start_next_save (SfLesson *self)
{
  static const SfJob job = { run_save, save_free, NULL, save_done };

  if (!sf_worker_is_busy (self->worker) && self->waiting.length > 0)
    sf_worker_start (self->worker, &job, g_queue_pop_head (&self->waiting));
}

void
sf_lesson_save (SfLesson *self, GFile *file)
{
  Save *save = g_new (Save, 1);

  *save = (Save){ sf_deck_ref (sf_lesson_get_deck (self)), g_object_ref (file), self->generation };
  self->typing = FIELD_NONE;
  g_queue_push_tail (&self->waiting, save);
  start_next_save (self);
}

static void
clear_revision (gpointer data)
{
  sf_deck_unref (((Revision *) data)->deck);
}

static void
sf_lesson_finalize (GObject *object)
{
  SfLesson *self = SF_LESSON (object);

  sf_worker_clear (&self->worker);
  g_queue_clear_full (&self->waiting, save_free);
  mark_saved (self, NULL, NULL);
  g_array_unref (self->history);

  G_OBJECT_CLASS (sf_lesson_parent_class)->finalize (object);
}

static void
sf_lesson_class_init (SfLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_lesson_finalize;

  signals[CHANGED] = sf_signal_new (klass, "changed");
  signals[SLIDE_CHOSEN] = sf_signal_new (klass, "slide-chosen");
  signals[SAVED] = g_signal_new ("saved", SF_TYPE_LESSON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
sf_lesson_init (SfLesson *self)
{
  g_autoptr (SfDeck) deck = sf_deck_new ("");

  self->history = g_array_new (FALSE, FALSE, sizeof (Revision));
  g_array_set_clear_func (self->history, clear_revision);
  self->worker = sf_worker_new (self);
  sf_lesson_load (self, deck, NULL, FALSE);
}

SfLesson *
sf_lesson_new (void)
{
  return g_object_new (SF_TYPE_LESSON, NULL);
}
