/* How signs look on the board, and how they are edited there. */

#include "base/sf-number.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"
#include "scene/sf-board-row.h"
#include "scene/sf-board-trays.h"

#include <glib/gi18n.h>

#define TILE 42.0
/* The width that a heading of two sentences needs. */
#define TWO_SENTENCES 520.0

enum {
  MINUS_ITEM = 2,
  PLUS_ITEM,
  PIECE_ITEM,
};

static gboolean
is_plus (const SfState *state, gsize cell)
{
  return sf_flip_string_has_pluses (&SF_FLIP_STATE (state)->string, (SfSpan){ cell, 1 });
}

/* A plus is dark and a minus is pale, in the colour and shape of whoever flips it. */
static void
draw_sign (SfRect box, gboolean plus, SfPlayer player, SfScene *scene)
{
  static const double roundness[] = { 0.24, 0.5, 0.08 };
  gboolean owned = player != SF_PLAYER_NONE;
  SfInk dark = owned ? sf_player_ink (player) : SF_INK_TILE;

  sf_scene_add_box (
      scene, box, box.height * roundness[player + 1],
      plus ? (SfPen){ dark }
           : (SfPen){ sf_player_fill (player), owned ? dark : SF_INK_RULE, 0.8 + box.height / 50 });
  sf_scene_add_sign (scene, sf_rect_centre (box), box.height * 0.34, plus,
                     (SfPen){ .stroke = plus    ? SF_INK_ON_TILE
                                        : owned ? dark
                                                : SF_INK_DIM,
                              .width = 0.8 + box.height / 22 });
}

/* Play that is still to come is left to the brackets, so the tiles show the position as it stands.
 */
static void
draw_tile (const SfBoardFigure *figure, const SfTile *tile, SfScene *scene)
{
  gboolean plus = is_plus (figure->state, tile->cell);
  SfPoint centre = sf_rect_centre (tile->box);

  sf_scene_begin_item (scene, sf_item_id (plus ? PLUS_ITEM : MINUS_ITEM, tile->cell));
  sf_scene_set_entrance (scene, SF_ENTRANCE_TURN, centre, centre);
  draw_sign (tile->box, plus, tile->use == SF_USE_PLANNED ? SF_PLAYER_NONE : tile->player, scene);
}

static SfPhrase
explain_group (const SfBoardFigure *figure, const SfMark *group)
{
  gsize size = group->span.length;

  if (figure->solution->grundy < 0)
    return sf_phrase (ngettext ("A run of %s plus", "A run of %s neighbouring pluses", size),
                      sf_number_grouped (size).text);
  return sf_phrase (
      ngettext (
          "The Grundy value of this run of %s plus: the size of the Nim heap that plays the same.",
          "The Grundy value of this run of %s pluses: the size of the Nim heap that plays the same.",
          size),
      sf_number_grouped (size).text);
}

static const SfRowStyle row_style = { draw_tile, explain_group, TRUE };

static double
measure_piece (const SfBoardFigure *figure, SfMove move)
{
  return 1;
}

static guint64
count_pieces (SfMove move)
{
  return move.width;
}

static void
draw_piece (const SfBoardFigure *figure, guint turn, guint64 index, SfRect box, SfScene *scene)
{
  gsize cell = (figure->variation->moves[turn].at + index) % figure->problem.position->length;

  sf_scene_begin_item (scene, sf_item_id (PIECE_ITEM, cell));
  sf_scene_set_entrance (scene, SF_ENTRANCE_GROW, sf_rect_centre (box), sf_rect_centre (box));
  draw_sign (box, FALSE, sf_player_at_turn (turn), scene);
}

static gboolean
is_unrolled_ring (const SfBoardFigure *figure)
{
  return sf_flip_is_ring (figure->problem.rules) && figure->grid.radius <= 0 &&
         figure->grid.cells.length > 0;
}

static void
lay_out (SfBoardFigure *figure)
{
  SfGridSpec spec = {
    .cells = { 0, figure->problem.position->length },
    .tile = { TILE, TILE },
    .gap = 6,
    .min_zoom = figure->playing ? 0.75 : 0.6,
    .max_zoom = figure->playing ? MAX (2.2, figure->room.height / 260) : 4,
    .ring = sf_flip_is_ring (figure->problem.rules),
    .heading = figure->solver ? SF_BOARD_HEADING : 0,
  };

  sf_board_row_fit (figure, &row_style, spec);
  if (is_unrolled_ring (figure)) {
    spec.heading = SF_BOARD_HEADING;
    sf_board_row_fit (figure, &row_style, spec);
  }
}

static SfPhrase
explain_marks (const SfBoardFigure *figure)
{
  if (figure->solver && figure->variation->length > 0)
    return sf_board_figure_tell_progress (figure);
  if (figure->solver && figure->solution && sf_state_has_move (figure->state))
    return sf_phrase ("%s", _ ("Coloured brackets show the flips of one perfect game."));
  return (SfPhrase){ "" };
}

/* A ring that has to stand in rows says first that it is one. */
static void
draw_heading (const SfBoardFigure *figure, SfScene *scene)
{
  SfPhrase text = explain_marks (figure);

  if (is_unrolled_ring (figure))
    text = sf_phrase ("%s %s", _ ("The last symbol is next to the first."),
                      figure->room.width > TWO_SENTENCES ? text.text : "");
  sf_board_figure_draw_heading (figure, g_strchomp (text.text), scene);
}

static void
draw (const SfBoardFigure *figure, SfScene *scene)
{
  static const SfTrayStyle tray_style = { measure_piece, count_pieces, draw_piece, 0.6 };

  draw_heading (figure, scene);
  sf_board_row_draw (figure, &row_style, scene);
  sf_board_draw_trays (figure, &tray_style, scene);
}

static SfPhrase
describe (const SfBoardFigure *figure, SfPlace place)
{
  return sf_board_row_describe (figure, place.cell,
                                is_plus (figure->state, place.cell) ? "+" : "−");
}

/* A click turns a sign over at once, and past the last one it adds a plus. */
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
  if (verb != SF_BOARD_TYPE)
    return (SfBoardEdit){
      { place.cell, 1, 1, !exists || !sf_position_get_cell (position, place.cell) },
      .advances = !exists,
    };
  if (typed != '+' && typed != '-')
    return (SfBoardEdit){ 0 };
  return (SfBoardEdit){ { place.cell, 1, 1, typed == '+' }, .advances = TRUE };
}

const SfBoard sf_flip_board = {
  .lay_out = lay_out,
  .draw = draw,
  .describe = describe,
  .edit = edit,
  .controls = &sf_flip_controls,
};
