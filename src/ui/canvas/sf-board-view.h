#pragma once

/* The row of cells: edited in Explore and Step, and moved on in Play. Property: "session". */

#include "session/sf-session.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_BOARD_VIEW (sf_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SfBoardView, sf_board_view, SF, BOARD_VIEW, SfCanvas)

SfSession *sf_board_view_get_session (SfBoardView *self);

/* The cursor is on a cell, or at the length, on the button that adds one. */
gsize sf_board_view_get_cursor (SfBoardView *self);
GdkRectangle sf_board_view_get_cursor_area (SfBoardView *self);
void sf_board_view_move_cursor (SfBoardView *self, gint64 cell);

/* Asks for an index, and goes there. */
void sf_board_view_ask_index (SfBoardView *self);
