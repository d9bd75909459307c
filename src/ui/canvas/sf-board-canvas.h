#pragma once

/* The base of the widgets that show the board: it keeps the cursor and the pointer's place, moves
 * the cursor by the keys, and tells a screen reader what is there. Property: "session". */

#include "scene/sf-board-figure.h"
#include "session/sf-hints.h"
#include "session/sf-session.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_BOARD_CANVAS (sf_board_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (SfBoardCanvas, sf_board_canvas, SF, BOARD_CANVAS, SfCanvas)

struct _SfBoardCanvasClass {
  SfCanvasClass parent_class;

  /* Connects to the models whose marks it shows. */
  void (*follow) (SfBoardCanvas *self, SfSession *session);
  /* Adds those marks to a figure that is not yet measured. */
  void (*set_up) (SfBoardCanvas *self, SfBoardFigure *figure);
  /* Adds what depends on the measured figure: a preview, or the hints for `view`. */
  void (*complete) (SfBoardCanvas *self, SfBoardFigure *figure, SfRect view);
  /* The user has moved the cursor. */
  void (*cursor_moved) (SfBoardCanvas *self);
  /* Optional. Adds to what a screen reader is told of the cursor's place. */
  void (*describe) (SfBoardCanvas *self, const SfBoardFigure *figure, GString *text);
};

/* Asks for an index, and goes there. */
void sf_board_canvas_ask_index (SfBoardCanvas *self);

/* For subclasses. */

SfSession *sf_board_canvas_get_session (SfBoardCanvas *self);
SfHints *sf_board_canvas_get_hints (SfBoardCanvas *self);
/* Measured, and to be cleared before any model changes. */
SfBoardFigure sf_board_canvas_get_figure (SfBoardCanvas *self);
/* The marks have changed. */
void sf_board_canvas_refresh (SfBoardCanvas *self);
void sf_board_canvas_reveal (SfBoardCanvas *self, SfPlace place);

SfPlace sf_board_canvas_get_cursor (SfBoardCanvas *self);
/* Puts it on the nearest place that there is. */
void sf_board_canvas_set_cursor (SfBoardCanvas *self, SfPlace place);
/* The same on the user's behalf, which also brings it into view. */
void sf_board_canvas_move_cursor (SfBoardCanvas *self, SfPlace place);
/* For a popover to point at. It is brought into view first. */
GdkRectangle sf_board_canvas_get_cursor_area (SfBoardCanvas *self);

static inline SfPlace
sf_hit_get_place (SfHit hit)
{
  return (SfPlace){ (gsize) hit.item, hit.column };
}
