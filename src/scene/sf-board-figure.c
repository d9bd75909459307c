#include "scene/sf-board-figure.h"

#include "base/sf-number.h"
#include "scene/sf-board-marks.h"
#include "scene/sf-node.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 12.0
#define INDEX_Y 10.0
#define TILE_TOP 23.0
#define TILE_HEIGHT 44.0
#define GAP 8.0
#define OVERVIEW_TOP 106.0
#define OVERVIEW_HEIGHT 7.0
#define OVERVIEW_BAR 3.0
#define EMPTY_WIDTH 280.0
#define SAMPLES 1000

static const SfFont value_font = { SF_INK_TEXT, SF_TEXT_LARGE, TRUE };

static gboolean
has_signs (const SfBoardFigure *self)
{
  return self->position->game->cell_type == SF_CELLS_SIGNS;
}

/* Looks at a sample of a long row; a longer value than those is set smaller. */
static double
measure_values (const SfPosition *position)
{
  gsize stride = position->length / SAMPLES + 1;
  gint64 low = 0;
  gint64 high = 0;

  for (gsize cell = 0; cell < position->length; cell += stride) {
    gint64 value = position->game->get_cell (position, cell);

    low = MIN (low, value);
    high = MAX (high, value);
  }
  return MAX (sf_text_width (sf_number (low).text, value_font),
              sf_text_width (sf_number (high).text, value_font));
}

SfSize
sf_board_figure_measure (SfBoardFigure *self, double room)
{
  double cells = (double) self->position->length + (self->can_add ? 1 : 0);
  double narrowest = has_signs (self) ? 36 : MAX (48, measure_values (self->position) + 14 + GAP);
  double widest = has_signs (self) ? 54 : narrowest + 24;

  self->pitch = CLAMP (floor ((room - 2 * MARGIN) / MAX (cells, 1)), narrowest, widest);
  return (SfSize){ self->position->length > 0 ? cells * self->pitch + 2 * MARGIN : EMPTY_WIDTH,
                   SF_BOARD_HEIGHT };
}

SfRect
sf_board_figure_get_tile (const SfBoardFigure *self, gsize cell)
{
  return (SfRect){ MARGIN + (double) cell * self->pitch + GAP / 2, TILE_TOP, self->pitch - GAP,
                   TILE_HEIGHT };
}

void
sf_board_figure_get_range (const SfBoardFigure *self, SfRect view, gsize *first, gsize *count)
{
  double length = (double) self->position->length;

  *first = (gsize) CLAMP (floor ((view.x - MARGIN) / self->pitch), 0, length);
  *count =
      (gsize) CLAMP (ceil ((view.x + view.width - MARGIN) / self->pitch), (double) *first, length) -
      *first;
}

gint64
sf_board_figure_get_value (const SfBoardFigure *self, gsize cell)
{
  for (guint i = 0; has_signs (self) && self->variation && i < self->variation->length; i++) {
    if (sf_move_covers (self->variation->moves[i], cell, self->position->length))
      return 0;
  }
  return self->position->game->get_cell (self->position, cell);
}

SfPlayer
sf_board_figure_get_owner (const SfBoardFigure *self, gsize cell)
{
  g_autoptr (GArray) marks = sf_board_collect_marks (self, cell, 1);

  return sf_board_find_owner (self, marks, cell);
}

static void
draw_tile (const SfBoardFigure *self, gsize cell, SfPlayer owner, SfScene *scene)
{
  SfRect tile = sf_board_figure_get_tile (self, cell);
  gint64 value = sf_board_figure_get_value (self, cell);

  if (has_signs (self)) {
    sf_scene_add_box (scene, tile, 8,
                      value ? (SfPen){ SF_INK_TILE } : (SfPen){ SF_INK_SHADE, SF_INK_RULE, 1 });
    sf_scene_add_sign (scene, sf_rect_centre (tile), 11, value != 0,
                       (SfPen){ .stroke = value ? SF_INK_ON_TILE : SF_INK_DIM, .width = 2.4 });
  } else {
    SfFont font = value_font;

    font.max_width = tile.width - 8;
    sf_node_draw_shape (scene, tile, owner, FALSE);
    sf_scene_add_text (scene, sf_rect_centre (tile), sf_number (value).text, font);
  }
  sf_scene_add_hit (scene,
                    (SfHit){ SF_HIT_ITEM, (gint64) cell, .box = sf_rect_grow (tile, GAP / 2) });
}

