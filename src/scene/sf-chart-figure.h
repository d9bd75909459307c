#pragma once

/* The line chart of how the work of solvers grows, on a logarithmic scale. */

#include "base/sf-phrase.h"
#include "scene/sf-scene.h"

typedef enum {
  SF_POINT_PLAIN,
  SF_POINT_PREDICTED, /* hollow, on a dashed line */
  SF_POINT_FLAGGED,   /* a cross: a run that was stopped */
} SfPointKind;

typedef struct {
  double x;
  double y; /* a decimal logarithm */
  SfPointKind kind;
  SfPhrase explanation; /* may be empty */
} SfChartPoint;

typedef struct {
  const char *name; /* stands at the end of its line; may be NULL */
  const SfChartPoint *points;
  guint n_points;
} SfSeries;

/* A line chart that fills its view. It borrows all that it points to. */
typedef struct {
  const SfSeries *series;
  guint n_series;
  const char *x_title;
  const char *y_title;
  const char *limit_name; /* of a dashed line across the chart; NULL for none */
  double limit;
} SfChartFigure;

void sf_chart_figure_draw (const SfChartFigure *self, SfScene *scene);
