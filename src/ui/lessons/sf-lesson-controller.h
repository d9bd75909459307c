#pragma once

/* Opens, saves and closes the lesson of a window, and asks the user wherever work could be lost. */

#include "lessons/sf-lesson.h"

#include <adwaita.h>

#define SF_TYPE_LESSON_CONTROLLER (sf_lesson_controller_get_type ())
G_DECLARE_FINAL_TYPE (SfLessonController, sf_lesson_controller, SF, LESSON_CONTROLLER, GObject)

/* "loaded": another lesson has taken the place of the last one.
 * "recovered": one that a crash left behind has.
 * "position-file": the GFile that was to be opened is not a lesson. */
SfLessonController *sf_lesson_controller_new (GtkWindow *window, SfLesson *lesson,
                                              GSettings *settings);

/* Takes a lesson or a position file. */
void sf_lesson_controller_open (SfLessonController *self, GFile *file);
/* For a lesson without a file. */
void sf_lesson_controller_replace (SfLessonController *self, SfDeck *deck);

/* These ask for a file where they need one. */
void sf_lesson_controller_save (SfLessonController *self);
void sf_lesson_controller_save_as (SfLessonController *self);
