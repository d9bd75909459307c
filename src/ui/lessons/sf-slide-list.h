#pragma once

/* The sidebar of a lesson: its title, its slides, and the buttons that add and arrange them. */

#include "lessons/sf-lesson.h"

#include <adwaita.h>

#define SF_TYPE_SLIDE_LIST (sf_slide_list_get_type ())
G_DECLARE_FINAL_TYPE (SfSlideList, sf_slide_list, SF, SLIDE_LIST, AdwBin)

/* Its buttons use the "lesson" actions. The focus goes to the current slide, or else the title. */
SfSlideList *sf_slide_list_new (SfLesson *lesson);
