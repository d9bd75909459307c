#include "lessons/sf-lesson.h"

#include "base/sf-signal.h"
#include "base/sf-undo-stack.h"
#include "base/sf-worker.h"
#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-text.h"
#include "lessons/sf-slide-item.h"

#include <glib/gi18n.h>

#define MAX_REVISIONS 200

typedef enum {
  PROP_TITLE = 1,
  PROP_SLIDE_TITLE,
  PROP_SLIDE_NOTE,
  PROP_SLIDE_PRIVATE_NOTE,
  N_PROPS,
} Property;

/* Stands for a field in which the rest of a slide is typed. */
#define WHOLE_SLIDE N_PROPS

enum {
  CHANGED,
  SLIDE_CHOSEN,
  REFUSED,
  N_SIGNALS,
};

typedef struct {
  SfDeck *deck;
  int index_before; /* the current slide on each side of the edit that made it */
  int index_after;
} Revision;

struct _SfLesson {
  GObject parent_instance;

  SfUndoStack *revisions;
  int index;
  Property typing; /* more typing here joins the last edit; 0 for nowhere */
  guint generation;
  SfWorker *measurer;

  GListStore *slides;
  char *notified[N_PROPS];

  GFile *file;
  char *etag;
  SfDeck *saved;
  gboolean file_changed;
};

G_DEFINE_FINAL_TYPE (SfLesson, sf_lesson, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
revision_free (gpointer revision)
{
  sf_deck_unref (((Revision *) revision)->deck);
  g_free (revision);
}

static Revision *
get_revision (SfLesson *self)
{
  return sf_undo_stack_get_current (self->revisions);
}

SfDeck *
sf_lesson_get_deck (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  return get_revision (self)->deck;
}

GListModel *
sf_lesson_get_slides (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  return G_LIST_MODEL (self->slides);
}

guint
sf_lesson_get_n_slides (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), 0);

  return sf_lesson_get_deck (self)->slides->len;
}

int
sf_lesson_get_index (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), -1);

  return self->index;
}

SfSlide *
sf_lesson_get_slide (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  return self->index >= 0 ? sf_deck_get_slide (sf_lesson_get_deck (self), self->index) : NULL;
}

guint
sf_lesson_get_generation (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), 0);

  return self->generation;
}

GFile *
sf_lesson_get_file (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  return self->file;
}

const char *
sf_lesson_get_etag (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  return self->etag;
}

SfDeck *
sf_lesson_get_saved_deck (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  return self->saved;
}

gboolean
sf_lesson_is_blank (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), TRUE);

  return !self->file && sf_lesson_get_n_slides (self) == 0 && !*sf_lesson_get_deck (self)->title;
}

gboolean
sf_lesson_is_modified (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), FALSE);

  return (sf_lesson_get_deck (self) != self->saved || self->file_changed) &&
         !sf_lesson_is_blank (self);
}

char *
sf_lesson_dup_name (SfLesson *self)
{
  const char *title;

  g_return_val_if_fail (SF_IS_LESSON (self), NULL);

  title = sf_lesson_get_deck (self)->title;
  if (*title || !self->file)
    return g_strdup (*title ? title : _ ("Untitled Lesson"));
  return sf_lesson_file_dup_stem (self->file);
}

static char **
find_text (SfSlide *slide, Property property)
{
  if (property == PROP_SLIDE_TITLE)
    return &slide->title;
  return property == PROP_SLIDE_NOTE ? &slide->note : &slide->private_note;
}

static const char *
get_text (SfLesson *self, Property property)
{
  SfSlide *slide = sf_lesson_get_slide (self);

  if (property == PROP_TITLE)
    return sf_lesson_get_deck (self)->title;
  return slide ? *find_text (slide, property) : "";
}

/* Moves to the slide at `index` of the current revision, and tells the views. */
static void
announce (SfLesson *self, int index, gboolean show_slide)
{
  self->index = index;
  sf_slide_items_update (self->slides, sf_lesson_get_deck (self)->slides);
  for (Property property = PROP_TITLE; property < N_PROPS; property++) {
    if (g_strcmp0 (self->notified[property], get_text (self, property)) != 0) {
      g_free (self->notified[property]);
      self->notified[property] = g_strdup (get_text (self, property));
      g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
    }
  }
  g_signal_emit (self, signals[CHANGED], 0);
  if (show_slide && index >= 0) {
    self->typing = 0;
    g_signal_emit (self, signals[SLIDE_CHOSEN], 0);
  }
}

