#include "scene/sf-nim-sum-figure.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 6.0
#define TITLE_HEIGHT 24.0
#define HEADER_HEIGHT 24.0
#define ROW_HEIGHT 33.0
#define TOTAL_HEIGHT 46.0
#define CELL_PADDING 14.0
#define GAP 30.0
/* With more columns than this they are narrow, and only some of them have a heading. */
#define MOST_WIDE_COLUMNS 8
#define WIDE_COLUMN 35.0
#define NARROW_COLUMN 15.0
#define COLUMNS_PER_HEADING 4
#define FEWEST_COLUMNS 2U
#define FEWEST_ROWS 3U
/* The sums stand side by side wherever they can be this large. */
#define EASY_ZOOM 0.85
/* On paper, a figure wider than this is stacked. */
#define WIDEST_PAGE 860.0

#define HEADING_FONT ((SfFont){ SF_INK_DIM, SF_TEXT_SMALL, TRUE })
#define NUMBER_FONT ((SfFont){ SF_INK_TEXT, SF_TEXT_LARGE })

/* One of the two sums. */
typedef struct {
  const SfNimSumFigure *figure;
  const SfNimSum *sum;
  gboolean after;
  SfPoint origin; /* of its headings */
} Panel;

typedef struct {
  SfPhrase heap;
  guint64 value;
  guint64 changed; /* the bits that the winning move has changed */
} Row;

static gboolean
shows_move (const SfNimSumFigure *self)
{
  return sf_nim_sum_has_move (&self->sum) && !self->hide_answers;
}

static guint
count_rows (const SfNimSum *sum)
{
  return sum->n_terms + sum->has_others;
}

static Row
get_row (const SfNimSum *sum, guint index, gboolean after)
{
  guint64 left = sum->part_values[0] ^ sum->part_values[1];

  if (index == sum->n_terms)
    /* Translators: a row of the Nim-sum, for all the heaps or runs that have none of their own. */
    return (Row){ sf_phrase ("%s", _ ("others")), sf_nim_sum_get_others (sum) };
  if (!after || index != sum->moved)
    return (Row){ sf_phrase ("%s", sf_number_grouped (sum->terms[index].size).text),
                  sum->terms[index].value };
  return (Row){ sf_nim_sum_splits (sum)
                    ? sf_phrase ("%s + %s", sf_number_grouped (sum->parts[0]).text,
                                 sf_number_grouped (sum->parts[1]).text)
                    : sf_phrase ("%s", sf_number_grouped (sum->parts[0] + sum->parts[1]).text),
                left, left ^ sum->terms[index].value };
}

static double
get_pitch (const SfNimSumFigure *self)
{
  return self->n_bits > MOST_WIDE_COLUMNS ? NARROW_COLUMN : WIDE_COLUMN;
}

static SfSize
measure_panel (const SfNimSumFigure *self, guint n_rows)
{
  return (SfSize){ self->heap_width + self->value_width + self->n_bits * get_pitch (self),
                   HEADER_HEIGHT + n_rows * ROW_HEIGHT + TOTAL_HEIGHT };
}

static void
measure_columns (SfNimSumFigure *self)
{
  const SfNimSum *sum = &self->sum;
  SfFont font = { .size = NUMBER_FONT.size, .bold = TRUE };
  guint64 all = sum->total;

  self->heap_width =
      MAX (sf_text_width (sum->heap_name.text, HEADING_FONT), sf_text_width ("xor", font));
  for (guint i = 0; i < 2 * count_rows (sum); i++) {
    Row row = get_row (sum, i / 2, i % 2 && shows_move (self));

    self->heap_width = MAX (self->heap_width, sf_text_width (row.heap.text, font));
    all |= row.value;
  }
  self->heap_width += CELL_PADDING;
  self->value_width = sum->is_nim ? 0
                                  : MAX (sf_text_width (_ ("value"), HEADING_FONT),
                                         sf_text_width (sf_number_grouped (all).text, font)) +
                                        CELL_PADDING;
  for (self->n_bits = FEWEST_COLUMNS; all >> self->n_bits != 0;)
    self->n_bits++;
}

