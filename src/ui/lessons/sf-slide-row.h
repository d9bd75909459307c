#pragma once

/* A slide in a list: its number, its thumbnail and its whole title. */

#include "lessons/sf-lesson.h"

#include <gtk/gtk.h>

#define SF_TYPE_SLIDE_ROW (sf_slide_row_get_type ())
G_DECLARE_FINAL_TYPE (SfSlideRow, sf_slide_row, SF, SLIDE_ROW, GtkBox)

/* Makes `view` list the slides of `lesson`, with the current one selected and in sight. Selecting
 * another chooses it. In an upright list, slides are dragged to their places, and one from another
 * lesson is copied; a level one leaves the titles out. */
void sf_slide_rows_fill (GtkListView *view, SfLesson *lesson);
/* FALSE if no slide is current. */
gboolean sf_slide_rows_focus (GtkListView *view);
