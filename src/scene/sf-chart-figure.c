#include "scene/sf-chart-figure.h"

#include "base/sf-number.h"

#include <math.h>

#define TOP 34.0
#define BOTTOM 42.0
#define NAME_HEIGHT 15.0
#define DOT 8.0

static const SfFont axis_font = { SF_INK_DIM, SF_TEXT_SMALL };
static const SfFont name_font = { SF_INK_TEXT, SF_TEXT_SMALL + 1, TRUE, .align = SF_ALIGN_LEFT };
static const SfInk series_inks[] = { SF_INK_LINK, SF_INK_GOOD, SF_INK_TEXT, SF_INK_DIM };

typedef struct {
  SfRect area;
  double right; /* the ranges of the data */
  double low;
  double high;
  double step;
} Axes;

static SfNumberText
name_tick (double value)
{
  return value <= 9 ? sf_number_from_log (value) : sf_number_power (10, (guint) value);
}

static Axes
measure (const SfChartFigure *self, SfSize size)
{
  Axes axes = { .right = 4, .high = 1 };
  double names = 0;
  double ticks = 0;

  for (guint s = 0; s < self->n_series; s++) {
    const SfSeries *series = &self->series[s];

    names = MAX (names, series->name ? sf_text_width (series->name, name_font) : 0);
    for (guint i = 0; i < series->n_points; i++) {
      axes.right = MAX (axes.right, series->points[i].x);
      axes.low = MIN (axes.low, series->points[i].y);
      axes.high = MAX (axes.high, series->points[i].y);
    }
  }

  if (self->limit_name)
    axes.high = MAX (axes.high, self->limit);

  axes.area.y = TOP;
  axes.area.height = MAX (size.height - TOP - BOTTOM, 20);
  axes.step = sf_round_step ((axes.high - axes.low) * 28 / axes.area.height);
  axes.low = floor (axes.low / axes.step);
  axes.high = ceil (axes.high / axes.step);
  for (int tick = (int) axes.low; tick <= (int) axes.high; tick++)
    ticks = MAX (ticks, sf_text_width (name_tick (tick * axes.step).text, axis_font));
  axes.low *= axes.step;
  axes.high *= axes.step;

  axes.area.x = ticks + 28;
  axes.area.width = MAX (size.width - axes.area.x - names - 26, 20);
  return axes;
}

static SfPoint
place (const Axes *axes, double x, double y)
{
  return (SfPoint){ axes->area.x + axes->area.width * x / axes->right,
                    axes->area.y +
                        axes->area.height * (axes->high - y) / (axes->high - axes->low) };
}

static void
draw_axes (const SfChartFigure *self, const Axes *axes, SfScene *scene)
{
  SfRect area = axes->area;
  double bottom = area.y + area.height;
  gint64 x_step = (gint64) sf_round_step (axes->right * 48 / area.width);
  SfFont font = axis_font;

  for (gint64 x = 0; (double) x <= axes->right; x += x_step)
    sf_scene_add_text (scene, (SfPoint){ place (axes, (double) x, 0).x, bottom + 16 },
                       sf_number (x).text, font);
  sf_scene_add_text (scene, (SfPoint){ area.x + area.width / 2, bottom + 32 }, self->x_title, font);

  font.align = SF_ALIGN_RIGHT;
  for (int tick = (int) lround (axes->low / axes->step); tick * axes->step <= axes->high; tick++) {
    double y = place (axes, 0, tick * axes->step).y;

    sf_scene_add_box (scene, (SfRect){ area.x, y - 0.5, area.width, 1 }, 0,
                      (SfPen){ tick == 0 ? SF_INK_EDGE : SF_INK_RULE });
    sf_scene_add_text (scene, (SfPoint){ area.x - 14, y }, name_tick (tick * axes->step).text,
                       font);
  }

  font.align = SF_ALIGN_LEFT;
  font.max_width = scene->view.width - 24;
  sf_scene_add_text (scene, (SfPoint){ 12, 11 }, self->y_title, font);
}

