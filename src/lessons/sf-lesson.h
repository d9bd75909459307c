#pragma once

/* The lesson that a window has open: its slides, the current one, its undo stack and which
 * revision its file holds. */

#include "lessons/sf-deck.h"

#define SF_TYPE_LESSON (sf_lesson_get_type ())
G_DECLARE_FINAL_TYPE (SfLesson, sf_lesson, SF, LESSON, GObject)

/* It starts empty. The properties "title", "slide-title", "slide-note" and "slide-private-note" are
 * for text fields to bind to. Setting one is an edit, unless the text is past its limit; a run of
 * typing is undone as one edit.
 *
 * "changed": some getter has a new answer.
 * "slide-chosen": follows it when the current slide is to be put on the screen.
 * "refused": a slide was not taken, as the lesson could not be saved with it. Brings a GError. */
SfLesson *sf_lesson_new (void);

/* Starts over with `deck`, on no slide. `file` and its entity tag may be NULL. */
void sf_lesson_load (SfLesson *self, SfDeck *deck, GFile *file, const char *etag,
                     gboolean modified);
/* Differs after each load, so that a late job can leave the next lesson alone. */
guint sf_lesson_get_generation (SfLesson *self);

SfDeck *sf_lesson_get_deck (SfLesson *self);
/* Of SfSlideItem. */
GListModel *sf_lesson_get_slides (SfLesson *self);
guint sf_lesson_get_n_slides (SfLesson *self);
/* Whether it has neither a title, a slide nor a file. */
gboolean sf_lesson_is_blank (SfLesson *self);
/* Its title, or else the name of its file, or else "Untitled Lesson". */
char *sf_lesson_dup_name (SfLesson *self);

/* −1 and NULL while no slide is current. */
int sf_lesson_get_index (SfLesson *self);
SfSlide *sf_lesson_get_slide (SfLesson *self);
/* Does nothing if there is no such slide. */
void sf_lesson_choose (SfLesson *self, int index);

/* Copies go after the current slide, or at the end, and the first is chosen. FALSE if they are
 * refused, or are so large that they must first be measured on a thread. */
gboolean sf_lesson_add_slide (SfLesson *self, const SfSlide *slide);
gboolean sf_lesson_add_slides (SfLesson *self, const SfDeck *deck);
/* Puts a copy in place of the current slide. Like typing, a run of these is undone as one edit. */
gboolean sf_lesson_update_slide (SfLesson *self, const SfSlide *slide);
void sf_lesson_move_slide (SfLesson *self, guint from, guint to);
void sf_lesson_delete_slide (SfLesson *self);
/* One edit that changes everything. */
void sf_lesson_replace_deck (SfLesson *self, SfDeck *deck);
/* Makes more typing a new edit, so that undo can return to this revision. */
void sf_lesson_end_typing (SfLesson *self);

gboolean sf_lesson_can_undo (SfLesson *self);
gboolean sf_lesson_can_redo (SfLesson *self);
void sf_lesson_undo (SfLesson *self);
void sf_lesson_redo (SfLesson *self);

/* The file, and the entity tag and the revision that it had when it was last read or written.
 * Each may be NULL. */
GFile *sf_lesson_get_file (SfLesson *self);
const char *sf_lesson_get_etag (SfLesson *self);
SfDeck *sf_lesson_get_saved_deck (SfLesson *self);
void sf_lesson_mark_saved (SfLesson *self, SfDeck *deck, GFile *file, const char *etag);
/* For when the file no longer holds the saved revision. */
void sf_lesson_mark_file_changed (SfLesson *self);
/* Whether closing it would lose anything. */
gboolean sf_lesson_is_modified (SfLesson *self);