static void
draw_selection (const SfBoardFigure *self, SfScene *scene)
{
  gsize length = self->position->length;
  gsize ends[2][2] = { { self->start, MIN (self->start + self->length, length) },
                       { 0, MAX (self->start + self->length, length) - length } };

  for (guint part = 0; part < 2; part++) {
    SfRect band = { MARGIN + (double) ends[part][0] * self->pitch, 1,
                    (double) (ends[part][1] - ends[part][0]) * self->pitch,
                    TILE_TOP + TILE_HEIGHT + 5 };

    if (ends[part][1] > ends[part][0])
      sf_scene_add_box (scene, band, 8, (SfPen){ SF_INK_HIGHLIGHT });
  }
}

static void
draw_indices (const SfBoardFigure *self, gsize first, gsize count, SfScene *scene)
{
  SfFont font = { SF_INK_DIM, SF_TEXT_SMALL };
  double widest = sf_text_width (sf_number ((gint64) (first + count)).text, font);
  gsize every = (gsize) sf_round_step ((widest + 6) / self->pitch);

  for (gsize cell = first; cell < first + count; cell++) {
    if (cell % every == 0)
      sf_scene_add_text (
          scene, (SfPoint){ sf_rect_centre (sf_board_figure_get_tile (self, cell)).x, INDEX_Y },
          sf_number ((gint64) cell).text, font);
  }
}

/* Each bar is the mean of a few cells: dark where pluses or positive values prevail. */
static void
draw_overview (const SfBoardFigure *self, SfScene *scene)
{
  static const SfInk shades[] = { SF_INK_RULE, SF_INK_EDGE, SF_INK_EDGE, SF_INK_DIM };
  const SfPosition *position = self->position;
  SfRect strip = { scene->view.x + MARGIN, OVERVIEW_TOP, scene->view.width - 2 * MARGIN,
                   OVERVIEW_HEIGHT - 2 };
  double whole = (double) position->length * self->pitch + 2 * MARGIN;
  gsize bars = MIN ((gsize) MAX (strip.width / OVERVIEW_BAR, 1), position->length);
  double bar_width = strip.width / (double) bars;
  SfRect thumb = strip;

  for (gsize bar = 0; bar < bars; bar++) {
    guint positive = 0;

    for (gsize sample = 0; sample < 3; sample++)
      positive += position->game->get_cell (position,
                                            (bar * 3 + sample) * position->length / (bars * 3)) > 0;
    sf_scene_add_box (
        scene,
        (SfRect){ strip.x + (double) bar * bar_width, strip.y, bar_width - 0.6, strip.height }, 0,
        (SfPen){ shades[positive] });
  }

  thumb.width = CLAMP (strip.width * scene->view.width / whole, 10, strip.width);
  thumb.x += (strip.width - thumb.width) * MIN (scene->view.x / (whole - scene->view.width), 1);
  sf_scene_add_box (scene, sf_rect_grow (thumb, 1.2), 3,
                    (SfPen){ .stroke = SF_INK_LINK, .width = 2 });
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_OVERVIEW, .box = sf_rect_grow (strip, 6) });
}

void
sf_board_figure_draw (const SfBoardFigure *self, SfScene *scene)
{
  gsize length = self->position->length;
  g_autoptr (GArray) marks = NULL;
  gsize first;
  gsize count;

  sf_board_figure_get_range (self, scene->view, &first, &count);
  marks = sf_board_collect_marks (self, first, count);

  draw_selection (self, scene);
  draw_indices (self, first, count, scene);
  for (gsize cell = first; cell < first + count; cell++)
    draw_tile (self, cell, sf_board_find_owner (self, marks, cell), scene);
  sf_board_draw_marks (self, marks, scene);

  if (length == 0) {
    SfRect place = sf_board_figure_get_tile (self, self->can_add ? 1 : 0);

    sf_scene_add_text (scene, (SfPoint){ place.x, sf_rect_centre (place).y },
                       _ ("The position is empty."),
                       (SfFont){ SF_INK_DIM, SF_TEXT_NORMAL, .align = SF_ALIGN_LEFT });
  }
  if (self->can_add) {
    SfPoint centre = sf_rect_centre (sf_board_figure_get_tile (self, length));
    SfRect button = sf_rect_around (centre, 24, 24);

    sf_scene_add_box (scene, button, 12,
                      (SfPen){ .stroke = SF_INK_EDGE, .width = 1.2, .dashed = TRUE });
    sf_scene_add_sign (scene, centre, 10, TRUE, (SfPen){ .stroke = SF_INK_DIM, .width = 1.5 });
    sf_scene_add_hit (scene,
                      (SfHit){ SF_HIT_ADD, (gint64) length, .box = sf_rect_grow (button, 6) });
  }
  if (self->has_cursor)
    sf_node_draw_focus (scene, sf_board_figure_get_tile (self, self->cursor));
  if (self->has_overview && length > 0 &&
      (double) length * self->pitch + 2 * MARGIN > scene->view.width + 1)
    draw_overview (self, scene);
}
