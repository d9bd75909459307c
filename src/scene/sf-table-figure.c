#include "scene/sf-table-figure.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 6.0
#define DIGIT_WIDTH (0.62 * SF_TEXT_NORMAL)
#define CHECK_WIDTH 15.0
#define ARROW_ROOM 34.0
#define ARROW_HEAD 7.0
#define MOST_ARROWS 8
#define VALUE_PADDING 24.0
#define MOST_SPARE 90.0
#define WIDEST_GRID_COLUMN 72.0
#define PLOT_TOP 26.0
#define PLOT_BOTTOM 26.0
#define PLOT_RIGHT 22.0
#define PLOT_HEIGHT 260.0

typedef enum {
  PART_SELECTION,
  PART_VALUE,
  PART_GAP,
  PART_READ,
  PART_ARROW,
  PART_TRAVELLER,
} Part;

static const SfFont header_font = { SF_INK_DIM, SF_TEXT_SMALL + 1, TRUE };
static const SfFont axis_font = { SF_INK_DIM, SF_TEXT_SMALL };

static double
count_places (const SfTableFigure *self)
{
  return (double) sf_row_window_count (self->table->n_rows);
}

static double
get_place (const SfTableFigure *self, gint64 row)
{
  return (double) (row - self->window.first);
}

static gint64
find_row (const SfTableFigure *self, double place)
{
  return self->window.first + (gint64) CLAMP (place, 0, count_places (self));
}

gboolean
sf_table_figure_shows_value (const SfTableFigure *self, const SfCell *cell)
{
  return !self->hide_answers && !cell->unknown && cell->step <= self->step;
}

static char *
describe_value (const SfTableFigure *self, const SfCell *cell)
{
  g_auto (SfExplanation) explanation = { NULL };

  if (self->hide_answers)
    return g_strdup (_ ("The answer is hidden."));
  if (!sf_table_figure_shows_value (self, cell))
    return g_strdup (cell->unknown ? _ ("The solver never needs this cell.")
                                   : _ ("This cell is not filled in yet."));
  if (self->is_replay)
    return g_strdup_printf (_ ("Filled in at step %s. Click to go there."),
                            sf_number_grouped (cell->step + 1).text);

  explanation = sf_table_explain (self->table, cell->key);
  if (!explanation.formula)
    return g_strdup (explanation.sentence ? explanation.sentence : self->table->caption);
  return g_strjoin ("\n", explanation.formula, explanation.sentence, NULL);
}

static const char *
describe_column (SfTable *table, gint64 index)
{
  const char *meaning = sf_table_get_column (table, index).meaning;

  return meaning ? meaning : table->caption;
}

static gboolean
is_read (const SfTableFigure *self, SfKey key)
{
  for (guint i = 0; i < self->n_dependencies; i++) {
    if (self->dependencies[i].key == key)
      return TRUE;
  }
  return FALSE;
}

static void
explain_cell (const SfTableFigure *self, const SfCell *cell, gint64 column, SfRect box,
              SfScene *scene)
{
  gboolean is_value = cell->kind == SF_CELL_VALUE;
  gboolean shown = sf_table_figure_shows_value (self, cell);
  g_autofree char *text = NULL;
  const char *mark = NULL;

  if (!sf_scene_is_asked_about (scene, box))
    return;

  if (cell->best && shown)
    mark = _ ("The tick marks the best move of its row.");
  else if (cell->exception && shown)
    mark = _ ("It is ringed because it breaks the period.");
  else if (is_value && cell->key == self->selected)
    mark = _ ("Yellow marks the cell that is being worked out.");
  else if (is_value && is_read (self, cell->key))
    mark = _ ("It is framed in purple because the yellow cell reads it.");

  text = is_value ? describe_value (self, cell) : g_strdup (describe_column (self->table, column));
  sf_scene_explain (scene, box, "%s%s%s", text, mark ? "\n" : "", mark ? mark : "");
}

static double
get_bar_width (const SfTableFigure *self)
{
  return self->edges[2] - self->edges[1];
}

/* The height of a value of 1. */
static double
get_plot_unit (const SfTableFigure *self)
{
  return (self->size.height - PLOT_TOP - PLOT_BOTTOM - 6) /
         (double) MAX (self->table->max_value, 1);
}

