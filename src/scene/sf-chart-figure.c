#include "scene/sf-chart-figure.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOP 34.0
#define BOTTOM 42.0
#define NAME_HEIGHT 15.0
#define DOT 8.0

static const SfFont axis_font = { SF_INK_DIM, SF_TEXT_SMALL };
static const SfFont name_font = { SF_INK_TEXT, SF_TEXT_SMALL + 1, TRUE, .align = SF_ALIGN_LEFT };
static const SfInk series_inks[] = { SF_INK_LINK, SF_INK_GOOD, SF_INK_TWO, SF_INK_ONE };

typedef struct {
  SfRect area;
  double right; /* the ranges of the data */
  double low;
  double high;
  double step;
} Frame;

static SfNumberText
name_tick (SfAxis axis, double value)
{
  SfNumberText tick = { "" };

  if (axis == SF_AXIS_LEAD)
    return sf_number_signed ((gint64) value);
  if (axis == SF_AXIS_POWERS)
    return value <= 3 ? sf_number_from_log (value) : sf_number_power ((guint) value);
  if (value != 0)
    g_snprintf (tick.text, sizeof tick.text, _ ("P%d"), value > 0 ? 1 : 2);
  return tick;
}

static Frame
measure (const SfChartFigure *self, SfSize size)
{
  Frame frame = { .right = 4, .low = self->axis == SF_AXIS_POWERS ? 0 : -1, .high = 1 };
  double names = 0;
  double ticks = 0;

  for (guint s = 0; s < self->n_series; s++) {
    const SfSeries *series = &self->series[s];

    names = MAX (names, series->name ? sf_text_width (series->name, name_font) : 0);
    for (guint i = 0; i < series->n_points; i++) {
      frame.right = MAX (frame.right, series->points[i].x);
      frame.low = MIN (frame.low, series->points[i].y);
      frame.high = MAX (frame.high, series->points[i].y);
    }
  }

  if (self->axis == SF_AXIS_LEAD) {
    frame.high = MAX (frame.high, -frame.low);
    frame.low = -frame.high;
  }

  frame.area.y = TOP;
  frame.area.height = MAX (size.height - TOP - BOTTOM, 20);
  frame.step = self->axis == SF_AXIS_WINNER
                   ? 1
                   : sf_round_step ((frame.high - frame.low) * 28 / frame.area.height);
  frame.low = floor (frame.low / frame.step);
  frame.high = ceil (frame.high / frame.step);
  for (int tick = (int) frame.low; tick <= (int) frame.high; tick++)
    ticks = MAX (ticks, sf_text_width (name_tick (self->axis, tick * frame.step).text, axis_font));
  frame.low *= frame.step;
  frame.high *= frame.step;

  frame.area.x = ticks + 28;
  frame.area.width = MAX (size.width - frame.area.x - names - 26, 20);
  return frame;
}

static SfPoint
place (const Frame *frame, double x, double y)
{
  return (SfPoint){ frame->area.x + frame->area.width * x / frame->right,
                    frame->area.y +
                        frame->area.height * (frame->high - y) / (frame->high - frame->low) };
}

static void
draw_axes (const SfChartFigure *self, const Frame *frame, SfScene *scene)
{
  SfRect area = frame->area;
  double bottom = area.y + area.height;
  gint64 x_step = (gint64) sf_round_step (frame->right * 48 / area.width);
  SfFont font = axis_font;

  if (self->axis != SF_AXIS_POWERS) {
    double zero = place (frame, 0, 0).y;

    sf_scene_add_box (scene, (SfRect){ area.x, area.y, area.width, zero - area.y }, 0,
                      (SfPen){ SF_INK_ONE_FILL });
    sf_scene_add_box (scene, (SfRect){ area.x, zero, area.width, bottom - zero }, 0,
                      (SfPen){ SF_INK_TWO_FILL });
  }

  for (gint64 x = 0; (double) x <= frame->right; x += x_step)
    sf_scene_add_text (scene, (SfPoint){ place (frame, (double) x, 0).x, bottom + 16 },
                       sf_number (x).text, font);
  sf_scene_add_text (scene, (SfPoint){ area.x + area.width / 2, bottom + 32 }, self->x_title, font);

  font.align = SF_ALIGN_RIGHT;
  for (int tick = (int) lround (frame->low / frame->step); tick * frame->step <= frame->high;
       tick++) {
    double y = place (frame, 0, tick * frame->step).y;

    sf_scene_add_box (scene, (SfRect){ area.x, y - 0.5, area.width, 1 }, 0,
                      (SfPen){ tick == 0 ? SF_INK_EDGE : SF_INK_RULE });
    sf_scene_add_text (scene, (SfPoint){ area.x - 14, y },
                       name_tick (self->axis, tick * frame->step).text, font);
  }

  font.align = SF_ALIGN_LEFT;
  font.max_width = scene->view.width - 24;
  sf_scene_add_text (scene, (SfPoint){ 12, 11 }, self->y_title, font);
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
draw_series (const SfChartFigure *self, guint index, const Frame *frame, SfScene *scene)
{
  const SfSeries *series = &self->series[index];
  SfInk ink = series_inks[index % G_N_ELEMENTS (series_inks)];
  double spacing = frame->area.width / MAX (series->n_points, 1);

  for (guint i = 1; i < series->n_points; i++) {
    const SfChartPoint *point = &series->points[i];

    sf_scene_add_line (
        scene, place (frame, point[-1].x, point[-1].y), place (frame, point->x, point->y),
        (SfPen){ .stroke = ink, .width = 2, .dashed = point->kind == SF_POINT_PREDICTED });
  }

  for (guint i = 0; i < series->n_points; i++) {
    const SfChartPoint *point = &series->points[i];
    SfPoint at = place (frame, point->x, point->y);
    double reach = frame->area.width / frame->right;

    if (index == 0 && self->selected == i)
      sf_scene_add_box (scene, sf_rect_around (at, 20, 20), 10,
                        (SfPen){ SF_INK_HALO, self->has_cursor ? SF_INK_TEXT : SF_INK_NONE, 2 });
    draw_point (at, point->kind, ink, CLAMP (spacing / 2, 3, DOT), scene);
    if (index == 0)
      sf_scene_add_hit (
          scene,
          (SfHit){ SF_HIT_ITEM, i, .box = { at.x - reach / 2, 0, reach, scene->view.height } });
  }
}

/* Each name stands level with the end of its line, or as near above that as there is room. */
static void
draw_names (const SfChartFigure *self, const Frame *frame, SfScene *scene)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint s = self->n_series; s-- > 0;) {
    const SfSeries *series = &self->series[s];
    SfFont font = name_font;
    double y;

    if (!series->name || series->n_points == 0)
      continue;

    y = place (frame, 0, series->points[series->n_points - 1].y).y;
    for (guint i = 0; i < taken->len;) {
      double other = g_array_index (taken, double, i++);

      if (fabs (y - other) < NAME_HEIGHT - 0.1) {
        y = other - NAME_HEIGHT;
        i = 0;
      }
    }
    g_array_append_val (taken, y);
    font.ink = series_inks[s % G_N_ELEMENTS (series_inks)];
    sf_scene_add_text (scene, (SfPoint){ frame->area.x + frame->area.width + 12, y }, series->name,
                       font);
  }
}

void
sf_chart_figure_draw (const SfChartFigure *self, SfScene *scene)
{
  Frame frame = measure (self, (SfSize){ scene->view.width, scene->view.height });

  draw_axes (self, &frame, scene);
  for (guint s = 0; s < self->n_series; s++)
    draw_series (self, s, &frame, scene);
  draw_names (self, &frame, scene);
}
