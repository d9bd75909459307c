#include "ui/check/sf-position-view.h"

#include "scene/sf-board-figure.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define MOST_DESCRIBED 100

struct _SfPositionView {
  SfCanvas parent_instance;

  SfSolution *solution;
  SfSize room;
};

G_DEFINE_FINAL_TYPE (SfPositionView, sf_position_view, SF_TYPE_CANVAS)

void
sf_position_view_set_solution (SfPositionView *self, SfSolution *solution)
{
  g_autofree char *text = NULL;

  g_return_if_fail (SF_IS_POSITION_VIEW (self));

  if (solution == self->solution)
    return;
  g_clear_pointer (&self->solution, sf_solution_unref);
  self->solution = solution ? sf_solution_ref (solution) : NULL;
  if (solution && solution->problem.position->length <= MOST_DESCRIBED)
    text = sf_position_format (solution->problem.position);
  sf_canvas_describe (SF_CANVAS (self), text ? text : "");
  sf_canvas_invalidate (SF_CANVAS (self));
}

static SfSize
measure (SfPositionView *self, SfBoardFigure *figure)
{
  if (!self->solution)
    return self->room;
  *figure = (SfBoardFigure){ self->solution->problem, .solution = self->solution };
  return sf_board_figure_measure (figure, self->room);
}

static SfSize
sf_position_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  g_auto (SfBoardFigure) figure = { 0 };

  SF_POSITION_VIEW (canvas)->room = room;
  return measure (SF_POSITION_VIEW (canvas), &figure);
}

static void
sf_position_view_draw (SfCanvas *canvas, SfScene *scene)
{
  g_auto (SfBoardFigure) figure = { 0 };

  measure (SF_POSITION_VIEW (canvas), &figure);
  if (figure.solution)
    sf_board_figure_draw (&figure, scene);
}

static void
sf_position_view_finalize (GObject *object)
{
  g_clear_pointer (&SF_POSITION_VIEW (object)->solution, sf_solution_unref);

  G_OBJECT_CLASS (sf_position_view_parent_class)->finalize (object);
}

static void
sf_position_view_class_init (SfPositionViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_position_view_finalize;
  canvas_class->minimum = (SfSize){ 150, 156 };
  canvas_class->measure_figure = sf_position_view_measure_figure;
  canvas_class->draw = sf_position_view_draw;
}

static void
sf_position_view_init (SfPositionView *self)
{
  sf_widget_set_accessible_name (self, _ ("Failing input"));
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
}
