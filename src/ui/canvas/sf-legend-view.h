#pragma once

/* The legend under a tree. */

#include "engine/sf-tree.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_LEGEND_VIEW (sf_legend_view_get_type ())
G_DECLARE_FINAL_TYPE (SfLegendView, sf_legend_view, SF, LEGEND_VIEW, SfCanvas)

/* `tree` may be NULL. */
void sf_legend_view_show_tree (SfLegendView *self, SfTree *tree);
void sf_legend_view_show_calls (SfLegendView *self);