static double
get_plot_y (const SfTableFigure *self, double value)
{
  return self->size.height - PLOT_BOTTOM - 6 - value * get_plot_unit (self);
}

static gint64
get_plot_step (const SfTableFigure *self)
{
  return (gint64) sf_round_step (20 / get_plot_unit (self));
}

static SfSize
measure_plot (SfTableFigure *self, SfSize room)
{
  double n_rows = MAX (count_places (self), 1);

  self->edges[1] =
      MAX (sf_text_width (sf_number (self->table->max_value).text, axis_font) + 20, 38);
  self->edges[2] =
      self->edges[1] + CLAMP ((room.width - self->edges[1] - PLOT_RIGHT) / n_rows, 5, 60);
  self->size =
      (SfSize){ self->edges[1] + n_rows * get_bar_width (self) + PLOT_RIGHT,
                room.height > 0 ? MAX (room.height, PLOT_TOP + PLOT_BOTTOM + 30) : PLOT_HEIGHT };
  return self->size;
}

static SfRect
get_bar (const SfTableFigure *self, gint64 row)
{
  return (SfRect){ self->edges[1] + get_place (self, row) * get_bar_width (self), PLOT_TOP - 8,
                   get_bar_width (self), self->size.height - PLOT_TOP - PLOT_BOTTOM + 8 };
}

static void
draw_value_axis (const SfTableFigure *self, SfScene *scene)
{
  gint64 step = get_plot_step (self);
  SfFont font = axis_font;

  sf_scene_add_box (scene, (SfRect){ scene->view.x, 0, self->edges[1] - 2, self->size.height }, 0,
                    (SfPen){ SF_INK_PAPER });
  font.align = SF_ALIGN_RIGHT;
  for (gint64 value = 0; value <= self->table->max_value; value += step)
    sf_scene_add_text (
        scene, (SfPoint){ scene->view.x + self->edges[1] - 8, get_plot_y (self, (double) value) },
        sf_number (value).text, font);

  font.bold = TRUE;
  sf_scene_add_text (
      scene, (SfPoint){ scene->view.x + self->edges[1] - 8, self->size.height - PLOT_BOTTOM / 2 },
      sf_table_get_column (self->table, 0).title, font);
  font.align = SF_ALIGN_LEFT;
  sf_scene_add_text (scene, (SfPoint){ scene->view.x + 8, 8 },
                     sf_table_get_column (self->table, self->table->n_columns - 1).title, font);
}

static void
draw_plot (const SfTableFigure *self, SfScene *scene)
{
  SfTable *table = self->table;
  double pitch = get_bar_width (self);
  gint64 first = find_row (self, scene->view.x / pitch - 1);
  gint64 end = find_row (self, (scene->view.x + scene->view.width) / pitch + 1);
  gint64 every = (gint64) sf_round_step (
      (sf_text_width (sf_number_grouped ((guint64) end).text, axis_font) + 16) / pitch);
  gint64 step = get_plot_step (self);
  double dot = MIN (pitch, 9);

  for (gint64 value = 0; value <= table->max_value; value += step)
    sf_scene_add_box (scene,
                      (SfRect){ self->edges[1], get_plot_y (self, (double) value) - 0.5,
                                count_places (self) * pitch, 1 },
                      0, (SfPen){ SF_INK_RULE });

  for (gint64 row = first; row < end; row++) {
    SfCell cell = sf_table_get_cell (table, row, table->n_columns - 1);
    SfRect bar = get_bar (self, row);
    SfPoint top = { sf_rect_centre (bar).x, get_plot_y (self, (double) cell.value) };

    if (cell.key == self->selected)
      sf_scene_add_box (
          scene, bar, 4,
          (SfPen){ SF_INK_HIGHLIGHT, self->has_cursor ? SF_INK_TEXT : SF_INK_HALO, 1.5 });
    if (sf_table_figure_shows_value (self, &cell)) {
      sf_scene_add_line (scene, (SfPoint){ top.x, get_plot_y (self, 0) }, top,
                         (SfPen){ .stroke = SF_INK_EDGE, .width = 0.8 });
      sf_scene_add_box (scene, sf_rect_around (top, dot, dot), dot,
                        cell.exception ? (SfPen){ SF_INK_PAPER, SF_INK_TEXT, 1.5 }
                                       : (SfPen){ SF_INK_DIM });
    }
    if (row % every == 0)
      sf_scene_add_text (scene, (SfPoint){ top.x, self->size.height - PLOT_BOTTOM / 2 },
                         sf_table_get_cell (table, row, 0).text, axis_font);
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, row, table->n_columns - 1, bar });
    explain_cell (self, &cell, table->n_columns - 1, bar, scene);
  }
  draw_value_axis (self, scene);
}

