#pragma once

/* Puts a window on the whole screen while its session is presented, and keeps that awake. Where
 * there is a second screen, the room gets a window of its own with the stage alone. */

#include "ui/stage/sf-marker.h"

#define SF_TYPE_SCREENS (sf_screens_get_type ())
G_DECLARE_FINAL_TYPE (SfScreens, sf_screens, SF, SCREENS, GObject)

/* Property: "swapped", to exchange the two screens. "changed": there is one more or one fewer. */
SfScreens *sf_screens_new (GtkWindow *window, SfPresentation *presentation, SfMarker *marker);
gboolean sf_screens_are_two (SfScreens *self);
