#include "ui/canvas/sf-board-canvas.h"

#include "ui/widgets/sf-number-prompt.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  SfSession *session;
  SfHints *hints;
  const SfGame *game; /* the one on show */
  SfSize room;
  SfPlace cursor;
  SfPlace pointer;
  gboolean has_pointer;
  SfPlace revealed;

  /* Replaying a long variation takes too long to do for each frame. */
  SfProblem problem;
  SfVariation *variation;
  SfState *state;
} SfBoardCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SfBoardCanvas, sf_board_canvas, SF_TYPE_CANVAS)

static SfBoardCanvasPrivate *
get_private (gpointer self)
{
  return sf_board_canvas_get_instance_private (self);
}

SfSession *
sf_board_canvas_get_session (SfBoardCanvas *self)
{
  g_return_val_if_fail (SF_IS_BOARD_CANVAS (self), NULL);

  return get_private (self)->session;
}

SfHints *
sf_board_canvas_get_hints (SfBoardCanvas *self)
{
  g_return_val_if_fail (SF_IS_BOARD_CANVAS (self), NULL);

  return get_private (self)->hints;
}

static void
forget_state (SfBoardCanvasPrivate *priv)
{
  g_clear_pointer (&priv->state, sf_state_free);
  g_clear_pointer (&priv->variation, sf_variation_free);
  sf_problem_clear (&priv->problem);
}

static void
lend_state (SfBoardCanvasPrivate *priv, SfBoardFigure *figure)
{
  const SfVariation *variation = figure->variation ? figure->variation : sf_variation_empty ();

  if (priv->problem.position != figure->problem.position ||
      priv->problem.rules != figure->problem.rules ||
      !sf_variation_equal (priv->variation, variation)) {
    forget_state (priv);
    sf_problem_init (&priv->problem, &figure->problem);
    priv->variation = sf_variation_copy (variation);
    priv->state = sf_state_new (&priv->problem, variation);
  }
  figure->state = priv->state;
  figure->borrows_state = TRUE;
}

static SfSize
measure (SfBoardCanvas *self, SfBoardFigure *figure)
{
  SfBoardCanvasPrivate *priv = get_private (self);
  SfSize size;

  *figure = (SfBoardFigure){
    .problem = sf_session_get_problem (priv->session),
    .has_pointer = priv->has_pointer,
    .has_cursor = !priv->has_pointer && sf_canvas_shows_focus (SF_CANVAS (self)),
  };
  SF_BOARD_CANVAS_GET_CLASS (self)->set_up (self, figure);
  lend_state (priv, figure);
  size = sf_board_figure_measure (figure, priv->room);
  figure->focus =
      priv->has_pointer ? priv->pointer : sf_board_figure_step (figure, priv->cursor, 0, 0);
  return size;
}

SfBoardFigure
sf_board_canvas_get_figure (SfBoardCanvas *self)
{
  SfBoardFigure figure = { 0 };

  g_return_val_if_fail (SF_IS_BOARD_CANVAS (self), figure);

  measure (self, &figure);
  return figure;
}

SfPlace
sf_board_canvas_get_cursor (SfBoardCanvas *self)
{
  g_return_val_if_fail (SF_IS_BOARD_CANVAS (self), (SfPlace){ 0 });

  return get_private (self)->cursor;
}

