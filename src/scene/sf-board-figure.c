#include "scene/sf-board-figure.h"

#include "base/sf-number.h"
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
#define BRACKET_DROP 13.0
#define LABEL_DROP 25.0

static const SfGame *
get_game (const SfBoardFigure *self)
{
  return self->problem.position->game;
}

SfSize
sf_board_figure_measure (SfBoardFigure *self, double room)
{
  double cells = (double) self->problem.position->length + (self->can_add ? 1 : 0);
  double narrowest;
  double widest;

  get_game (self)->board->measure (self->problem.position, &narrowest, &widest);
  self->pitch = CLAMP (floor ((room - 2 * MARGIN) / MAX (cells, 1)), narrowest, widest);
  return (SfSize){ self->problem.position->length > 0 ? cells * self->pitch + 2 * MARGIN
                                                      : EMPTY_WIDTH,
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
  double length = (double) self->problem.position->length;

  *first = (gsize) CLAMP (floor ((view.x - MARGIN) / self->pitch), 0, length);
  *count =
      (gsize) CLAMP (ceil ((view.x + view.width - MARGIN) / self->pitch), (double) *first, length) -
      *first;
}

/* The moves of the variation and the solution's marks that touch the cells, as SfMark. */
static GArray *
collect_marks (const SfBoardFigure *self, gsize first, gsize count)
{
  GArray *marks = g_array_new (FALSE, TRUE, sizeof (SfMark));
  const SfVariation *variation = self->variation ? self->variation : sf_variation_empty ();

  if (count > 0)
    sf_problem_mark_moves (&self->problem, variation, (SfSpan){ first, count }, marks);
  if (self->solution)
    sf_solution_mark_board (self->solution, variation, first, count, marks);
  return marks;
}

static SfPlayer
find_owner (const SfBoardFigure *self, GArray *marks, gsize cell)
{
  for (guint i = 0; i < marks->len; i++) {
    const SfMark *mark = &g_array_index (marks, SfMark, i);

    if (mark->player != SF_PLAYER_NONE &&
        sf_span_covers (mark->span, cell, self->problem.position->length))
      return mark->player;
  }
  return SF_PLAYER_NONE;
}

SfPlayer
sf_board_figure_get_owner (const SfBoardFigure *self, gsize cell)
{
  g_autoptr (GArray) marks = collect_marks (self, cell, 1);

  return find_owner (self, marks, cell);
}

static gint64
get_value (const SfState *state, gsize cell)
{
  return state->game->board->get_value ? state->game->board->get_value (state, cell)
                                       : sf_position_get_cell (state->problem.position, cell);
}

gint64
sf_board_figure_get_value (const SfBoardFigure *self, gsize cell)
{
  g_autoptr (SfState) state = sf_state_new (&self->problem, self->variation);

  return get_value (state, cell);
}

static SfRect
span_tiles (const SfBoardFigure *board, gsize start, gsize end)
{
  SfRect box = sf_board_figure_get_tile (board, start);

  box.width += (double) (end - start - 1) * board->pitch;
  return box;
}

/* A mark that runs over the end of a ring is drawn in two parts. */
static void
draw_parts (const SfBoardFigure *board, const SfMark *mark,
            void (*draw) (const SfBoardFigure *, const SfMark *, SfRect, SfScene *), SfScene *scene)
{
  gsize length = board->problem.position->length;
  gsize end = mark->span.start + mark->span.length;

  draw (board, mark, span_tiles (board, mark->span.start, MIN (end, length)), scene);
  if (end > length)
    draw (board, mark, span_tiles (board, 0, end - length), scene);
}

void
sf_board_draw_bracket (const SfBoardFigure *board, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  gboolean group = mark->player == SF_PLAYER_NONE;
  SfPen pen = { .stroke = sf_player_ink (mark->player), .width = group ? 1.4 : 2 };
  SfFont font = { group ? SF_INK_TEXT : pen.stroke, SF_TEXT_SMALL + 1, TRUE };
  double y = tiles.y + tiles.height + BRACKET_DROP;
  double left = MAX (tiles.x, scene->view.x);
  double right = MIN (tiles.x + tiles.width, scene->view.x + scene->view.width);
  const char *label = mark->label;

  sf_scene_add_line (scene, (SfPoint){ tiles.x, y }, (SfPoint){ tiles.x + tiles.width, y }, pen);
  sf_scene_add_line (scene, (SfPoint){ tiles.x, y - 4 }, (SfPoint){ tiles.x, y }, pen);
  sf_scene_add_line (scene, (SfPoint){ tiles.x + tiles.width, y - 4 },
                     (SfPoint){ tiles.x + tiles.width, y }, pen);

  /* The label stays in the visible part. Groups never touch, so theirs may spread a little. */
  font.max_width = right - left + (group && right - left >= tiles.width ? board->pitch * 0.8 : 4);
  if (left <= scene->view.x + 20)
    font.max_width = MIN (font.max_width, right + left - 2 * scene->view.x);
  if (sf_text_width (label, font) * 0.7 < font.max_width)
    sf_scene_add_text (scene, (SfPoint){ (left + right) / 2, y - BRACKET_DROP + LABEL_DROP }, label,
                       font);
}

void
sf_board_draw_outline (SfScene *scene, SfRect box, SfPlayer player, SfPen pen)
{
  pen.stroke = sf_player_ink (player);
  sf_scene_add_box (scene, box, player == SF_PLAYER_ONE ? 13 : 2, pen);
}

static void
draw_preview (const SfBoardFigure *board, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  sf_board_draw_outline (scene, sf_rect_grow (tiles, 4), mark->player,
                         (SfPen){ .width = 2.5, .dashed = TRUE });
}

static void
draw_hint (const SfBoardFigure *board, const SfHint *hint, SfScene *scene)
{
  static const SfInk inks[] = { SF_INK_BAD, SF_INK_DIM, SF_INK_GOOD };
  SfRect tile = sf_board_figure_get_tile (board, hint->cell);
  SfPoint at = { tile.x + tile.width / 2, tile.y + tile.height + BRACKET_DROP + 2 };
  SfFont font = { inks[(hint->value >= 0) + (hint->value > 0)], SF_TEXT_SMALL + 1, hint->best,
                  .max_width = board->pitch - 3 };

  sf_scene_add_text (scene, at, get_game (board)->scoring->label_value (hint->value).text, font);
  if (hint->best)
    sf_scene_add_check (scene, (SfPoint){ at.x, at.y + 13 }, font.ink);
}

/* All that is drawn over and under the tiles. */
static void
draw_marks (const SfBoardFigure *board, GArray *marks, SfScene *scene)
{
  for (guint i = 0; i < marks->len; i++) {
    const SfMark *mark = &g_array_index (marks, SfMark, i);

    draw_parts (board, mark,
                mark->player == SF_PLAYER_NONE ? sf_board_draw_bracket
                                               : get_game (board)->board->draw_move,
                scene);
  }

  if (!sf_move_is_none (board->preview)) {
    SfMark mark = { get_game (board)->logic->get_span (board->preview),
                    sf_player_at_turn (board->variation ? board->variation->length : 0) };

    draw_parts (board, &mark, draw_preview, scene);
  }

  /* A cell with several moves shows the best of them. */
  for (guint i = 0; i < board->n_hints;) {
    const SfHint *shown = &board->hints[i];

    for (i++; i < board->n_hints && board->hints[i].cell == shown->cell; i++)
      shown = board->hints[i].value > shown->value ? &board->hints[i] : shown;
    draw_hint (board, shown, scene);
  }
}

static void
draw_selection (const SfBoardFigure *self, SfScene *scene)
{
  gsize length = self->problem.position->length;
  gsize ends[2][2] = { { self->selected.start,
                         MIN (self->selected.start + self->selected.length, length) },
                       { 0, MAX (self->selected.start + self->selected.length, length) - length } };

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
  const SfPosition *position = self->problem.position;
  SfRect strip = { scene->view.x + MARGIN, OVERVIEW_TOP, scene->view.width - 2 * MARGIN,
                   OVERVIEW_HEIGHT - 2 };
  double whole = (double) position->length * self->pitch + 2 * MARGIN;
  gsize bars = MIN ((gsize) MAX (strip.width / OVERVIEW_BAR, 1), position->length);
  double bar_width = strip.width / (double) bars;
  SfRect thumb = strip;

  for (gsize bar = 0; bar < bars; bar++) {
    guint positive = 0;

    for (gsize sample = 0; sample < 3; sample++)
      positive +=
          sf_position_get_cell (position, (bar * 3 + sample) * position->length / (bars * 3)) > 0;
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
  gsize length = self->problem.position->length;
  g_autoptr (SfState) state = sf_state_new (&self->problem, self->variation);
  g_autoptr (GArray) marks = NULL;
  gsize first;
  gsize count;

  sf_board_figure_get_range (self, scene->view, &first, &count);
  marks = collect_marks (self, first, count);

  draw_selection (self, scene);
  draw_indices (self, first, count, scene);
  for (gsize cell = first; cell < first + count; cell++) {
    SfRect tile = sf_board_figure_get_tile (self, cell);

    state->game->board->draw_cell (scene, tile, get_value (state, cell),
                                   find_owner (self, marks, cell));
    sf_scene_add_hit (scene,
                      (SfHit){ SF_HIT_ITEM, (gint64) cell, .box = sf_rect_grow (tile, GAP / 2) });
  }
  draw_marks (self, marks, scene);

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