static double
measure_column (SfTable *table, gint64 index)
{
  SfColumn column = sf_table_get_column (table, index);
  double cells = column.width * DIGIT_WIDTH + 8;

  if (column.kind == SF_CELL_VALUE)
    cells = MAX (cells, 2 * DIGIT_WIDTH + 4) + (table->grid ? 8 : VALUE_PADDING - 8);
  else if (column.kind == SF_CELL_WORKING)
    cells += CHECK_WIDTH;
  return ceil (MAX (cells, sf_text_width (column.title, header_font) + 8));
}

SfSize
sf_table_figure_measure (SfTableFigure *self, SfSize room)
{
  SfTable *table = self->table;
  double *edges = self->edges;

  if (table->style == SF_TABLE_PLOT)
    return measure_plot (self, room);

  edges[0] = MARGIN;
  if (table->grid) {
    double n_values = (double) MAX (table->n_columns - 1, 1);
    double narrowest = measure_column (table, table->n_columns - 1);

    edges[1] = MARGIN + measure_column (table, 0) + 6;
    edges[2] = edges[1] + MAX (narrowest, MIN (floor ((room.width - edges[1] - MARGIN) / n_values),
                                               WIDEST_GRID_COLUMN));
    self->size.width = edges[1] + n_values * (edges[2] - edges[1]) + MARGIN;
  } else {
    double spare;

    g_assert (table->n_columns <= SF_MAX_LIST_COLUMNS);
    for (gint64 i = 0; i < table->n_columns; i++)
      edges[i + 1] = edges[i] + measure_column (table, i);
    spare = CLAMP ((room.width - edges[table->n_columns] - ARROW_ROOM - MARGIN) /
                       (double) table->n_columns,
                   0, MOST_SPARE);
    for (gint64 i = 1; i <= table->n_columns; i++)
      edges[i] += floor (spare * (double) i);
    self->size.width = edges[table->n_columns] + ARROW_ROOM + MARGIN;
  }

  self->size.height = SF_TABLE_HEADER_HEIGHT + count_places (self) * SF_TABLE_ROW_HEIGHT + 2;
  return self->size;
}

SfSize
sf_table_figure_get_headers (const SfTableFigure *self)
{
  if (self->table->style == SF_TABLE_PLOT)
    return (SfSize){ self->edges[1], 0 };
  return (SfSize){ self->table->grid ? self->edges[1] : 0, SF_TABLE_HEADER_HEIGHT };
}

SfRect
sf_table_figure_get_cell (const SfTableFigure *self, gint64 row, gint64 column)
{
  const double *edges = self->edges;
  double top = SF_TABLE_HEADER_HEIGHT + get_place (self, row) * SF_TABLE_ROW_HEIGHT;

  if (self->table->style == SF_TABLE_PLOT)
    return get_bar (self, row);
  if (self->table->grid && column > 0)
    return (SfRect){ edges[1] + (double) (column - 1) * (edges[2] - edges[1]), top,
                     edges[2] - edges[1], SF_TABLE_ROW_HEIGHT };
  return (SfRect){ edges[column], top, edges[column + 1] - edges[column], SF_TABLE_ROW_HEIGHT };
}

void
sf_table_figure_follow (SfTableFigure *self, SfRect view)
{
  sf_row_window_follow (&self->window, self->table->n_rows,
                        self->table->style == SF_TABLE_PLOT ? view.x / get_bar_width (self)
                                                            : view.y / SF_TABLE_ROW_HEIGHT);
}

/* The outline around a value. */
static SfRect
get_outline (const SfTableFigure *self, gint64 row, gint64 column)
{
  SfRect box = sf_table_figure_get_cell (self, row, column);
  double width = self->table->grid ? box.width - 4
                                   : MIN (box.width - 4, measure_column (self->table, column) + 6);

  return sf_rect_around (sf_rect_centre (box), width, box.height - 5);
}