static void
arrange (SfNimSumFigure *self, const SfNimSum *sum, guint n_rows, gboolean stacked)
{
  self->sum = *sum;
  /* The row of the winning move would stand out, and it may have replaced the last. */
  if (self->hide_answers) {
    self->sum.moved = 0;
    n_rows = MIN (n_rows, SF_MAX_NIM_TERMS);
  }
  self->sum = sf_nim_sum_abridge (&self->sum, n_rows);
  self->stacked = stacked;
  measure_columns (self);

  self->size = measure_panel (self, count_rows (&self->sum));
  if (shows_move (self) && stacked)
    self->size.height +=
        2 * TITLE_HEIGHT + MARGIN + measure_panel (self, MIN (count_rows (sum), 2)).height;
  else if (shows_move (self))
    self->size = (SfSize){ 2 * self->size.width + GAP, self->size.height + TITLE_HEIGHT };
  self->size = (SfSize){ self->size.width + 2 * MARGIN, self->size.height + MARGIN };
}

static double
fit_arrangement (SfNimSumFigure *self, const SfNimSum *sum, SfSize room, double min_zoom,
                 gboolean stacked)
{
  guint n_rows = MAX (count_rows (sum), FEWEST_ROWS);

  do
    arrange (self, sum, n_rows, stacked);
  while (self->size.height * min_zoom > room.height && --n_rows >= FEWEST_ROWS);
  return MIN (room.width / self->size.width, room.height / self->size.height);
}

double
sf_nim_sum_figure_fit (SfNimSumFigure *self, const SfNimSum *sum, SfSize room, double min_zoom)
{
  SfNimSumFigure stacked = *self;
  double zoom;
  double stacked_zoom;

  if (room.width <= 0)
    room = (SfSize){ WIDEST_PAGE * min_zoom, INFINITY };
  zoom = fit_arrangement (self, sum, room, min_zoom, FALSE);
  stacked_zoom = fit_arrangement (&stacked, sum, room, min_zoom, TRUE);
  if (zoom >= MIN (stacked_zoom, MAX (min_zoom, EASY_ZOOM)))
    return zoom;
  *self = stacked;
  return stacked_zoom;
}

/* Row −1 holds the headings, and the one after the last the total. */
static SfRect
locate_row (const Panel *panel, int row)
{
  double width = measure_panel (panel->figure, 0).width;

  if (row < 0)
    return (SfRect){ panel->origin.x, panel->origin.y, width, HEADER_HEIGHT };
  return (SfRect){ panel->origin.x, panel->origin.y + HEADER_HEIGHT + row * ROW_HEIGHT, width,
                   (guint) row < count_rows (panel->sum) ? ROW_HEIGHT : TOTAL_HEIGHT };
}

static SfRect
locate_bit (const Panel *panel, SfRect row, guint bit)
{
  double pitch = get_pitch (panel->figure);

  return (SfRect){ row.x + row.width - (bit + 1) * pitch, row.y, pitch, row.height };
}

static void
draw_labels (const Panel *panel, SfRect row, const char *heap, const char *value, SfFont font,
             SfScene *scene)
{
  const SfNimSumFigure *figure = panel->figure;
  double y = row.y + MIN (row.height, ROW_HEIGHT) / 2;

  sf_scene_add_text (scene, (SfPoint){ row.x + figure->heap_width / 2, y }, heap, font);
  font.bold = TRUE;
  if (figure->value_width > 0)
    sf_scene_add_text (scene, (SfPoint){ row.x + figure->heap_width + figure->value_width / 2, y },
                       value, font);
}

static SfPhrase
name_place (guint bit)
{
  return bit < MOST_WIDE_COLUMNS ? sf_phrase ("%u", 1U << bit)
                                 : sf_phrase ("%s", sf_number_power (2, bit).text);
}

static void
draw_headings (const Panel *panel, SfScene *scene)
{
  SfRect row = locate_row (panel, -1);
  guint stride = panel->figure->n_bits > MOST_WIDE_COLUMNS ? COLUMNS_PER_HEADING : 1;

  draw_labels (panel, row, panel->sum->heap_name.text, _ ("value"), HEADING_FONT, scene);
  sf_scene_explain (scene, row, "%s", panel->sum->caption.text);
  for (guint bit = 0; bit < panel->figure->n_bits; bit++) {
    SfRect box = locate_bit (panel, row, bit);

    if (bit % stride == 0)
      sf_scene_add_text (scene, sf_rect_centre (box), name_place (bit).text, HEADING_FONT);
    sf_scene_explain (scene, box, _ ("A one in this column stands for %s."),
                      sf_number_grouped ((guint64) 1 << bit).text);
  }
}

