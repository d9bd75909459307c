#include "scene/sf-board-trays.h"

#include <glib/gi18n.h>

#define INSET 18.0
#define ELLIPSIS_WIDTH 20.0
/* In heights of a piece. */
#define PIECE_GAP 0.1
#define MOVE_GAP 0.3

typedef struct {
  guint turn;
  guint64 index;
  SfRect box; /* with `x` leftwards from the end of the tray */
} Piece;

/* Adds the pieces from the last one back, and returns whether there was room for all. */
static gboolean
pack (const SfBoardFigure *figure, const SfTrayStyle *style, SfPlayer player, SfSize room,
      GArray *pieces)
{
  double used = 0;

  for (guint turn = figure->variation->length; turn-- > 0;) {
    SfMove move = figure->variation->moves[turn];
    guint64 count = sf_player_at_turn (turn) == player ? style->count_pieces (move) : 0;
    double width = count > 0 ? room.height * style->measure_piece (figure, move) : 0;

    for (guint64 index = count; index-- > 0;) {
      Piece piece = { turn, index, { used + width, 0, width, room.height } };

      if (piece.box.x > room.width)
        return FALSE;
      g_array_append_val (pieces, piece);
      used = piece.box.x + room.height * (index > 0 ? PIECE_GAP : MOVE_GAP);
    }
  }
  return TRUE;
}

static void
draw_tray (const SfBoardFigure *figure, const SfTrayStyle *style, SfPlayer player, SfRect tray,
           SfScene *scene)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  SfSize room = { tray.width - 2 * INSET - ELLIPSIS_WIDTH, tray.height * style->scale };
  gboolean whole = pack (figure, style, player, room, pieces);
  double end = tray.x + INSET + (whole ? 0 : ELLIPSIS_WIDTH) +
               (pieces->len > 0 ? g_array_index (pieces, Piece, pieces->len - 1).box.x : 0);

  sf_scene_begin_item (scene, SF_NO_ITEM);
  if (!whole)
    sf_scene_add_text (scene, (SfPoint){ tray.x + INSET, sf_rect_centre (tray).y }, "…",
                       (SfFont){ SF_INK_DIM, SF_TEXT_NORMAL, .align = SF_ALIGN_LEFT });
  sf_scene_explain (scene, (SfRect){ tray.x, tray.y, end - tray.x, tray.height },
                    _ ("The moves of Player %d so far"), player + 1);

  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index (pieces, Piece, i);

    piece.box.x = end - piece.box.x;
    piece.box.y = tray.y + (tray.height - room.height) / 2;
    style->draw_piece (figure, piece.turn, piece.index, piece.box, scene);
  }
}

/* Hides the tiles that have scrolled under a strip, from the eye and from the pointer. */
static void
cover (SfRect strip, SfScene *scene)
{
  sf_scene_add_box (scene, strip, 0, (SfPen){ SF_INK_PAPER });
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_NONE, .box = strip });
  sf_scene_explain (scene, strip, "%s", "");
}

void
sf_board_draw_trays (const SfBoardFigure *figure, const SfTrayStyle *style, SfScene *scene)
{
  double height = sf_board_figure_get_tray_height (figure);
  SfRect head = { 0, scene->view.y, figure->room.width, height };
  SfRect foot = { 0, scene->view.y + figure->room.height - height, figure->room.width, height };

  if (!figure->playing)
    return;

  sf_scene_begin_item (scene, SF_NO_ITEM);
  if (figure->grid.bounds.y + figure->grid.bounds.height > figure->room.height - height + 1) {
    cover ((SfRect){ head.x, head.y, head.width, sf_board_figure_get_head (figure) }, scene);
    cover (foot, scene);
  }
  draw_tray (figure, style, figure->near == SF_PLAYER_ONE ? SF_PLAYER_TWO : SF_PLAYER_ONE, head,
             scene);
  draw_tray (figure, style, figure->near, foot, scene);
}