static void
draw_cell (const SfTableFigure *self, const SfCell *cell, gint64 row, gint64 column, SfRect box,
           SfScene *scene)
{
  SfFont font = { SF_INK_TEXT, SF_TEXT_NORMAL, .max_width = box.width - 4 };
  SfPoint centre = sf_rect_centre (box);

  if (cell->kind == SF_CELL_EMPTY)
    return;
  if (cell->key != SF_NO_KEY)
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, row, column, box });
  explain_cell (self, cell, column, box, scene);

  /* A value that a replay writes fades in, and the gap that waited for it fades out. */
  sf_scene_begin_item (
      scene,
      self->is_replay && cell->kind == SF_CELL_VALUE
          ? sf_item_id (sf_table_figure_shows_value (self, cell) ? PART_VALUE : PART_GAP, cell->key)
          : SF_NO_ITEM);
  if ((cell->kind == SF_CELL_VALUE || cell->kind == SF_CELL_WORKING) &&
      !sf_table_figure_shows_value (self, cell)) {
    if (cell->kind == SF_CELL_VALUE)
      sf_scene_add_box (scene, get_outline (self, row, column), 5,
                        (SfPen){ .stroke = SF_INK_EDGE, .width = 1, .dashed = TRUE });
    return;
  }

  font.bold = cell->kind == SF_CELL_VALUE || cell->best || (self->table->grid && column == 0);
  font.monospace = !self->table->grid && sf_table_get_column (self->table, column).monospace;
  if (cell->kind == SF_CELL_INDEX || (cell->kind == SF_CELL_WORKING && !cell->best))
    font.ink = SF_INK_DIM;

  if (cell->exception) {
    sf_scene_add_box (scene, sf_rect_grow (get_outline (self, row, column), -2), 12,
                      (SfPen){ .stroke = SF_INK_TEXT, .width = 1.3 });
  } else if (cell->best) {
    font.max_width -= CHECK_WIDTH;
    centre.x -= MAX (0, sf_text_width (cell->text, font) / 2 + CHECK_WIDTH - box.width / 2);
    sf_scene_add_check (
        scene,
        (SfPoint){ centre.x + MIN (sf_text_width (cell->text, font), font.max_width) / 2 + 8,
                   centre.y },
        SF_INK_TEXT);
  }
  sf_scene_add_text (scene, centre, cell->text, font);
}

static void
draw_selection (const SfTableFigure *self, gint64 row, gint64 column, SfScene *scene)
{
  SfRect box = sf_table_figure_get_cell (self, row, column);

  if (!self->table->grid)
    box = (SfRect){ MARGIN / 2, box.y, self->size.width - MARGIN, box.height };
  sf_scene_begin_item (scene, sf_item_id (PART_SELECTION, 0));
  sf_scene_add_box (scene, sf_rect_grow (box, self->has_cursor ? -1 : 0), 6,
                    (SfPen){ SF_INK_HIGHLIGHT, self->has_cursor ? SF_INK_TEXT : SF_INK_HALO,
                             self->has_cursor ? 2 : 1 });
}

static void
draw_arrow (const SfPoint points[4], SfPen pen, gboolean decisive, SfScene *scene)
{
  SfPoint tip = points[3];
  double angle = atan2 (points[2].y - tip.y, points[2].x - tip.x);
  SfRect spot;

  sf_scene_add_curve (scene, points, pen);
  for (int side = -1; side <= 1; side += 2)
    sf_scene_add_line (scene,
                       (SfPoint){ tip.x + ARROW_HEAD * cos (angle + side * 0.5),
                                  tip.y + ARROW_HEAD * sin (angle + side * 0.5) },
                       tip, pen);
  if (sf_scene_is_asked_about_curve (scene, points, &spot))
    sf_scene_explain (
        scene, spot, "%s",
        decisive ? _ ("The yellow cell reads this value. A thick arrow marks the one that counts.")
                 : _ ("The yellow cell reads the value at the start of this arrow."));
}