static void
explain_row (const Panel *panel, guint index, const Row *row, SfScene *scene)
{
  SfRect box = locate_row (panel, (int) index);
  g_autoptr (GString) powers = NULL;

  if (!sf_scene_is_asked_about (scene, box))
    return;

  powers = g_string_new (row->value == 0 ? "0" : "");
  for (guint bit = panel->figure->n_bits; bit-- > 0;) {
    if (row->value >> bit & 1)
      g_string_append_printf (powers, "%s%s", powers->len > 0 ? " + " : "", name_place (bit).text);
  }
  /* Translators: in these three, the last %s is a sum of powers of two, such as “4 + 1”. */
  if (index == panel->sum->n_terms)
    sf_scene_explain (scene, box, _ ("The xor of all that have no row here is %s."), powers->str);
  else if (row->changed != 0)
    sf_scene_explain (
        scene, box,
        _ ("The winning move changes the ringed digits. It leaves the value %s, which is made of %s."),
        sf_nim_sum_name_remainder (panel->sum).text, powers->str);
  else
    sf_scene_explain (scene, box, _ ("The value %s is made of %s."),
                      sf_number_grouped (row->value).text, powers->str);
}

static void
draw_row (const Panel *panel, guint index, SfScene *scene)
{
  Row row = get_row (panel->sum, index, panel->after);
  SfRect box = locate_row (panel, (int) index);
  gboolean hidden =
      panel->figure->hide_answers && (!panel->sum->is_nim || index == panel->sum->n_terms);
  SfItemId id = sf_item_id (1 + panel->after, index);
  SfFont font = NUMBER_FONT;

  font.ink = row.changed != 0 ? SF_INK_LINK : index < panel->sum->n_terms ? font.ink : SF_INK_DIM;
  font.bold = row.changed != 0;
  sf_scene_begin_item (scene, id);
  draw_labels (panel, box, row.heap.text, hidden ? "?" : sf_number_grouped (row.value).text, font,
               scene);

  for (guint bit = 0; bit < panel->figure->n_bits; bit++) {
    SfRect cell = locate_bit (panel, box, bit);
    SfRect tile = sf_rect_around (sf_rect_centre (cell), cell.width * 0.8, ROW_HEIGHT - 6);
    gboolean one = !hidden && row.value >> bit & 1;

    sf_scene_begin_item (scene, sf_item_id (id, bit));
    sf_scene_add_box (scene, tile, tile.width / 5, (SfPen){ one ? SF_INK_TILE : SF_INK_SHADE });
    sf_scene_add_text (scene, sf_rect_centre (tile),
                       hidden ? "?"
                       : one  ? "1"
                              : "0",
                       (SfFont){ one ? SF_INK_ON_TILE : SF_INK_DIM, SF_TEXT_NORMAL, one });
    if (row.changed >> bit & 1)
      sf_scene_add_box (scene, sf_rect_grow (tile, cell.width / 18), tile.width / 4,
                        (SfPen){ .stroke = SF_INK_LINK, .width = 2 });
  }
  if (!hidden)
    explain_row (panel, index, &row, scene);
}

static guint64
get_total (const Panel *panel)
{
  return panel->after ? panel->sum->goal : panel->sum->total;
}

static void
mark_odd_columns (const Panel *panel, SfScene *scene)
{
  SfRect all = { panel->origin.x, panel->origin.y, measure_panel (panel->figure, 0).width,
                 measure_panel (panel->figure, count_rows (panel->sum)).height };

  for (guint bit = 0; bit < panel->figure->n_bits && !panel->figure->hide_answers; bit++) {
    sf_scene_begin_item (scene, sf_item_id (3 + panel->after, bit));
    if (get_total (panel) >> bit & 1)
      sf_scene_add_box (scene, locate_bit (panel, all, bit), 6, (SfPen){ SF_INK_HIGHLIGHT });
  }
}

