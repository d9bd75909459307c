#pragma once

/* The pane of the board, with the position's text and a die for random positions below it. That
 * strip is hidden in Play. Property: "session". */

#include "ui/canvas/sf-board-view.h"
#include "ui/widgets/sf-pane.h"

#define SF_TYPE_BOARD_CARD (sf_board_card_get_type ())
G_DECLARE_FINAL_TYPE (SfBoardCard, sf_board_card, SF, BOARD_CARD, SfPane)

SfBoardView *sf_board_card_get_board (SfBoardCard *self);
/* Does nothing while the strip is hidden. */
void sf_board_card_focus_editor (SfBoardCard *self);
void sf_board_card_roll (SfBoardCard *self);
