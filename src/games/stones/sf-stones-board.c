/* How stones look on the board, and how they are edited there. */

#include "base/sf-number.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"
#include "scene/sf-board-row.h"
#include "scene/sf-board-trays.h"

#include <glib/gi18n.h>

#define SAMPLES 1000
#define STONE_HEIGHT 50.0
#define STONE_WIDTH 60.0
#define STONE_ITEM 1

static SfFont
get_font (double height)
{
  return (SfFont){ SF_INK_TEXT, MAX (height * 0.38, MIN (height * 0.56, 14)), TRUE };
}

/* Looks at a sample of a long row; a longer value than those is set smaller. */
static double
measure_stones (const SfPosition *position, SfSpan cells)
{
  gsize stride = cells.length / SAMPLES + 1;
  SfFont font = get_font (STONE_HEIGHT);
  gint64 low = 0;
  gint64 high = 0;

  for (gsize cell = cells.start; cell < cells.start + cells.length; cell += stride) {
    gint64 value = sf_position_get_cell (position, cell);

    low = MIN (low, value);
    high = MAX (high, value);
  }
  return MAX (STONE_WIDTH, 22 + MAX (sf_text_width (sf_number (low).text, font),
                                     sf_text_width (sf_number (high).text, font)));
}

static void
draw_stone (const SfBoardFigure *figure, const SfTile *tile, SfScene *scene)
{
  static const double roundness[] = { 0.34, 0.5, 0.12 };
  SfFont font = get_font (tile->box.height);

  font.max_width = tile->box.width * 0.86;
  sf_scene_begin_item (scene, sf_item_id (STONE_ITEM, tile->cell));
  sf_scene_add_box (scene, tile->box, tile->box.height * roundness[tile->player + 1],
                    (SfPen){ sf_player_fill (tile->player), sf_player_ink (tile->player),
                             1 + tile->box.height / 45,
                             tile->use == SF_USE_CONSIDERED && !figure->playing });
  sf_scene_add_text (scene, sf_rect_centre (tile->box),
                     sf_number (sf_position_get_cell (figure->problem.position, tile->cell)).text,
                     font);
}

static const SfRowStyle row_style = { draw_stone };

static double
measure_piece (const SfBoardFigure *figure, SfMove move)
{
  return measure_stones (figure->problem.position, (SfSpan){ move.at, move.width }) / STONE_HEIGHT;
}

static guint64
count_pieces (SfMove move)
{
  return move.width;
}

static void
draw_piece (const SfBoardFigure *figure, guint turn, guint64 index, SfRect box, SfScene *scene)
{
  draw_stone (figure,
              &(SfTile){ figure->variation->moves[turn].at + index, box, SF_USE_MADE,
                         sf_player_at_turn (turn) },
              scene);
}

/* The rules say how M starts, so a board without marks need not. */
static gboolean
tells_m (const SfBoardFigure *figure)
{
  const SfStonesState *state = SF_STONES_STATE (figure->state);

  return state->row.growing && (!figure->bare || state->m > 1);
}

/* In a match, the stones that were taken are on the trays. */
static void
lay_out (SfBoardFigure *figure)
{
  SfInterval left = SF_STONES_STATE (figure->state)->left;
  SfSpan all = { 0, figure->problem.position->length };

  sf_board_row_fit (
      figure, &row_style,
      (SfGridSpec){
          .cells = figure->playing ? (SfSpan){ left.start, sf_interval_size (left) } : all,
          .tile = { measure_stones (figure->problem.position, all), STONE_HEIGHT },
          .gap = 6,
          .min_zoom = figure->playing ? 0.75 : 0.56,
          .max_zoom = figure->playing ? MAX (2.1, figure->room.height / 280) : 4,
          .heading = tells_m (figure) ? SF_BOARD_HEADING : 0,
      });
}

static void
draw (const SfBoardFigure *figure, SfScene *scene)
{
  static const SfTrayStyle tray_style = { measure_piece, count_pieces, draw_piece, 0.84 };
  const SfStonesState *state = SF_STONES_STATE (figure->state);

  if (tells_m (figure) && sf_interval_size (state->left) > 0)
    sf_board_figure_draw_heading (figure,
                                  sf_phrase (_ ("M = %s, so the next move takes at most %s stones"),
                                             sf_number_grouped (state->m).text,
                                             sf_number_grouped (2 * (guint64) state->m).text)
                                      .text,
                                  scene);
  sf_board_row_draw (figure, &row_style, scene);
  sf_board_draw_trays (figure, &tray_style, scene);
}

static SfPhrase
describe (const SfBoardFigure *figure, SfPlace place)
{
  return sf_board_row_describe (
      figure, place.cell,
      sf_number (sf_position_get_cell (figure->problem.position, place.cell)).text);
}

static SfBoardEdit
edit (const SfState *state, const SfVariation *variation, SfPlace place, SfBoardVerb verb,
      gunichar typed)
{
  const SfPosition *position = state->problem.position;
  gboolean exists = place.cell < position->length;

  if (verb == SF_BOARD_INSERT)
    return (SfBoardEdit){ { place.cell, 0, 1, 1 } };
  if (verb == SF_BOARD_REMOVE)
    return (SfBoardEdit){ { place.cell, exists } };
  if (verb == SF_BOARD_CLICK ? exists
                             : verb == SF_BOARD_TYPE && !g_utf8_strchr ("+-0123456789", -1, typed))
    return (SfBoardEdit){ 0 };
  return (SfBoardEdit){
    { place.cell, 1, 1, exists ? sf_position_get_cell (position, place.cell) : 0 },
    _ ("Value"),
    { G_MININT64 + 1, G_MAXINT64 },
  };
}

const SfBoard sf_stones_board = {
  .lay_out = lay_out,
  .draw = draw,
  .describe = describe,
  .edit = edit,
  .controls = &sf_stones_controls,
};