/* Takes over `deck`. */
static void
record (SfLesson *self, SfDeck *deck, int index, Property typing)
{
  Revision *revision = g_memdup2 (&(Revision){ deck, self->index, index }, sizeof (Revision));

  if (typing != 0 && typing == self->typing)
    sf_undo_stack_amend (self->revisions, revision, 1);
  else
    sf_undo_stack_push (self->revisions, revision, 1);
  self->typing = typing;
}

static void
set_saved (SfLesson *self, SfDeck *deck, GFile *file, const char *etag)
{
  g_autoptr (SfDeck) old_deck = self->saved;
  g_autofree char *old_etag = self->etag;

  self->saved = deck ? sf_deck_ref (deck) : NULL;
  self->etag = g_strdup (etag);
  self->file_changed = FALSE;
  g_set_object (&self->file, file);
}

void
sf_lesson_mark_saved (SfLesson *self, SfDeck *deck, GFile *file, const char *etag)
{
  g_return_if_fail (SF_IS_LESSON (self));

  set_saved (self, deck, file, etag);
  announce (self, self->index, FALSE);
}

void
sf_lesson_mark_file_changed (SfLesson *self)
{
  g_return_if_fail (SF_IS_LESSON (self));

  self->file_changed = TRUE;
  announce (self, self->index, FALSE);
}

void
sf_lesson_load (SfLesson *self, SfDeck *deck, GFile *file, const char *etag, gboolean modified)
{
  g_return_if_fail (SF_IS_LESSON (self));

  self->generation++;
  sf_worker_cancel (self->measurer);
  set_saved (self, modified ? NULL : deck, file, etag);
  sf_deck_ref (deck);
  sf_undo_stack_clear (self->revisions);
  record (self, deck, -1, 0);
  announce (self, -1, FALSE);
}

void
sf_lesson_choose (SfLesson *self, int index)
{
  g_return_if_fail (SF_IS_LESSON (self));

  if (index >= 0 && (guint) index < sf_lesson_get_n_slides (self))
    announce (self, index, TRUE);
}

/* Takes over `deck`. The current slide stays current; if it is gone, the one in its place is. */
static void
rearrange (SfLesson *self, SfDeck *deck)
{
  guint found;
  gboolean kept = g_ptr_array_find (deck->slides, sf_lesson_get_slide (self), &found);
  int index = kept ? (int) found : MIN (self->index, (int) deck->slides->len - 1);

  record (self, deck, index, 0);
  announce (self, index, !kept);
}

void
sf_lesson_replace_deck (SfLesson *self, SfDeck *deck)
{
  g_return_if_fail (SF_IS_LESSON (self));

  rearrange (self, sf_deck_ref (deck));
}

void
sf_lesson_move_slide (SfLesson *self, guint from, guint to)
{
  SfDeck *deck;

  g_return_if_fail (SF_IS_LESSON (self));

  if (from == to || MAX (from, to) >= sf_lesson_get_n_slides (self))
    return;
  deck = sf_deck_copy (sf_lesson_get_deck (self));
  g_ptr_array_insert (deck->slides, (int) to, g_ptr_array_steal_index (deck->slides, from));
  rearrange (self, deck);
}

void
sf_lesson_delete_slide (SfLesson *self)
{
  SfDeck *deck;

  g_return_if_fail (SF_IS_LESSON (self));

  if (self->index < 0)
    return;
  deck = sf_deck_copy (sf_lesson_get_deck (self));
  g_ptr_array_remove_index (deck->slides, self->index);
  rearrange (self, deck);
}

/* A copy of the deck, with a copy of `slide` in place of the current one. */
static SfDeck *
with_slide (SfLesson *self, const SfSlide *slide)
{
  SfDeck *deck = sf_deck_copy (sf_lesson_get_deck (self));

  g_ptr_array_remove_index (deck->slides, self->index);
  g_ptr_array_insert (deck->slides, self->index, sf_slide_copy (slide));
  return deck;
}

/* Slides to add. */
typedef struct {
  GPtrArray *slides;
  SfDeck *base; /* the revision that `deck` was made from */
  SfDeck *deck;
  int index;
} Proposal;

static void
proposal_free (gpointer data)
{
  Proposal *proposal = data;

  g_ptr_array_unref (proposal->slides);
  sf_deck_unref (proposal->base);
  sf_deck_unref (proposal->deck);
  g_free (proposal);
}

