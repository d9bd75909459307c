#pragma once

/* The row of cells: edited in Explore and Step, and moved on in Play. Property: "session". */

#include "session/sf-session.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_BOARD_VIEW (sf_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SfBoardView, sf_board_view, SF, BOARD_VIEW, SfCanvas)

/* Asks for an index, and goes there. */
void sf_board_view_ask_index (SfBoardView *self);
