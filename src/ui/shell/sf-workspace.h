#pragma once

/* The panes, arranged for the session's mode. Property: "enlarged", the name of the pane that
 * fills it, or "" for none. */

#include "session/sf-session.h"

#include <adwaita.h>

#define SF_TYPE_WORKSPACE (sf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (SfWorkspace, sf_workspace, SF, WORKSPACE, AdwBin)

GtkWidget *sf_workspace_new (SfSession *session);

void sf_workspace_ask_index (SfWorkspace *self);
void sf_workspace_focus_board (SfWorkspace *self);
/* Lets the pane with the focus fill the workspace, or brings the others back. */
void sf_workspace_toggle_enlarged (SfWorkspace *self);