static void
draw_limit (const SfChartFigure *self, const Axes *axes, SfScene *scene)
{
  SfPoint start = place (axes, 0, self->limit);

  sf_scene_add_line (scene, start, place (axes, axes->right, self->limit),
                     (SfPen){ .stroke = SF_INK_BAD, .width = 1.2, .dashed = TRUE });
  sf_scene_add_text (scene, (SfPoint){ start.x + 6, start.y + 10 }, self->limit_name,
                     (SfFont){ SF_INK_BAD, SF_TEXT_SMALL, .align = SF_ALIGN_LEFT });
}

static void
draw_point (SfPoint at, SfPointKind kind, SfInk ink, double size, SfScene *scene)
{
  SfPen cross = { .stroke = SF_INK_BAD, .width = 2.6 };

  if (kind != SF_POINT_FLAGGED) {
    sf_scene_add_box (scene, sf_rect_around (at, size, size), size,
                      (SfPen){ kind == SF_POINT_PLAIN ? ink : SF_INK_PAPER, ink, 1.3 });
    return;
  }
  sf_scene_add_line (scene, (SfPoint){ at.x - 5, at.y - 5 }, (SfPoint){ at.x + 5, at.y + 5 },
                     cross);
  sf_scene_add_line (scene, (SfPoint){ at.x - 5, at.y + 5 }, (SfPoint){ at.x + 5, at.y - 5 },
                     cross);
}

static void
draw_series (const SfChartFigure *self, guint index, const Axes *axes, SfScene *scene)
{
  const SfSeries *series = &self->series[index];
  SfInk ink = series_inks[index % G_N_ELEMENTS (series_inks)];
  double spacing = axes->area.width / MAX (series->n_points, 1);

  for (guint i = 1; i < series->n_points; i++) {
    const SfChartPoint *point = &series->points[i];

    sf_scene_add_line (
        scene, place (axes, point[-1].x, point[-1].y), place (axes, point->x, point->y),
        (SfPen){ .stroke = ink, .width = 2, .dashed = point->kind == SF_POINT_PREDICTED });
  }

  for (guint i = 0; i < series->n_points; i++) {
    const SfChartPoint *point = &series->points[i];
    SfPoint at = place (axes, point->x, point->y);

    draw_point (at, point->kind, ink, CLAMP (spacing / 2, 3, DOT), scene);
    sf_scene_explain (scene, sf_rect_around (at, 2 * DOT, 2 * DOT), "%s", point->explanation.text);
  }
}

/* Each name stands level with the end of its line, or as near above that as there is room. */
static void
draw_names (const SfChartFigure *self, const Axes *axes, SfScene *scene)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint s = self->n_series; s-- > 0;) {
    const SfSeries *series = &self->series[s];
    SfFont font = name_font;
    double y;

    if (!series->name || series->n_points == 0)
      continue;

    y = place (axes, 0, series->points[series->n_points - 1].y).y;
    for (guint i = 0; i < taken->len;) {
      double other = g_array_index (taken, double, i++);

      if (fabs (y - other) < NAME_HEIGHT - 0.1) {
        y = other - NAME_HEIGHT;
        i = 0;
      }
    }
    g_array_append_val (taken, y);
    font.ink = series_inks[s % G_N_ELEMENTS (series_inks)];
    sf_scene_add_text (scene, (SfPoint){ axes->area.x + axes->area.width + 12, y }, series->name,
                       font);
  }
}

void
sf_chart_figure_draw (const SfChartFigure *self, SfScene *scene)
{
  Axes axes = measure (self, (SfSize){ scene->view.width, scene->view.height });

  draw_axes (self, &axes, scene);
  if (self->limit_name)
    draw_limit (self, &axes, scene);
  for (guint s = 0; s < self->n_series; s++)
    draw_series (self, s, &axes, scene);
  draw_names (self, &axes, scene);
}