static void
draw_total (const Panel *panel, SfScene *scene)
{
  SfRect row = locate_row (panel, (int) count_rows (panel->sum));
  gboolean hidden = panel->figure->hide_answers;

  sf_scene_add_line (scene, (SfPoint){ row.x, row.y + 2 },
                     (SfPoint){ row.x + row.width, row.y + 2 },
                     (SfPen){ .stroke = SF_INK_DIM, .width = 1.5 });
  draw_labels (panel, row, "xor", hidden ? "?" : sf_number_grouped (get_total (panel)).text,
               NUMBER_FONT, scene);
  sf_scene_explain (scene, row, "%s", _ ("xor adds up each column without carrying."));

  for (guint bit = 0; bit < panel->figure->n_bits; bit++) {
    SfRect cell = locate_bit (panel, row, bit);
    gboolean odd = get_total (panel) >> bit & 1;
    SfPoint at = { sf_rect_centre (cell).x, cell.y + ROW_HEIGHT / 2 };

    sf_scene_add_text (scene, at,
                       hidden ? "?"
                       : odd  ? "1"
                              : "0",
                       (SfFont){ SF_INK_TEXT, SF_TEXT_LARGE, odd && !hidden });
    if (hidden)
      continue;
    if (cell.width >= WIDE_COLUMN)
      /* Translators: under a column, about the number of ones in it. Keep it short. */
      sf_scene_add_text (scene, (SfPoint){ at.x, at.y + 19 }, odd ? _ ("odd") : _ ("even"),
                         (SfFont){ odd ? SF_INK_TEXT : SF_INK_DIM, SF_TEXT_SMALL, odd,
                                   .max_width = cell.width - 3 });
    sf_scene_explain (scene, cell, "%s",
                      odd ? _ ("This column holds an odd number of ones.")
                          : _ ("This column holds an even number of ones."));
  }
}

static void
draw_panel (const Panel *panel, SfScene *scene)
{
  SfRect headings = locate_row (panel, -1);

  mark_odd_columns (panel, scene);
  sf_scene_begin_item (scene, sf_item_id (5, panel->after));
  draw_headings (panel, scene);
  draw_total (panel, scene);
  if (shows_move (panel->figure))
    sf_scene_add_text (scene, (SfPoint){ headings.x + MARGIN, headings.y - TITLE_HEIGHT / 3 },
                       panel->after ? _ ("After the winning move") : _ ("Now"),
                       (SfFont){ panel->after ? SF_INK_LINK : SF_INK_TEXT, SF_TEXT_SMALL + 1, TRUE,
                                 .align = SF_ALIGN_LEFT, .max_width = headings.width - MARGIN });
  for (guint i = 0; i < count_rows (panel->sum); i++)
    draw_row (panel, i, scene);
  sf_scene_begin_item (scene, SF_NO_ITEM);
}

static void
draw_arrow (SfPoint tip, SfScene *scene)
{
  SfPen pen = { .stroke = SF_INK_LINK, .width = 2 };

  sf_scene_add_line (scene, (SfPoint){ tip.x - GAP * 0.7, tip.y }, tip, pen);
  for (int side = -1; side <= 1; side += 2)
    sf_scene_add_line (scene, (SfPoint){ tip.x - 6, tip.y + side * 5 }, tip, pen);
}

void
sf_nim_sum_figure_draw (const SfNimSumFigure *self, SfScene *scene)
{
  SfNimSum left = self->stacked ? sf_nim_sum_abridge (&self->sum, 2) : self->sum;
  SfSize size = measure_panel (self, count_rows (&self->sum));
  Panel now = { self, &self->sum, FALSE, { MARGIN, shows_move (self) ? TITLE_HEIGHT : 0 } };
  Panel after = { self, &left, TRUE, now.origin };

  draw_panel (&now, scene);
  if (!shows_move (self))
    return;

  if (self->stacked) {
    after.origin.y += size.height + MARGIN + TITLE_HEIGHT;
  } else {
    after.origin.x += size.width + GAP;
    draw_arrow (
        (SfPoint){ after.origin.x - 2, sf_rect_centre (locate_row (&after, (int) left.moved)).y },
        scene);
  }
  draw_panel (&after, scene);
  sf_scene_add_hit (
      scene, (SfHit){ SF_HIT_ITEM, .box = { after.origin.x, after.origin.y, size.width,
                                            measure_panel (self, count_rows (&left)).height } });
}
