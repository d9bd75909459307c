#pragma once

#include "engine/sf-play.h"
#include "scene/sf-scene.h"

#define SF_BOARD_HEIGHT 114.0

/* The row of cells. It borrows all that it points to, and all but `position` may be left out. */
typedef struct {
  const SfPosition *position;
  const SfVariation *variation; /* the moves made so far */
  SfSolution *solution;         /* from sf_solve_for_views(): adds the main line and the groups */
  gsize start;                  /* the selected cells */
  gsize length;
  SfMove preview; /* a move that the next player is considering */
  const SfHint *hints;
  guint n_hints;
  gboolean has_cursor;
  gsize cursor; /* the cell with the keyboard focus; the length for the button that adds one */
  gboolean can_add;
  gboolean has_overview; /* shows a strip of the whole row where it does not fit the view */

  double pitch; /* set by measuring */
} SfBoardFigure;

/* Narrows the cells to fit `room`, as far as they stay legible. */
SfSize sf_board_figure_measure (SfBoardFigure *self, double room);
SfRect sf_board_figure_get_tile (const SfBoardFigure *self, gsize cell);
/* The cells that reach into `view`. */
void sf_board_figure_get_range (const SfBoardFigure *self, SfRect view, gsize *first, gsize *count);
void sf_board_figure_draw (const SfBoardFigure *self, SfScene *scene);

/* What the cell shows once the moves of the line are made. */
gint64 sf_board_figure_get_value (const SfBoardFigure *self, gsize cell);
/* Who uses the cell: in the line or, failing that, in the main line. */
SfPlayer sf_board_figure_get_owner (const SfBoardFigure *self, gsize cell);
