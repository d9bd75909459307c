#pragma once

/* A canvas that shows a chart. */

#include "scene/sf-chart-figure.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_CHART_VIEW (sf_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (SfChartView, sf_chart_view, SF, CHART_VIEW, SfCanvas)

/* Copies the series and their points, but not the texts. */
void sf_chart_view_set_figure (SfChartView *self, const SfChartFigure *figure);
