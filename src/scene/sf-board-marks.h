#pragma once

#include "scene/sf-board-figure.h"

/* The moves of the line and the solution's marks that touch the cells, as SfMark. */
GArray *sf_board_collect_marks (const SfBoardFigure *board, gsize first, gsize count);
SfPlayer sf_board_find_owner (const SfBoardFigure *board, GArray *marks, gsize cell);

/* Brackets, outlines and hints: all that is drawn over and under the tiles. */
void sf_board_draw_marks (const SfBoardFigure *board, GArray *marks, SfScene *scene);