void
sf_board_canvas_set_cursor (SfBoardCanvas *self, SfPlace place)
{
  g_auto (SfBoardFigure) figure = { 0 };
  g_autoptr (GString) text = NULL;

  g_return_if_fail (SF_IS_BOARD_CANVAS (self));

  measure (self, &figure);
  figure.focus = get_private (self)->cursor = sf_board_figure_step (&figure, place, 0, 0);
  text = g_string_new (sf_board_figure_describe (&figure, figure.focus).text);
  if (SF_BOARD_CANVAS_GET_CLASS (self)->describe)
    SF_BOARD_CANVAS_GET_CLASS (self)->describe (self, &figure, text);
  sf_canvas_describe (SF_CANVAS (self), text->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sf_board_canvas_refresh (SfBoardCanvas *self)
{
  SfBoardCanvasPrivate *priv = get_private (self);

  g_return_if_fail (SF_IS_BOARD_CANVAS (self));

  if (priv->game == sf_session_get_game (priv->session)) {
    sf_canvas_animate (SF_CANVAS (self));
  } else {
    priv->game = sf_session_get_game (priv->session);
    priv->cursor = (SfPlace){ 0 };
    sf_canvas_invalidate (SF_CANVAS (self));
    sf_board_canvas_reveal (self, priv->cursor);
  }
  sf_board_canvas_set_cursor (self, priv->cursor);
}

/* Shows the whole row of the place, with its labels, clear of the trays. */
static void
reveal (SfBoardCanvas *self, SfPlace place, gboolean animate)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (self);
  const SfGrid *grid = &figure.grid;
  gsize row = sf_grid_get_row (grid, place.cell);
  double foot = grid->origin.y + (double) (row + 1) * grid->pitch.height;
  double top = row > 0 ? foot - grid->pitch.height : grid->bounds.y;

  get_private (self)->revealed = place;
  sf_canvas_reveal (SF_CANVAS (self),
                    (SfRect){ 0, top, 0, foot - top + sf_board_figure_get_tray_height (&figure) },
                    (SfSize){ 0, sf_board_figure_get_head (&figure) }, animate);
}

void
sf_board_canvas_reveal (SfBoardCanvas *self, SfPlace place)
{
  g_return_if_fail (SF_IS_BOARD_CANVAS (self));

  reveal (self, place, TRUE);
}

void
sf_board_canvas_move_cursor (SfBoardCanvas *self, SfPlace place)
{
  g_return_if_fail (SF_IS_BOARD_CANVAS (self));

  sf_board_canvas_set_cursor (self, place);
  SF_BOARD_CANVAS_GET_CLASS (self)->cursor_moved (self);
  reveal (self, get_private (self)->cursor, TRUE);
}

GdkRectangle
sf_board_canvas_get_cursor_area (SfBoardCanvas *self)
{
  g_auto (SfBoardFigure) figure = { 0 };

  g_return_val_if_fail (SF_IS_BOARD_CANVAS (self), (GdkRectangle){ 0 });

  reveal (self, get_private (self)->cursor, FALSE);
  measure (self, &figure);
  return sf_canvas_to_widget (SF_CANVAS (self),
                              sf_board_figure_locate (&figure, get_private (self)->cursor));
}

static void
index_entered_cb (GtkWidget *widget, gint64 index)
{
  gtk_widget_grab_focus (widget);
  sf_board_canvas_move_cursor (SF_BOARD_CANVAS (widget), (SfPlace){ (gsize) index });
}

void
sf_board_canvas_ask_index (SfBoardCanvas *self)
{
  g_auto (SfBoardFigure) figure = { 0 };
  SfNumberPrompt prompt = { _ ("Go to Index"), "", .entered = index_entered_cb };

  g_return_if_fail (SF_IS_BOARD_CANVAS (self));

  measure (self, &figure);
  prompt.low = (gint64) figure.grid.cells.start;
  prompt.high = prompt.low + (gint64) MAX (figure.grid.cells.length, 1) - 1;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sf_number_prompt_show (&prompt, GTK_WIDGET (self), sf_board_canvas_get_cursor_area (self));
}

static gboolean
sf_board_canvas_press_key (SfCanvas *canvas, guint keyval)
{
  SfBoardCanvas *self = SF_BOARD_CANVAS (canvas);
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (self);
  SfSpan cells = figure.grid.cells;
  SfPlace place = { cells.start };
  int right;
  int down;

  get_private (self)->has_pointer = FALSE;
  if (sf_key_get_direction (keyval, &right, &down))
    place = sf_board_figure_step (&figure, get_private (self)->cursor, right, down);
  else if (keyval == GDK_KEY_End)
    place = (SfPlace){ cells.start + MAX (cells.length, 1) - 1, G_MAXINT };
  else if (keyval != GDK_KEY_Home)
    return FALSE;

  sf_board_canvas_move_cursor (self, place);
  return TRUE;
}

static void
sf_board_canvas_hover (SfCanvas *canvas, SfHit hit)
{
  SfBoardCanvasPrivate *priv = get_private (canvas);
  gboolean has_pointer = hit.kind == SF_HIT_ITEM;

  if (has_pointer == priv->has_pointer &&
      (!has_pointer || sf_place_equal (priv->pointer, sf_hit_get_place (hit))))
    return;

  priv->has_pointer = has_pointer;
  priv->pointer = sf_hit_get_place (hit);
  sf_canvas_animate (canvas);
}

/* The board does its own zooming, as it wraps. */
static SfSize
sf_board_canvas_measure_figure (SfCanvas *canvas, SfSize room)
{
  g_auto (SfBoardFigure) figure = { 0 };

  if (room.width <= 0 || !get_private (canvas)->session)
    return room;

  get_private (canvas)->room = room;
  return measure (SF_BOARD_CANVAS (canvas), &figure);
}

static void
sf_board_canvas_draw (SfCanvas *canvas, SfScene *scene)
{
  SfBoardCanvas *self = SF_BOARD_CANVAS (canvas);
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (self);

  SF_BOARD_CANVAS_GET_CLASS (self)->complete (self, &figure, scene->view);
  sf_board_figure_draw (&figure, scene);
}

static void
sf_board_canvas_refocus (SfCanvas *canvas)
{
  reveal (SF_BOARD_CANVAS (canvas), get_private (canvas)->revealed, FALSE);
}

static void
problem_changed_cb (SfBoardCanvas *self)
{
  sf_hints_clear (get_private (self)->hints);
  sf_board_canvas_refresh (self);
}

static void
follow_session (SfBoardCanvas *self)
{
  SfBoardCanvasPrivate *priv = get_private (self);

  sf_listen (priv->session, "problem-changed", problem_changed_cb, self);
  sf_listen (priv->session, "notify", sf_board_canvas_refresh, self);
  sf_listen (priv->hints, "changed", sf_board_canvas_refresh, self);
  sf_board_canvas_refresh (self);
  SF_BOARD_CANVAS_GET_CLASS (self)->follow (self, priv->session);
}

static void
sf_board_canvas_finalize (GObject *object)
{
  forget_state (get_private (object));
  g_object_unref (get_private (object)->hints);

  G_OBJECT_CLASS (sf_board_canvas_parent_class)->finalize (object);
}

static void
sf_board_canvas_class_init (SfBoardCanvasClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_board_canvas_finalize;
  canvas_class->measure_figure = sf_board_canvas_measure_figure;
  canvas_class->draw = sf_board_canvas_draw;
  canvas_class->press_key = sf_board_canvas_press_key;
  canvas_class->hover = sf_board_canvas_hover;
  canvas_class->refocus = sf_board_canvas_refocus;
  sf_class_bind_property (klass, G_PRIVATE_OFFSET (SfBoardCanvas, session),
                          G_CALLBACK (follow_session),
                          g_param_spec_object ("session", NULL, NULL, SF_TYPE_SESSION,
                                               G_PARAM_READWRITE | G_PARAM_CONSTRUCT));
}

static void
sf_board_canvas_init (SfBoardCanvas *self)
{
  get_private (self)->hints = sf_hints_new ();
  get_private (self)->room = (SfSize){ 1, 1 };
  sf_widget_set_accessible_name (self, _ ("Board"));
}
