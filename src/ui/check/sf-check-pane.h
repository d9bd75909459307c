#pragma once

/* Check: the page for a program or that for a table, each made when it is first shown. Property:
 * "session". */

#include "ui/check/sf-draft-editor.h"
#include "ui/editor/sf-board-card.h"

#define SF_TYPE_CHECK_PANE (sf_check_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfCheckPane, sf_check_pane, SF, CHECK_PANE, SfPane)

/* That of the page on show. */
SfDraftEditor *sf_check_pane_get_editor (SfCheckPane *self);
SfBoardCard *sf_check_pane_get_board_card (SfCheckPane *self);
void sf_check_pane_cancel (SfCheckPane *self);
