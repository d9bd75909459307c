#pragma once

/* The title, the note and the number of the current slide. It hides while there is none. */

#include "lessons/sf-lesson.h"

#include <adwaita.h>

#define SF_TYPE_SLIDE_STRIP (sf_slide_strip_get_type ())
G_DECLARE_FINAL_TYPE (SfSlideStrip, sf_slide_strip, SF, SLIDE_STRIP, AdwBin)

GtkWidget *sf_slide_strip_new (SfLesson *lesson);
