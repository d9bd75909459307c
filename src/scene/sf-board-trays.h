#pragma once

/* The trays of a match, which stay at the head and the foot of the view while the board scrolls. */

#include "scene/sf-board-figure.h"

typedef struct {
  /* The width of each piece that a move puts on a tray, in heights of a piece. */
  double (*measure_piece) (const SfBoardFigure *figure, SfMove move);
  guint64 (*count_pieces) (SfMove move);
  /* The piece at `index` of the move at `turn`. */
  void (*draw_piece) (const SfBoardFigure *figure, guint turn, guint64 index, SfRect box,
                      SfScene *scene);
  double scale; /* of a piece, in heights of the tray */
} SfTrayStyle;

/* Draws nothing unless the figure is playing. A full tray shows its latest pieces. */
void sf_board_draw_trays (const SfBoardFigure *figure, const SfTrayStyle *style, SfScene *scene);
