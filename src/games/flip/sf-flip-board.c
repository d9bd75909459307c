/* How signs and their flips look on the board. */

#include "base/sf-number.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-node.h"

#define BADGE 15.0

static void
measure (const SfPosition *position, double *narrowest, double *widest)
{
  *narrowest = 36;
  *widest = 54;
}

static gint64
get_value (const SfState *state, gsize cell)
{
  return sf_flip_string_has_pluses (&SF_FLIP_STATE (state)->string, (SfSpan){ cell, 1 });
}

static void
draw_cell (SfScene *scene, SfRect tile, gint64 plus, SfPlayer owner)
{
  sf_scene_add_box (scene, tile, 8,
                    plus ? (SfPen){ SF_INK_TILE } : (SfPen){ SF_INK_SHADE, SF_INK_RULE, 1 });
  sf_scene_add_sign (scene, sf_rect_centre (tile), 11, plus != 0,
                     (SfPen){ .stroke = plus ? SF_INK_ON_TILE : SF_INK_DIM, .width = 2.4 });
}

/* An outline in the player's shape, with the number of the move. */
static void
draw_move (const SfBoardFigure *figure, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  SfInk ink = sf_player_ink (mark->player);
  SfNumberText turn = sf_number ((gint64) mark->turn + 1);
  SfFont font = { SF_INK_PAPER, SF_TEXT_SMALL - 1, TRUE };
  SfPoint foot = { tiles.x + tiles.width / 2, tiles.y + tiles.height + 1 };
  SfRect badge = sf_rect_around (foot, MAX (BADGE, sf_text_width (turn.text, font) + 6), BADGE);

  sf_board_draw_outline (scene, sf_rect_grow (tiles, 2.5), mark->player,
                         (SfPen){ .width = mark->turn == 0 ? 2.8 : 2 });
  sf_scene_add_box (scene, badge, mark->player == SF_PLAYER_ONE ? BADGE : 1,
                    (SfPen){ ink, SF_INK_PAPER, 1 });
  sf_scene_add_text (scene, foot, turn.text, font);
}

const SfBoard sf_flip_board = { measure, get_value, draw_cell, draw_move };
