#include "ui/canvas/sf-chart-view.h"

struct _SfChartView {
  SfCanvas parent_instance;

  SfChartFigure figure;
  GArray *series;
};

G_DEFINE_FINAL_TYPE (SfChartView, sf_chart_view, SF_TYPE_CANVAS)

static void
clear_series (gpointer series)
{
  g_free ((gpointer) ((SfSeries *) series)->points);
}

void
sf_chart_view_set_figure (SfChartView *self, const SfChartFigure *figure)
{
  g_return_if_fail (SF_IS_CHART_VIEW (self));

  g_array_set_size (self->series, 0);
  for (guint i = 0; i < figure->n_series; i++) {
    SfSeries series = figure->series[i];

    series.points = g_memdup2 (series.points, series.n_points * sizeof (SfChartPoint));
    g_array_append_val (self->series, series);
  }

  self->figure = *figure;
  self->figure.series = (SfSeries *) self->series->data;
  sf_canvas_invalidate (SF_CANVAS (self));
}

static SfSize
sf_chart_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  return room;
}

static void
sf_chart_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfChartView *self = SF_CHART_VIEW (canvas);

  if (self->figure.x_title)
    sf_chart_figure_draw (&self->figure, scene);
}

static void
sf_chart_view_finalize (GObject *object)
{
  g_array_unref (SF_CHART_VIEW (object)->series);

  G_OBJECT_CLASS (sf_chart_view_parent_class)->finalize (object);
}

static void
sf_chart_view_class_init (SfChartViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_chart_view_finalize;
  canvas_class->minimum = (SfSize){ 200, 130 };
  canvas_class->measure_figure = sf_chart_view_measure_figure;
  canvas_class->draw = sf_chart_view_draw;
}

static void
sf_chart_view_init (SfChartView *self)
{
  self->series = g_array_new (FALSE, FALSE, sizeof (SfSeries));
  g_array_set_clear_func (self->series, clear_series);
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
