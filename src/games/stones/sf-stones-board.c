/* How stones and their moves look on the board. */

#include "base/sf-number.h"
#include "games/stones/sf-stones.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-node.h"

#include <glib/gi18n.h>

#define SAMPLES 1000

static const SfFont value_font = { SF_INK_TEXT, SF_TEXT_LARGE, TRUE };

/* Looks at a sample of a long row; a longer value than those is set smaller. */
static void
measure (const SfPosition *position, double *narrowest, double *widest)
{
  gsize stride = position->length / SAMPLES + 1;
  gint64 low = 0;
  gint64 high = 0;
  double text;

  for (gsize cell = 0; cell < position->length; cell += stride) {
    gint64 value = sf_position_get_cell (position, cell);

    low = MIN (low, value);
    high = MAX (high, value);
  }
  text = MAX (sf_text_width (sf_number (low).text, value_font),
              sf_text_width (sf_number (high).text, value_font));
  *narrowest = MAX (48, text + 22);
  *widest = *narrowest + 24;
}

static void
draw_cell (SfScene *scene, SfRect tile, gint64 value, SfPlayer owner)
{
  SfFont font = value_font;

  font.max_width = tile.width - 8;
  sf_node_draw (scene, tile, (SfNodeLook){ owner }, "");
  sf_scene_add_text (scene, sf_rect_centre (tile), sf_number (value).text, font);
}

static void
draw_move (const SfBoardFigure *figure, const SfMark *mark, SfRect tiles, SfScene *scene)
{
  SfMark labelled = *mark;

  /* Translators: a player's number and what a move scores, as in "P1 +8". */
  g_snprintf (labelled.label, sizeof labelled.label, _ ("P%d %s"), mark->player + 1,
              mark->gain == 0 ? "+0" : sf_number_signed (mark->gain).text);
  sf_board_draw_bracket (figure, &labelled, tiles, scene);
}

const SfBoard sf_stones_board = { .measure = measure,
                                  .draw_cell = draw_cell,
                                  .draw_move = draw_move };