static gboolean propose (SfLesson *self, GPtrArray *slides);

static gpointer
run_measure (gpointer proposal, SfBudget *budget, GError **error)
{
  return sf_lesson_text_check_size (((Proposal *) proposal)->deck, error) ? proposal : NULL;
}

static void
conclude (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfLesson *self = owner;
  const Proposal *proposal = input;

  if (error) {
    g_signal_emit (self, signals[REFUSED], 0, error);
  } else if (proposal->base == sf_lesson_get_deck (self)) {
    record (self, sf_deck_ref (proposal->deck), proposal->index, 0);
    announce (self, proposal->index, TRUE);
  } else {
    propose (self, proposal->slides); /* it was edited meanwhile */
  }
}

static gboolean
propose (SfLesson *self, GPtrArray *slides)
{
  static const SfJob job = { run_measure, proposal_free, NULL, conclude };
  SfDeck *base = sf_lesson_get_deck (self);
  Proposal *proposal = g_new (Proposal, 1);
  g_autoptr (GError) error = NULL;

  *proposal = (Proposal){ g_ptr_array_ref (slides), sf_deck_ref (base), sf_deck_copy (base),
                          self->index >= 0 ? self->index + 1 : (int) base->slides->len };
  for (guint i = 0; i < slides->len && !error; i++) {
    g_ptr_array_insert (proposal->deck->slides, proposal->index + (int) i,
                        sf_slide_copy (slides->pdata[i]));
    sf_lesson_text_check_slide (proposal->deck, proposal->index + i, &error);
  }

  if (!error && !sf_lesson_text_is_small (proposal->deck)) {
    sf_worker_enqueue (self->measurer, &job, proposal);
    return FALSE;
  }
  conclude (self, proposal, NULL, error);
  proposal_free (proposal);
  return error == NULL;
}

gboolean
sf_lesson_add_slides (SfLesson *self, const SfDeck *deck)
{
  g_return_val_if_fail (SF_IS_LESSON (self), FALSE);

  return deck->slides->len > 0 && propose (self, deck->slides);
}

gboolean
sf_lesson_add_slide (SfLesson *self, const SfSlide *slide)
{
  g_autoptr (SfDeck) deck = sf_deck_new ("");

  g_ptr_array_add (deck->slides, sf_slide_copy (slide));
  return sf_lesson_add_slides (self, deck);
}

static gboolean
has_positions_of (const SfDeck *deck, const SfDeck *other)
{
  for (guint i = 0; i < MIN (deck->slides->len, other->slides->len); i++) {
    if (sf_deck_get_slide (deck, i)->problem.position !=
        sf_deck_get_slide (other, i)->problem.position)
      return FALSE;
  }
  return deck->slides->len == other->slides->len;
}

static gpointer
run_check (gpointer deck, SfBudget *budget, GError **error)
{
  return sf_lesson_text_check_size (deck, error) ? deck : NULL;
}

static void
checked (gpointer self, gpointer deck, gpointer output, const GError *error)
{
  if (error)
    g_signal_emit (self, signals[REFUSED], 0, error);
  /* Or the lesson could not be saved. */
  while (error && sf_lesson_can_undo (self) && has_positions_of (sf_lesson_get_deck (self), deck))
    sf_lesson_undo (self);
}

/* The window already shows the change, so it is taken at once and measured afterwards. */
gboolean
sf_lesson_update_slide (SfLesson *self, const SfSlide *slide)
{
  static const SfJob job = { run_check, (GDestroyNotify) sf_deck_unref, NULL, checked };
  g_autoptr (GError) error = NULL;
  g_autoptr (SfDeck) deck = NULL;

  g_return_val_if_fail (SF_IS_LESSON (self) && self->index >= 0, FALSE);

  deck = with_slide (self, slide);
  if (!sf_lesson_text_check_slide (deck, self->index, &error)) {
    g_signal_emit (self, signals[REFUSED], 0, error);
    return FALSE;
  }
  if (slide->problem.position != sf_lesson_get_slide (self)->problem.position &&
      !sf_lesson_text_is_small (deck))
    sf_worker_enqueue (self->measurer, &job, sf_deck_ref (deck));
  record (self, g_steal_pointer (&deck), self->index, WHOLE_SLIDE);
  announce (self, self->index, FALSE);
  return TRUE;
}