/* Beside a list. An end that is far out of view is pulled in. */
static void
route_arc (const SfTableFigure *self, SfRect from, SfRect to, SfRect view, SfPoint points[4])
{
  double top = view.y - 2 * view.height;
  double bottom = view.y + 3 * view.height;
  SfPoint start = { from.x + from.width + 1, CLAMP (sf_rect_centre (from).y, top, bottom) };
  SfPoint end = { to.x + to.width - 2, CLAMP (sf_rect_centre (to).y, top, bottom) };
  double bulge =
      MIN (18 + fabs (end.y - start.y) / 4, (self->size.width - start.x - MARGIN) * 4 / 3);

  points[0] = start;
  points[1] = (SfPoint){ start.x + bulge, start.y };
  points[2] = (SfPoint){ start.x + bulge, end.y };
  points[3] = end;
}

/* Across a grid. It keeps clear of the numbers at its ends. */
static void
route_line (SfRect from, SfRect to, SfPoint points[4])
{
  SfPoint start = sf_rect_centre (from);
  SfPoint way = { sf_rect_centre (to).x - start.x, sf_rect_centre (to).y - start.y };
  double clear =
      1 / MAX (fabs (way.x) / (from.width / 2 - 4), fabs (way.y) / (from.height / 2 - 4));

  if (way.x == 0)
    start.x -= from.width / 2 - ARROW_HEAD;
  points[0] = points[1] = points[2] = (SfPoint){ start.x + way.x * clear, start.y + way.y * clear };
  points[3] = (SfPoint){ start.x + way.x * (1 - clear), start.y + way.y * (1 - clear) };
}

static void
draw_traveller (const SfTableFigure *self, const SfCell *cell, SfRect from, SfRect to,
                SfScene *scene)
{
  SfPoint origin = sf_rect_centre (from);

  if (!sf_table_figure_shows_value (self, cell))
    return;

  origin.y = CLAMP (origin.y, scene->view.y, scene->view.y + scene->view.height);
  sf_scene_begin_item (scene, sf_item_id (sf_item_id (PART_TRAVELLER, self->step), cell->key));
  sf_scene_set_entrance (scene, SF_ENTRANCE_PASS, origin, sf_rect_centre (to));
  sf_scene_add_box (scene, to, 5, (SfPen){ SF_INK_LINK });
  sf_scene_add_text (scene, sf_rect_centre (to), cell->text,
                     (SfFont){ SF_INK_PAPER, SF_TEXT_NORMAL, TRUE, .max_width = to.width - 4 });
}

/* Frames and arrows are numbered, so that they glide along with the selection. */
static void
draw_dependency (const SfTableFigure *self, guint index, SfRect selected, SfScene *scene)
{
  SfKey key = self->dependencies[index].key;
  gboolean decisive = self->dependencies[index].decisive;
  SfPen pen = { .stroke = SF_INK_LINK, .width = decisive ? 2.2 : 1.1 };
  SfPoint points[4];
  SfRect outline;
  gint64 row;
  gint64 column;

  if (!sf_table_locate (self->table, key, &row, &column))
    return;

  outline = get_outline (self, row, column);
  sf_scene_begin_item (scene, sf_item_id (PART_READ, index));
  sf_scene_add_box (scene, outline, 5, pen);
  if (selected.width <= 0 || key == self->selected ||
      (!decisive && self->n_dependencies > (self->table->grid ? 2 : MOST_ARROWS)))
    return;

  if (self->table->grid)
    route_line (outline, selected, points);
  else
    route_arc (self, outline, selected, scene->view, points);
  sf_scene_begin_item (scene, sf_item_id (PART_ARROW, index));
  draw_arrow (points, pen, decisive && !self->is_replay, scene);

  if (self->is_replay) {
    SfCell cell = sf_table_get_cell (self->table, row, column);

    draw_traveller (self, &cell, outline, selected, scene);
  }
}

static gboolean
has_row (const SfTableFigure *self, gint64 row)
{
  return !self->table->grows ||
         sf_table_get_cell (self->table, row, self->table->n_columns - 1).step <= self->step;
}

