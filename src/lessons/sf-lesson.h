#pragma once

#include "lessons/sf-deck.h"

#define SF_TYPE_LESSON (sf_lesson_get_type ())
G_DECLARE_FINAL_TYPE (SfLesson, sf_lesson, SF, LESSON, GObject)

/* The lesson that a window has open, with its undo history and its file. It starts empty.
 *
 * "changed" says that some getter has a new answer. "slide-chosen" follows it when the current
 * slide is to be put on the screen. A save ends in "saved", whose GError is NULL if all went well.
 */
SfLesson *sf_lesson_new (void);

/* Starts over with `deck`, on no slide. `file` may be NULL. */
void sf_lesson_load (SfLesson *self, SfDeck *deck, GFile *file, gboolean modified);
/* Writes on the worker, after any earlier save. `file` becomes the lesson's once that succeeds. */
void sf_lesson_save (SfLesson *self, GFile *file);

SfDeck *sf_lesson_get_deck (SfLesson *self);
guint sf_lesson_get_n_slides (SfLesson *self);
GFile *sf_lesson_get_file (SfLesson *self);
gboolean sf_lesson_is_modified (SfLesson *self);
/* Whether it has neither a title, a slide nor a file. */
gboolean sf_lesson_is_blank (SfLesson *self);
/* Its title, or else the name of its file, or else "Untitled Lesson". */
char *sf_lesson_dup_name (SfLesson *self);

/* −1 and NULL while no slide is current. */
int sf_lesson_get_index (SfLesson *self);
SfSlide *sf_lesson_get_slide (SfLesson *self);
/* Does nothing if there is no such slide. */
void sf_lesson_choose (SfLesson *self, int index);

/* Edits. Typing in one field counts as one edit, and text past its limit is cut off. */
void sf_lesson_set_title (SfLesson *self, const char *title);
/* After the current slide, or at the end; it becomes current. FALSE if the lesson is full. */
gboolean sf_lesson_add_slide (SfLesson *self, const SfSlide *slide);
void sf_lesson_move_slide (SfLesson *self, guint from, guint to);
/* These need a current slide. An update keeps its title and its note. */
void sf_lesson_set_slide_title (SfLesson *self, const char *title);
void sf_lesson_set_slide_note (SfLesson *self, const char *note);
void sf_lesson_update_slide (SfLesson *self, const SfSlide *state);
void sf_lesson_delete_slide (SfLesson *self);

gboolean sf_lesson_can_undo (SfLesson *self);
gboolean sf_lesson_can_redo (SfLesson *self);
void sf_lesson_undo (SfLesson *self);
void sf_lesson_redo (SfLesson *self);
