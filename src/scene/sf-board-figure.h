#pragma once

/* The board with the marks of play on it. Its game lays it out and draws it. */

#include "scene/sf-board-grid.h"
#include "scene/sf-board.h"

#define SF_BOARD_HEADING 19.0

/* It borrows all that it points to, and all but `problem` may be left out. */
struct SfBoardFigure {
  SfProblem problem;
  const SfVariation *variation; /* the moves made so far */
  SfSolution *solution;         /* from sf_solve_for_views(): adds the main line */
  const SfSolver *solver;       /* the chosen one; the solution's own adds its groups of cells */
  SfSpan selected;
  SfMove preview; /* a move that the next player is considering */
  SfMove best;    /* the next player's; at the start, the solution gives it */
  const SfHint *hints;
  guint n_hints;

  gboolean bare;    /* it leaves no room for marks */
  gboolean playing; /* it has a tray for each player, and room for a status */
  gboolean hinting; /* it leaves room for hints */
  SfPlayer near;    /* whose tray is at the foot */
  gboolean can_add;
  gboolean is_record; /* its moves were made in a match, and are no look ahead */
  double least_zoom;  /* if that is more than the game's own */

  SfPlace focus; /* of the pointer or the cursor, if either of the next two is set */
  gboolean has_pointer;
  gboolean has_cursor;

  /* Set by measuring. */
  SfState *state;         /* after the variation */
  gboolean borrows_state; /* it was given, and is not the figure's to free */
  SfSize room;
  SfGrid grid;
};

/* A room without height is one on paper: the board is as high and as wide as it takes. */
SfSize sf_board_figure_measure (SfBoardFigure *self, SfSize room);
void sf_board_figure_clear (SfBoardFigure *self);

/* The rest takes a figure that is measured. */

void sf_board_figure_draw (const SfBoardFigure *self, SfScene *scene);
/* As many whole rows of `whole` as fit `height`, from those of the selection on. */
SfRect sf_board_figure_crop (const SfBoardFigure *self, SfSize whole, double height);

SfRect sf_board_figure_locate (const SfBoardFigure *self, SfPlace place);
/* Where arrow keys lead. With no step, the nearest place that there is. */
SfPlace sf_board_figure_step (const SfBoardFigure *self, SfPlace from, int right, int down);
SfPhrase sf_board_figure_describe (const SfBoardFigure *self, SfPlace place);
/* The moves that a click in `view` can mean, each once. */
GArray *sf_board_figure_list_moves (const SfBoardFigure *self, SfRect view);

/* The strips at the head and the foot of the room that the tiles keep clear of and, while playing,
 * the part of the room that is kept for the status. */
double sf_board_figure_get_head (const SfBoardFigure *self);
double sf_board_figure_get_tray_height (const SfBoardFigure *self);
SfRect sf_board_figure_get_status_area (const SfBoardFigure *self);

/* For games. */

void sf_board_figure_fit (SfBoardFigure *self, const SfGridSpec *spec);
SfPlayer sf_board_figure_get_mover (const SfBoardFigure *self);
/* The hint of the best of the moves that a click at `place` can mean; NULL if there is none. */
const SfHint *sf_board_figure_find_hint (const SfBoardFigure *self, SfPlace place);
void sf_board_figure_explain_hint (const SfBoardFigure *self, const SfHint *hint, SfRect box,
                                   SfScene *scene);
/* "After 2 moves, it is Player 1’s turn." */
SfPhrase sf_board_figure_tell_progress (const SfBoardFigure *self);
/* A line over the grid, for which the spec has asked with SF_BOARD_HEADING. */
void sf_board_figure_draw_heading (const SfBoardFigure *self, const char *text, SfScene *scene);
/* A small round button with a plus or a minus. */
void sf_board_draw_button (SfScene *scene, SfPoint centre, double size, gboolean plus);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfBoardFigure, sf_board_figure_clear)