static void
draw_headers (const SfTableFigure *self, const gint64 rows[2], const gint64 columns[2],
              SfScene *scene)
{
  SfRect view = scene->view;
  SfRect band = { view.x, view.y, view.width, SF_TABLE_HEADER_HEIGHT };
  double sticky = sf_table_figure_get_headers (self).width;

  view.x = MAX (view.x, 0);
  sf_scene_begin_item (scene, SF_NO_ITEM);

  if (self->table->grid) {
    sf_scene_add_box (scene, (SfRect){ view.x, view.y, sticky, view.height }, 0,
                      (SfPen){ SF_INK_PAPER });
    sf_scene_add_hit (scene,
                      (SfHit){ SF_HIT_NONE, .box = { view.x, view.y, sticky, view.height } });
    for (gint64 row = rows[0]; row < rows[1]; row++) {
      SfCell cell = sf_table_get_cell (self->table, row, 0);
      SfRect box = sf_table_figure_get_cell (self, row, 0);

      box.x += view.x;
      draw_cell (self, &cell, row, 0, box, scene);
    }
  }

  sf_scene_add_box (scene, band, 0, (SfPen){ SF_INK_PAPER });
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_NONE, .box = band });
  sf_scene_explain (scene, band, "%s", "");
  for (gint64 i = columns[1] - 1; i >= 0; i = i == columns[0] && i > 0 ? 0 : i - 1) {
    SfRect box = sf_table_figure_get_cell (self, 0, i);
    SfFont font = header_font;

    if (self->table->grid && i == 0) {
      box.x += view.x;
      sf_scene_add_box (scene, (SfRect){ view.x, view.y, sticky, band.height }, 0,
                        (SfPen){ SF_INK_PAPER });
    }
    font.max_width = box.width - 2;
    sf_scene_add_text (scene, (SfPoint){ sf_rect_centre (box).x, sf_rect_centre (band).y },
                       sf_table_get_column (self->table, i).title, font);
    box = (SfRect){ box.x, band.y, box.width, band.height };
    if (sf_scene_is_asked_about (scene, box))
      sf_scene_explain (scene, box, "%s", describe_column (self->table, i));
  }
  sf_scene_add_box (scene,
                    (SfRect){ MARGIN, view.y + band.height - 1, self->size.width - 2 * MARGIN, 1 },
                    0, (SfPen){ SF_INK_RULE });
}

static gint64
clamp_index (double index, gint64 low, gint64 high)
{
  return (gint64) CLAMP (index, (double) low, (double) high);
}

void
sf_table_figure_draw (const SfTableFigure *self, SfScene *scene)
{
  SfTable *table = self->table;
  SfRect view = scene->view;
  SfRect selected = { 0 };
  gint64 columns[2] = { 0, table->n_columns };
  gint64 rows[2] = { find_row (self, floor (view.y / SF_TABLE_ROW_HEIGHT)),
                     find_row (self, ceil ((view.y + view.height - SF_TABLE_HEADER_HEIGHT) /
                                           SF_TABLE_ROW_HEIGHT)) };
  gint64 row;
  gint64 column;

  if (table->style == SF_TABLE_PLOT) {
    draw_plot (self, scene);
    return;
  }

  if (table->grid) {
    double pitch = self->edges[2] - self->edges[1];

    columns[0] = clamp_index (floor (view.x / pitch) + 1, 1, table->n_columns);
    columns[1] = clamp_index (ceil ((view.x + view.width - self->edges[1]) / pitch) + 1, 1,
                              table->n_columns);
  }

  for (row = rows[0]; row < rows[1] && has_row (self, row); row++) {
    double bottom = sf_table_figure_get_cell (self, row + 1, 0).y;

    sf_scene_add_box (scene, (SfRect){ MARGIN, bottom - 1, self->size.width - 2 * MARGIN, 1 }, 0,
                      (SfPen){ SF_INK_RULE });
  }
  rows[1] = row;

  if (sf_table_locate (table, self->selected, &row, &column) && has_row (self, row)) {
    draw_selection (self, row, column, scene);
    selected = get_outline (self, row, column);
  }

  for (row = rows[0]; row < rows[1]; row++) {
    for (column = columns[0]; column < columns[1]; column++) {
      SfCell cell = sf_table_get_cell (table, row, column);

      draw_cell (self, &cell, row, column, sf_table_figure_get_cell (self, row, column), scene);
    }
  }
  /* The cells that a won position reads would give it away. */
  for (guint i = 0; i < self->n_dependencies && !self->hide_answers; i++)
    draw_dependency (self, i, selected, scene);
  draw_headers (self, rows, columns, scene);
}
