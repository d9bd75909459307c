#include "ui/canvas/sf-legend-view.h"

#include "scene/sf-legend-figure.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfLegendView {
  SfCanvas parent_instance;

  SfTree *tree;
  gboolean of_calls;
};

G_DEFINE_FINAL_TYPE (SfLegendView, sf_legend_view, SF_TYPE_CANVAS)

void
sf_legend_view_show_tree (SfLegendView *self, SfTree *tree)
{
  g_autoptr (SfTree) old = NULL;

  g_return_if_fail (SF_IS_LEGEND_VIEW (self));

  old = self->tree;
  self->tree = tree ? sf_tree_ref (tree) : NULL;
  if (!old || !tree || old->merged != tree->merged || old->numbers != tree->numbers ||
      old->hide_answers != tree->hide_answers || old->solution != tree->solution)
    sf_canvas_invalidate (SF_CANVAS (self));
}

void
sf_legend_view_show_calls (SfLegendView *self)
{
  g_return_if_fail (SF_IS_LEGEND_VIEW (self));

  self->of_calls = TRUE;
  sf_canvas_invalidate (SF_CANVAS (self));
}

static SfSize
sf_legend_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  return room;
}

static void
sf_legend_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfLegendView *self = SF_LEGEND_VIEW (canvas);

  if (self->of_calls)
    sf_legend_draw_for_calls (scene);
  else if (self->tree)
    sf_legend_draw_for_tree (self->tree, scene);
}

static void
sf_legend_view_finalize (GObject *object)
{
  g_clear_pointer (&SF_LEGEND_VIEW (object)->tree, sf_tree_unref);

  G_OBJECT_CLASS (sf_legend_view_parent_class)->finalize (object);
}

static void
sf_legend_view_class_init (SfLegendViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_legend_view_finalize;
  canvas_class->minimum.height = SF_LEGEND_HEIGHT;
  canvas_class->measure_figure = sf_legend_view_measure_figure;
  canvas_class->draw = sf_legend_view_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sf_legend_view_init (SfLegendView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  sf_widget_set_accessible_name (self,
                                 _ ("Player 1 moves at round nodes, and Player 2 at square ones."));
}
