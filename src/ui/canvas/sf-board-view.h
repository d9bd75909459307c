#pragma once

/* The board of Explore and Step, on which the position is edited. */

#include "ui/canvas/sf-board-canvas.h"

#define SF_TYPE_BOARD_VIEW (sf_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SfBoardView, sf_board_view, SF, BOARD_VIEW, SfBoardCanvas)
