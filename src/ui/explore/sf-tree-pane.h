#pragma once

/* The game tree, or the call tree, with its tools and its legend. */

#include "session/sf-session.h"
#include "ui/widgets/sf-pane.h"

#define SF_TYPE_TREE_PANE (sf_tree_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfTreePane, sf_tree_pane, SF, TREE_PANE, SfPane)

GtkWidget *sf_tree_pane_new (SfSession *session);
GtkWidget *sf_tree_pane_new_for_calls (SfSession *session);
