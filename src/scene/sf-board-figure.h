#pragma once

/* The board: a row of cells with the marks of play on it. Each game draws its own cells and moves.
 */

#include "engine/sf-play.h"
#include "scene/sf-scene.h"

#define SF_BOARD_HEIGHT 114.0

/* It borrows all that it points to, and all but `problem` may be left out. */
typedef struct {
  SfProblem problem;
  const SfVariation *variation; /* the moves made so far */
  SfSolution *solution;         /* from sf_solve_for_views(): adds the main line and the groups */
  SfSpan selected;
  SfMove preview; /* a move that the next player is considering */
  const SfHint *hints;
  guint n_hints;
  gboolean has_cursor;
  gsize cursor; /* the cell with the keyboard focus; the length for the button that adds one */
  gboolean can_add;
  gboolean has_overview; /* shows a strip of the whole row where it does not fit the view */

  double pitch; /* set by measuring */
} SfBoardFigure;

struct SfBoard {
  /* The distances from one cell to the next between which the cells look well. */
  void (*measure) (const SfPosition *position, double *narrowest, double *widest);
  /* What a cell shows in a state; NULL if that is always its value in the position. */
  gint64 (*get_value) (const SfState *state, gsize cell);
  void (*draw_cell) (SfScene *scene, SfRect tile, gint64 value, SfPlayer owner);
  /* `tiles` are those of the move, or of one part of a move that runs over the end of a ring. */
  void (*draw_move) (const SfBoardFigure *figure, const SfMark *mark, SfRect tiles, SfScene *scene);
};

/* For a game's marks: a labelled bracket under some tiles, and a line around them in a player's
 * colour and shape. */
void sf_board_draw_bracket (const SfBoardFigure *board, const SfMark *mark, SfRect tiles,
                            SfScene *scene);
void sf_board_draw_outline (SfScene *scene, SfRect box, SfPlayer player, SfPen pen);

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
