#pragma once

/* Two panes that keep their shares of the room until the user drags the divider. It hides itself
 * when both are hidden. Properties: "start", "end", and "stacked" for one above the other. */

#include <gtk/gtk.h>

#define SF_TYPE_SPLIT (sf_split_get_type ())
G_DECLARE_FINAL_TYPE (SfSplit, sf_split, SF, SPLIT, GtkWidget)

/* With a share of 0, the upper of two stacked panes gets the height that it asks for. */
void sf_split_set_share (SfSplit *self, double start_share);
