#pragma once

/* The panes, arranged for the session's mode. Property: "session". The state of its action
 * "workspace.enlarge" is the name of the pane that fills it, or "" for none. */

#include "ui/canvas/sf-board-view.h"

#define SF_TYPE_WORKSPACE (sf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (SfWorkspace, sf_workspace, SF, WORKSPACE, AdwBin)

SfBoardView *sf_workspace_get_board (SfWorkspace *self);
/* Lets the pane with the focus fill the workspace, or brings the others back. */
void sf_workspace_toggle_enlarged (SfWorkspace *self);
