#pragma once

/* Line charts: the value of a match, and how the work of solvers grows. */

#include "base/sf-phrase.h"
#include "scene/sf-scene.h"

typedef enum {
  SF_POINT_PLAIN,
  SF_POINT_PREDICTED, /* hollow, on a dashed line */
  SF_POINT_FLAGGED,   /* a cross: a run that was stopped, or a mistake */
} SfPointKind;

typedef struct {
  double x;
  double y;
  SfPointKind kind;
  SfPhrase explanation; /* may be empty */
} SfChartPoint;

typedef struct {
  const char *name; /* stands at the end of its line; may be NULL */
  const SfChartPoint *points;
  guint n_points;
} SfSeries;

typedef enum {
  SF_AXIS_POWERS, /* y is a decimal logarithm */
  SF_AXIS_LEAD,   /* y is Player 1's lead */
  SF_AXIS_WINNER, /* y is +1 or −1 */
} SfAxis;

/* A line chart that fills its view. It borrows all that it points to. */
typedef struct {
  const SfSeries *series;
  guint n_series;
  SfAxis axis;
  const char *x_title;
  const char *y_title;
  gint64 selected; /* a point of the first series, or −1 */
  gboolean has_cursor;
  const char *limit_name; /* of a dashed line across the chart; NULL for none */
  double limit;
} SfChartFigure;

/* The axis for the outcomes of a game. */
SfAxis sf_axis_for_scoring (const SfScoring *scoring);
void sf_chart_figure_draw (const SfChartFigure *self, SfScene *scene);
