#include "scene/sf-plot-figure.h"

#include "base/sf-number.h"

#include <math.h>

#define TOP 26.0
#define BOTTOM 26.0
#define RIGHT 22.0
#define DEFAULT_HEIGHT 260.0

static const SfFont axis_font = { SF_INK_DIM, SF_TEXT_SMALL };

static double
get_pitch (const SfTableFigure *self)
{
  return self->edges[2] - self->edges[1];
}

static double
get_y (const SfTableFigure *self, double value)
{
  return self->size.height - BOTTOM - 6 -
         (self->size.height - TOP - BOTTOM - 6) * value / (double) MAX (self->table->max_value, 1);
}

SfSize
sf_plot_figure_measure (SfTableFigure *self, SfSize room)
{
  double n_rows = (double) MAX (self->table->n_rows, 1);

  self->edges[1] =
      MAX (sf_text_width (sf_number (self->table->max_value).text, axis_font) + 20, 38);
  self->edges[2] = self->edges[1] + CLAMP ((room.width - self->edges[1] - RIGHT) / n_rows, 5, 60);
  self->size = (SfSize){ self->edges[1] + n_rows * get_pitch (self) + RIGHT,
                         room.height > 0 ? MAX (room.height, TOP + BOTTOM + 30) : DEFAULT_HEIGHT };
  return self->size;
}

SfRect
sf_plot_figure_get_bar (const SfTableFigure *self, gint64 row)
{
  return (SfRect){ self->edges[1] + (double) row * get_pitch (self), TOP - 8, get_pitch (self),
                   self->size.height - TOP - BOTTOM + 8 };
}

static void
draw_value_axis (const SfTableFigure *self, SfScene *scene)
{
  gint64 step = (gint64) sf_round_step (20 / (get_y (self, 0) - get_y (self, 1)));
  SfFont font = axis_font;

  sf_scene_add_box (scene, (SfRect){ scene->view.x, 0, self->edges[1] - 2, self->size.height }, 0,
                    (SfPen){ SF_INK_PAPER });
  font.align = SF_ALIGN_RIGHT;
  for (gint64 value = 0; value <= self->table->max_value; value += step)
    sf_scene_add_text (
        scene, (SfPoint){ scene->view.x + self->edges[1] - 8, get_y (self, (double) value) },
        sf_number (value).text, font);

  font.bold = TRUE;
  sf_scene_add_text (
      scene, (SfPoint){ scene->view.x + self->edges[1] - 8, self->size.height - BOTTOM / 2 },
      sf_table_get_column (self->table, 0).title, font);
  font.align = SF_ALIGN_LEFT;
  sf_scene_add_text (scene, (SfPoint){ scene->view.x + 8, 8 },
                     sf_table_get_column (self->table, self->table->n_columns - 1).title, font);
}

void
sf_plot_figure_draw (const SfTableFigure *self, SfScene *scene)
{
  SfTable *table = self->table;
  double pitch = get_pitch (self);
  gint64 first = (gint64) MAX (scene->view.x / pitch - 1, 0);
  gint64 end = MIN ((gint64) ((scene->view.x + scene->view.width) / pitch) + 1, table->n_rows);
  gint64 every =
      (gint64) sf_round_step ((sf_text_width (sf_number (end).text, axis_font) + 16) / pitch);
  gint64 step = (gint64) sf_round_step (20 / (get_y (self, 0) - get_y (self, 1)));
  double dot = MIN (pitch, 9);

  for (gint64 value = 0; value <= table->max_value; value += step)
    sf_scene_add_box (scene,
                      (SfRect){ self->edges[1], get_y (self, (double) value) - 0.5,
                                (double) table->n_rows * pitch, 1 },
                      0, (SfPen){ SF_INK_RULE });

  for (gint64 row = first; row < end; row++) {
    SfCell cell = sf_table_get_cell (table, row, table->n_columns - 1);
    SfRect bar = sf_plot_figure_get_bar (self, row);
    SfPoint top = { sf_rect_centre (bar).x, get_y (self, (double) cell.value) };

    if (cell.key == self->selected)
      sf_scene_add_box (
          scene, bar, 4,
          (SfPen){ SF_INK_HIGHLIGHT, self->has_cursor ? SF_INK_TEXT : SF_INK_HALO, 1.5 });
    if (sf_table_figure_shows_value (self, &cell)) {
      sf_scene_add_line (scene, (SfPoint){ top.x, get_y (self, 0) }, top,
                         (SfPen){ .stroke = SF_INK_EDGE, .width = 0.8 });
      sf_scene_add_box (scene, sf_rect_around (top, dot, dot), cell.exception ? 0 : dot,
                        (SfPen){ cell.exception ? SF_INK_TWO : SF_INK_LINK });
    }
    if (row % every == 0)
      sf_scene_add_text (scene, (SfPoint){ top.x, self->size.height - BOTTOM / 2 },
                         sf_table_get_cell (table, row, 0).text, axis_font);
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, row, table->n_columns - 1, bar });
  }
  draw_value_axis (self, scene);
}
