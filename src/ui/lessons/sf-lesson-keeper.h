#pragma once

#include "lessons/sf-lesson.h"

#include <adwaita.h>

#define SF_TYPE_LESSON_KEEPER (sf_lesson_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SfLessonKeeper, sf_lesson_keeper, SF, LESSON_KEEPER, GObject)

/* Opens and saves the lesson of a window, and sees that no work is lost: it asks before unsaved
 * changes are replaced or the window closes, and brings them back after a crash.
 *
 * "loaded": another lesson has taken the place of the last one.
 * "recovered": one that a crash left behind has.
 * "position-file": the GFile that was to be opened is not a lesson. */
SfLessonKeeper *sf_lesson_keeper_new (GtkWindow *window, SfLesson *lesson, GSettings *settings);

/* Takes a lesson or a position file. */
void sf_lesson_keeper_open (SfLessonKeeper *self, GFile *file);
/* `file` may be NULL. */
void sf_lesson_keeper_replace (SfLessonKeeper *self, SfDeck *deck, GFile *file);

/* These ask for a file where they need one. */
void sf_lesson_keeper_save (SfLessonKeeper *self);
void sf_lesson_keeper_save_as (SfLessonKeeper *self);
