#pragma once

#include "ui/canvas/sf-board-view.h"

/* Changing, inserting and removing the cell under the board's cursor. */

void sf_board_editing_install (GtkWidgetClass *board_class);
/* Changes the cell, or past the last one adds another. */
void sf_board_editing_activate (SfBoardView *board);
gboolean sf_board_editing_press_key (SfBoardView *board, guint keyval);
void sf_board_editing_show_menu (SfBoardView *board);
