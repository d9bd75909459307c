#pragma once

/* What the presenter points and draws with. All views of one stage share it. */

#include "stage/sf-presentation.h"

#include <gtk/gtk.h>

#define SF_TYPE_MARKER (sf_marker_get_type ())
G_DECLARE_FINAL_TYPE (SfMarker, sf_marker, SF, MARKER, GObject)

/* Properties: "pointer" and "pen", of which at most one is set. "changed": it looks different. */
SfMarker *sf_marker_new (SfPresentation *presentation);

gboolean sf_marker_is_in_hand (SfMarker *self);
gboolean sf_marker_is_pen (SfMarker *self);

/* Points are shares of the picture's width and height. NULL is outside the picture. */
void sf_marker_move (SfMarker *self, const SfPoint *to);
/* Between these, moving draws a stroke. */
void sf_marker_lower (SfMarker *self, SfPoint at);
void sf_marker_lift (SfMarker *self);

/* Draws the spotlight and the stroke that is under way over a picture at `place`. */
void sf_marker_snapshot (SfMarker *self, GtkWidget *widget, GtkSnapshot *snapshot, SfRect place);
