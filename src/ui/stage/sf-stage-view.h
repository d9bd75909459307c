#pragma once

/* The live stage. It takes presses and strokes, and gives a screen reader the words of each click.
 * Up and Down go through what can be pressed, and Return presses it. */

#include "ui/stage/sf-marker.h"

#define SF_TYPE_STAGE_VIEW (sf_stage_view_get_type ())
G_DECLARE_FINAL_TYPE (SfStageView, sf_stage_view, SF, STAGE_VIEW, GtkWidget)

SfStageView *sf_stage_view_new (SfPresentation *presentation, SfMarker *marker);
/* The view that the room sees gives the picture its shape. Any other only dims when it is blank. */
void sf_stage_view_set_public (SfStageView *self, gboolean is_public);
