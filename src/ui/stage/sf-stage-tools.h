#pragma once

/* The bar of buttons for a stage: a presenter's tools, or a student's way on. */

#include "stage/sf-presentation.h"

#include <gtk/gtk.h>

#define SF_TYPE_STAGE_TOOLS (sf_stage_tools_get_type ())
G_DECLARE_FINAL_TYPE (SfStageTools, sf_stage_tools, SF, STAGE_TOOLS, GtkBox)

/* Its buttons use the "stage" and "lesson" actions. */
SfStageTools *sf_stage_tools_new (SfPresentation *presentation);
/* The title of the lesson that a student is led to after this one; NULL for none. */
void sf_stage_tools_set_sequel (SfStageTools *self, const char *title);

/* "3 of 6". */
char *sf_describe_slide_number (SfLesson *lesson);
