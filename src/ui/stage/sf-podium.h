#pragma once

/* What a window holds while its lesson is on the stage. A student has the stage above a bar. With
 * one screen, a presenter has the stage alone, and tools while the pointer moves; with two, also
 * the next click, private notes, a timer and all the slides. */

#include "stage/sf-presentation.h"

#include <gtk/gtk.h>

#define SF_TYPE_PODIUM (sf_podium_get_type ())
G_DECLARE_FINAL_TYPE (SfPodium, sf_podium, SF, PODIUM, GtkBox)

/* It gives `window` the "stage" actions, and takes it to the full screen and back. */
SfPodium *sf_podium_new (GtkWindow *window, SfLessonLink *link);

SfPresentation *sf_podium_get_presentation (SfPodium *self);
/* See sf_stage_tools_set_sequel(). */
void sf_podium_set_sequel (SfPodium *self, const char *title);
