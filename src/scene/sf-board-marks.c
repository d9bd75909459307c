#include "scene/sf-board-marks.h"

#include "base/sf-number.h"
#include "scene/sf-node.h"

#include <glib/gi18n.h>

#define BRACKET_DROP 13.0
#define LABEL_DROP 25.0
#define BADGE 15.0

typedef void (*DrawStretch) (const SfBoardFigure *board, const SfMark *mark, SfRect tiles,
                             SfScene *scene);

static SfMove
get_stretch (const SfMark *mark)
{
  return (SfMove){ (guint32) mark->start, (guint32) mark->length };
}

GArray *
sf_board_collect_marks (const SfBoardFigure *board, gsize first, gsize count)
{
  GArray *marks = g_array_new (FALSE, TRUE, sizeof (SfMark));
  const SfVariation *variation = board->variation ? board->variation : sf_variation_empty ();

  if (count == 0)
    return marks;

  for (guint turn = 0; turn < variation->length; turn++) {
    SfMove move = variation->moves[turn];
    SfMark mark = { move.at, move.width, sf_player_at_turn (turn), turn };

    if (sf_move_covers (move, first, board->position->length) ||
        (move.at > first && move.at < first + count))
      g_array_append_val (marks, mark);
  }
  if (board->solution)
    board->position->game->mark_board (board->solution, variation, first, count, marks);
  return marks;
}

SfPlayer
sf_board_find_owner (const SfBoardFigure *board, GArray *marks, gsize cell)
{
  for (guint i = 0; i < marks->len; i++) {
    const SfMark *mark = &g_array_index (marks, SfMark, i);

    if (mark->player != SF_PLAYER_NONE &&
        sf_move_covers (get_stretch (mark), cell, board->position->length))
      return mark->player;
  }
  return SF_PLAYER_NONE;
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
draw_parts (const SfBoardFigure *board, const SfMark *mark, DrawStretch draw, SfScene *scene)
{
  gsize length = board->position->length;
  gsize end = mark->start + mark->length;

  draw (board, mark, span_tiles (board, mark->start, MIN (end, length)), scene);
  if (end > length)
    draw (board, mark, span_tiles (board, 0, end - length), scene);
}

static void
draw_bracket (const SfBoardFigure *board, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  gboolean group = mark->player == SF_PLAYER_NONE;
  SfPen pen = { .stroke = sf_player_ink (mark->player), .width = group ? 1.4 : 2 };
  SfFont font = { group ? SF_INK_TEXT : pen.stroke, SF_TEXT_SMALL + 1, TRUE };
  double y = tiles.y + tiles.height + BRACKET_DROP;
  double left = MAX (tiles.x, scene->view.x);
  double right = MIN (tiles.x + tiles.width, scene->view.x + scene->view.width);
  g_autofree char *label = g_strdup (mark->label);

  if (!group) {
    gint64 gain = board->position->game->get_gain (board->position, get_stretch (mark));

    g_free (label);
    /* Translators: a player's number and what a move scores, as in "P1 +8". */
    label = g_strdup_printf (_ ("P%d %s"), mark->player + 1,
                             gain == 0 ? "+0" : sf_number_signed (gain).text);
  }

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

static double
get_outline_radius (SfPlayer player)
{
  return player == SF_PLAYER_ONE ? 13 : 2;
}

static void
draw_outline (const SfBoardFigure *board, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  SfInk ink = sf_player_ink (mark->player);
  SfNumberText turn = sf_number ((gint64) mark->turn + 1);
  SfFont font = { SF_INK_PAPER, SF_TEXT_SMALL - 1, TRUE };
  SfPoint foot = { tiles.x + tiles.width / 2, tiles.y + tiles.height + 1 };
  SfRect badge = sf_rect_around (foot, MAX (BADGE, sf_text_width (turn.text, font) + 6), BADGE);

  sf_scene_add_box (scene, sf_rect_grow (tiles, 2.5), get_outline_radius (mark->player),
                    (SfPen){ .stroke = ink, .width = mark->turn == 0 ? 2.8 : 2 });
  sf_scene_add_box (scene, badge, mark->player == SF_PLAYER_ONE ? BADGE : 1,
                    (SfPen){ ink, SF_INK_PAPER, 1 });
  sf_scene_add_text (scene, foot, turn.text, font);
}

static void
draw_preview (const SfBoardFigure *board, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  sf_scene_add_box (
      scene, sf_rect_grow (tiles, 4), get_outline_radius (mark->player),
      (SfPen){ .stroke = sf_player_ink (mark->player), .width = 2.5, .dashed = TRUE });
}

static void
draw_hint (const SfBoardFigure *board, const SfHint *hint, SfScene *scene)
{
  static const SfInk inks[] = { SF_INK_BAD, SF_INK_DIM, SF_INK_GOOD };
  SfRect tile = sf_board_figure_get_tile (board, hint->cell);
  SfPoint at = { tile.x + tile.width / 2, tile.y + tile.height + BRACKET_DROP + 2 };
  SfFont font = { inks[(hint->value >= 0) + (hint->value > 0)], SF_TEXT_SMALL + 1, hint->best,
                  .max_width = board->pitch - 3 };

  if (board->position->game->scored)
    sf_scene_add_text (scene, at, sf_number_signed (hint->value).text, font);
  else
    sf_scene_add_text (scene, at, hint->value > 0 ? _ ("wins") : _ ("loses"), font);
  if (hint->best)
    sf_scene_add_check (scene, (SfPoint){ at.x, at.y + 13 }, font.ink);
}

void
sf_board_draw_marks (const SfBoardFigure *board, GArray *marks, SfScene *scene)
{
  for (guint i = 0; i < marks->len; i++) {
    const SfMark *mark = &g_array_index (marks, SfMark, i);

    draw_parts (board, mark,
                mark->player == SF_PLAYER_NONE || board->position->game->scored ? draw_bracket
                                                                                : draw_outline,
                scene);
  }

  if (board->preview.width > 0) {
    SfMark mark = { board->preview.at, board->preview.width,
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
