#pragma once

/* What boards share whose cells stay in a row or a ring while moves use them: indices, the
 * selection, the brackets of moves and of groups, and hints. */

#include "scene/sf-board-figure.h"

typedef enum {
  SF_USE_NONE,
  SF_USE_MADE,       /* by a move of the variation */
  SF_USE_PLANNED,    /* by the main line, or the best move */
  SF_USE_CONSIDERED, /* by the preview */
} SfUse;

typedef struct {
  gsize cell;
  SfRect box;
  SfUse use;
  SfPlayer player; /* who uses it */
} SfTile;

typedef struct {
  void (*draw_tile) (const SfBoardFigure *figure, const SfTile *tile, SfScene *scene);
  /* What the label of a group means. NULL in a game without groups. */
  SfPhrase (*explain_group) (const SfBoardFigure *figure, const SfMark *group);
  gboolean indexed_in_play; /* moves are named by their indices */
} SfRowStyle;

/* Adds the room for labels to `spec`, and fits the grid. */
void sf_board_row_fit (SfBoardFigure *figure, const SfRowStyle *style, SfGridSpec spec);
void sf_board_row_draw (const SfBoardFigure *figure, const SfRowStyle *style, SfScene *scene);
/* "Cell 3 holds 7. It goes to Player 2." */
SfPhrase sf_board_row_describe (const SfBoardFigure *figure, gsize cell, const char *value);
