#pragma once

/* Puts the list of slides beside a window's content and the current slide's fields below it, or the
 * stage in its place while the lesson is studied or presented. */

#include "lessons/sf-lesson-link.h"

#include <adwaita.h>

#define SF_TYPE_LESSON_PANE (sf_lesson_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfLessonPane, sf_lesson_pane, SF, LESSON_PANE, AdwBin)

/* It gives `window` its title, the "lesson" actions and their keys. */
SfLessonPane *sf_lesson_pane_new (GtkWindow *window, SfSession *session, GSettings *settings,
                                  GtkWidget *content);

/* A label for the header bar, with the lesson's name and a dot if it has unsaved changes. */
GtkWidget *sf_lesson_pane_new_caption (SfLessonPane *self);

SfLesson *sf_lesson_pane_get_lesson (SfLessonPane *self);
SfLessonLink *sf_lesson_pane_get_link (SfLessonPane *self);
/* Takes a lesson or a position file. */
void sf_lesson_pane_open (SfLessonPane *self, GFile *file);
