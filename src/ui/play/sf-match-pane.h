#pragma once

/* A match as it is played: the board between the two sides with their scores, and whose turn it is.
 * Property: "session". */

#include "ui/canvas/sf-board-canvas.h"
#include "ui/widgets/sf-pane.h"

#define SF_TYPE_MATCH_PANE (sf_match_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfMatchPane, sf_match_pane, SF, MATCH_PANE, SfPane)

SfBoardCanvas *sf_match_pane_get_board (SfMatchPane *self);
