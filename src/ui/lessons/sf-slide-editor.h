#pragma once

/* The fields for what a slide has beyond the window: its words, its views and questions on the
 * stage, and the steps at which the clicker stops. */

#include "lessons/sf-lesson-link.h"

#include <gtk/gtk.h>

#define SF_TYPE_SLIDE_EDITOR (sf_slide_editor_get_type ())
G_DECLARE_FINAL_TYPE (SfSlideEditor, sf_slide_editor, SF, SLIDE_EDITOR, GtkBox)

SfSlideEditor *sf_slide_editor_new (SfLessonLink *link);
void sf_slide_editor_focus_title (SfSlideEditor *self);
