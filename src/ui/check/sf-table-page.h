#pragma once

/* The side of Check for a table: its editor beside the position and the verdict. Property:
 * "session". */

#include "ui/check/sf-draft-editor.h"
#include "ui/editor/sf-board-card.h"

#define SF_TYPE_TABLE_PAGE (sf_table_page_get_type ())
G_DECLARE_FINAL_TYPE (SfTablePage, sf_table_page, SF, TABLE_PAGE, AdwBin)

SfDraftEditor *sf_table_page_get_editor (SfTablePage *self);
SfBoardCard *sf_table_page_get_board_card (SfTablePage *self);
