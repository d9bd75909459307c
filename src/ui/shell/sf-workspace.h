#pragma once

/* The panes, arranged for the session's mode. Property: "session".
 *
 * The board's card stands beside one slot, above three more and a bar. A table in the source says
 * which widget goes into which slot in which modes. A slot or a row with nothing in it gives its
 * room to the others, and an enlarged SfPane takes it all. */

#include "ui/check/sf-check-pane.h"
#include "ui/editor/sf-board-card.h"

#define SF_TYPE_WORKSPACE (sf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (SfWorkspace, sf_workspace, SF, WORKSPACE, AdwBin)

SfBoardCard *sf_workspace_get_board_card (SfWorkspace *self);
/* NULL outside Check. */
SfCheckPane *sf_workspace_get_check_pane (SfWorkspace *self);
/* Returns the board, which no enlarged pane hides any longer. */
SfBoardCanvas *sf_workspace_reveal_board (SfWorkspace *self);
/* Lets the pane with the focus fill the workspace, or brings the others back. */
void sf_workspace_toggle_enlarged (SfWorkspace *self);
/* FALSE if no pane filled the workspace. */
gboolean sf_workspace_restore_panes (SfWorkspace *self);
