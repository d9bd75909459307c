/* How heaps and their moves look on the board. */

#include "base/sf-number.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-node.h"

static void
measure (const SfPosition *position, double *narrowest, double *widest)
{
  *narrowest = 60;
  *widest = 84;
}

static gint64
get_value (const SfState *state, gsize cell)
{
  return (gint64) sf_heaps_get (state, cell);
}

static void
draw_cell (SfScene *scene, SfRect tile, gint64 size, SfPlayer owner)
{
  sf_node_draw (scene, tile, (SfNodeLook){ owner }, sf_number (size).text);
}

const SfBoard sf_heaps_board = { measure, get_value, draw_cell, sf_board_draw_bracket };
