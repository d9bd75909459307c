#pragma once

/* The game tree, or the call tree, with its tools and its legend. Property: "session". */

#include "ui/widgets/sf-pane.h"

#define SF_TYPE_TREE_PANE (sf_tree_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfTreePane, sf_tree_pane, SF, TREE_PANE, SfPane)

/* Call it once, after the session is set. */
void sf_tree_pane_choose_tree (SfTreePane *self, gboolean of_calls);
