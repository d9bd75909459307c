#pragma once

/* The game tree, whose nodes can be selected, folded and unfolded. Property: "session". */

#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_TREE_VIEW (sf_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (SfTreeView, sf_tree_view, SF, TREE_VIEW, SfCanvas)