/* Whether one character was typed or erased. A paste or a cut is undone by itself. */
static gboolean
is_keystroke (const char *before, const char *after)
{
  const char *longer = strlen (before) > strlen (after) ? before : after;
  const char *shorter = longer == before ? after : before;

  while (*shorter && g_utf8_get_char (shorter) == g_utf8_get_char (longer)) {
    shorter = g_utf8_next_char (shorter);
    longer = g_utf8_next_char (longer);
  }
  return *longer && g_str_equal (g_utf8_next_char (longer), shorter);
}

static void
set_text (SfLesson *self, Property property, const char *text)
{
  const char *old = get_text (self, property);
  glong limit = property >= PROP_SLIDE_NOTE ? SF_MAX_NOTE_LENGTH : SF_MAX_TITLE_LENGTH;
  SfDeck *deck;

  if (g_str_equal (text, old) || g_utf8_strlen (text, -1) > limit ||
      (property != PROP_TITLE && self->index < 0))
    return;

  if (property == PROP_TITLE) {
    deck = sf_deck_copy (sf_lesson_get_deck (self));
    g_free (deck->title);
    deck->title = g_strdup (text);
  } else {
    SfSlide slide = *sf_lesson_get_slide (self);

    *find_text (&slide, property) = (char *) text;
    deck = with_slide (self, &slide);
  }
  record (self, deck, self->index, is_keystroke (old, text) ? property : 0);
  announce (self, self->index, FALSE);
}

void
sf_lesson_end_typing (SfLesson *self)
{
  g_return_if_fail (SF_IS_LESSON (self));

  self->typing = 0;
}

gboolean
sf_lesson_can_undo (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), FALSE);

  return sf_undo_stack_can_undo (self->revisions);
}

gboolean
sf_lesson_can_redo (SfLesson *self)
{
  g_return_val_if_fail (SF_IS_LESSON (self), FALSE);

  return sf_undo_stack_can_redo (self->revisions);
}

void
sf_lesson_undo (SfLesson *self)
{
  int index;

  g_return_if_fail (SF_IS_LESSON (self));

  index = get_revision (self)->index_before;
  self->typing = 0;
  if (sf_undo_stack_undo (self->revisions))
    announce (self, index, TRUE);
}

void
sf_lesson_redo (SfLesson *self)
{
  g_return_if_fail (SF_IS_LESSON (self));

  if (sf_undo_stack_redo (self->revisions))
    announce (self, get_revision (self)->index_after, TRUE);
}

static void
sf_lesson_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, get_text (SF_LESSON (object), id));
}

static void
sf_lesson_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_text (SF_LESSON (object), id, g_value_get_string (value));
}

static void
sf_lesson_finalize (GObject *object)
{
  SfLesson *self = SF_LESSON (object);

  sf_worker_clear (&self->measurer);
  set_saved (self, NULL, NULL, NULL);
  sf_undo_stack_free (self->revisions);
  g_object_unref (self->slides);
  for (Property property = PROP_TITLE; property < N_PROPS; property++)
    g_free (self->notified[property]);

  G_OBJECT_CLASS (sf_lesson_parent_class)->finalize (object);
}

static void
sf_lesson_class_init (SfLessonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sf_lesson_get_property;
  object_class->set_property = sf_lesson_set_property;
  object_class->finalize = sf_lesson_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", SF_PARAM_READWRITE);
  properties[PROP_SLIDE_TITLE] =
      g_param_spec_string ("slide-title", NULL, NULL, "", SF_PARAM_READWRITE);
  properties[PROP_SLIDE_NOTE] =
      g_param_spec_string ("slide-note", NULL, NULL, "", SF_PARAM_READWRITE);
  properties[PROP_SLIDE_PRIVATE_NOTE] =
      g_param_spec_string ("slide-private-note", NULL, NULL, "", SF_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = sf_signal_new (klass, "changed");
  signals[SLIDE_CHOSEN] = sf_signal_new (klass, "slide-chosen");
  signals[REFUSED] = sf_signal_new_with (klass, "refused", G_TYPE_ERROR);
}

static void
sf_lesson_init (SfLesson *self)
{
  g_autoptr (SfDeck) deck = sf_deck_new ("");

  self->revisions = sf_undo_stack_new (revision_free, MAX_REVISIONS);
  self->slides = g_list_store_new (SF_TYPE_SLIDE_ITEM);
  self->measurer = sf_worker_new (self);
  sf_lesson_load (self, deck, NULL, NULL, FALSE);
}

SfLesson *
sf_lesson_new (void)
{
  return g_object_new (SF_TYPE_LESSON, NULL);
}
