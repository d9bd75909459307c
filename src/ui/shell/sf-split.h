#pragma once

/* Two panes side by side, which keep their shares of the width until the user drags the divider.
 * It hides itself when both are hidden. Properties: "start" and "end". */

#include <gtk/gtk.h>

#define SF_TYPE_SPLIT (sf_split_get_type ())
G_DECLARE_FINAL_TYPE (SfSplit, sf_split, SF, SPLIT, GtkWidget)

void sf_split_set_share (SfSplit *self, double start_share);
