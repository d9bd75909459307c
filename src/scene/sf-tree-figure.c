#include "scene/sf-tree-figure.h"

#include "scene/sf-node.h"

#include <math.h>

#define TOGGLE 15.0
#define EDGE_DROP 35.0

static SfPlayer
get_mover (const SfTree *tree, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (tree, index);

  /* A merged position can be reached on either player's turn. */
  return tree->merged || node->pager ? SF_PLAYER_NONE : sf_player_at_turn (node->variation->length);
}

static SfPen
get_edge_pen (const SfTree *tree, const SfTreeEdge *edge)
{
  SfInk ink = tree->merged ? SF_INK_LINK : sf_player_ink (get_mover (tree, edge->from));

  if (edge->on_main_line)
    return (SfPen){ .stroke = ink, .width = 3.6 };
  if (edge->best)
    return (SfPen){ .stroke = ink, .width = 1.7 };
  return (SfPen){ .stroke = SF_INK_EDGE,
                  .width = 1.1,
                  .dashed = sf_tree_get_node (tree, edge->to)->pager };
}

static void
route_edge (const SfTreeLayout *layout, const SfTreeEdge *edge, SfPoint points[4])
{
  SfPoint from = layout->centres[edge->from];
  SfPoint to = layout->centres[edge->to];
  double arch =
      layout->arrangement == SF_ARRANGE_CHAIN ? sf_tree_layout_get_arch (layout, edge) : 0;

  if (layout->arrangement != SF_ARRANGE_CHAIN) {
    points[0] = (SfPoint){ from.x, from.y + EDGE_DROP };
    points[3] = (SfPoint){ to.x, to.y - SF_NODE_HEIGHT / 2 };
  } else if (arch > 0) {
    points[0] = (SfPoint){ from.x + 6, from.y - SF_NODE_HEIGHT / 2 };
    points[3] = (SfPoint){ to.x - 6, to.y - SF_NODE_HEIGHT / 2 };
  } else {
    points[0] = (SfPoint){ from.x + layout->node_width / 2, from.y };
    points[3] = (SfPoint){ to.x - layout->node_width / 2, to.y };
  }

  for (guint i = 1; i <= 2; i++) {
    points[i].x = points[0].x + (points[3].x - points[0].x) * (i == 1 ? 0.2 : 0.8);
    points[i].y = points[0].y + (points[3].y - points[0].y) * (i == 1 ? 0.2 : 0.8) - arch * 4 / 3;
  }
}

/* Among merged repeats edges cross, so a label takes the first free place on its edge, if any. */
static void
draw_crowded_label (const SfTreeEdge *edge, const SfPoint points[4], SfInk ink, GArray *taken,
                    SfScene *scene)
{
  static const double places[] = { 0.5, 0.68, 0.32 };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    double t = places[i];
    double weights[] = { pow (1 - t, 3), 3 * t * pow (1 - t, 2), 3 * t * t * (1 - t), pow (t, 3) };
    SfPoint at = { 0 };
    SfRect box;
    gboolean free = TRUE;

    for (guint p = 0; p < 4; p++)
      at = (SfPoint){ at.x + weights[p] * points[p].x, at.y + weights[p] * points[p].y };
    box = sf_edge_label_get_box (at, edge->label);
    if (!sf_scene_shows (scene, box))
      return;

    for (guint j = 0; free && j < taken->len; j++)
      free = !sf_rect_overlaps (box, g_array_index (taken, SfRect, j));
    if (free) {
      g_array_append_val (taken, box);
      sf_edge_label_draw (scene, at, edge->label, ink);
      return;
    }
  }
}

/* The main line is 2, other best moves 1, the rest 0. */
static int
get_rank (const SfTreeEdge *edge)
{
  return edge->on_main_line ? 2 : edge->best;
}

static void
draw_edges (const SfTreeLayout *layout, int rank, SfScene *scene)
{
  for (guint i = 0; i < layout->tree->edges->len; i++) {
    const SfTreeEdge *edge = &g_array_index (layout->tree->edges, SfTreeEdge, i);
    SfPoint points[4];

    if (get_rank (edge) != rank)
      continue;
    route_edge (layout, edge, points);
    if (layout->arrangement == SF_ARRANGE_TREE)
      sf_node_draw_branch (scene, points[0], points[3], get_edge_pen (layout->tree, edge));
    else
      sf_scene_add_curve (scene, points, get_edge_pen (layout->tree, edge));
  }
}

static void
draw_edge_labels (const SfTreeLayout *layout, int rank, GArray *taken, SfScene *scene)
{
  for (guint i = 0; i < layout->tree->edges->len; i++) {
    const SfTreeEdge *edge = &g_array_index (layout->tree->edges, SfTreeEdge, i);
    SfInk ink = rank > 0 ? get_edge_pen (layout->tree, edge).stroke : SF_INK_DIM;
    SfPoint points[4];

    if (get_rank (edge) != rank)
      continue;
    route_edge (layout, edge, points);
    if (layout->arrangement == SF_ARRANGE_TREE)
      sf_node_draw_branch_label (scene, points[3], edge->label, ink);
    else
      draw_crowded_label (edge, points, ink, taken, scene);
  }
}

static void
draw_caption (const SfTreeLayout *layout, const SfThumbnail *thumbnail, SfPoint centre,
              SfScene *scene)
{
  double left = centre.x - thumbnail->strip_length * layout->strip_pitch / 2;

  sf_scene_add_text (scene, centre, thumbnail->caption,
                     (SfFont){ SF_INK_DIM, SF_TEXT_SMALL, .monospace = TRUE });
  for (guint i = 0; i < thumbnail->strip_length; i++) {
    SfRect cell = { left + i * layout->strip_pitch, centre.y - SF_STRIP_HEIGHT / 2,
                    layout->strip_pitch - 1, SF_STRIP_HEIGHT };

    sf_scene_add_box (scene, cell, 1,
                      (SfPen){ thumbnail->strip >> i & 1 ? SF_INK_TILE : SF_INK_RULE });
  }
}

static gboolean
is_selected (const SfTreeFigure *self, const SfTreeNode *node)
{
  if (node->pager)
    return FALSE;
  if (self->selected)
    return sf_variation_equal (self->selected, node->variation);
  return self->table && self->key != SF_NO_KEY &&
         sf_table_find_variation (self->table, node->variation) == self->key;
}

static void
draw_node (const SfTreeFigure *self, guint32 index, SfScene *scene)
{
  const SfTreeLayout *layout = self->layout;
  const SfTreeNode *node = sf_tree_get_node (layout->tree, index);
  SfPlayer mover = get_mover (layout->tree, index);
  SfRect box = sf_tree_layout_get_box (layout, index);
  SfPoint centre = layout->centres[index];

  if (is_selected (self, node))
    sf_node_draw_halo (scene, box, mover);
  sf_node_draw_shape (scene, box, mover, node->pager);
  if (node->pager || !self->blank)
    sf_node_draw_label (scene, box, node->label);
  draw_caption (layout, &node->status.thumbnail,
                (SfPoint){ centre.x, centre.y + SF_CAPTION_DROP + 1 }, scene);
  sf_scene_add_hit (scene, (SfHit){ node->pager ? SF_HIT_TOGGLE : SF_HIT_ITEM, index, .box = box });

  if (self->has_cursor && self->cursor == index)
    sf_node_draw_focus (scene, box);

  if (self->has_toggles && node->status.n_moves > 0) {
    SfPoint corner = { box.x + box.width, box.y + box.height - 5 };
    SfRect toggle = sf_rect_around (corner, TOGGLE - 2, TOGGLE - 2);

    sf_scene_add_box (scene, toggle, TOGGLE, (SfPen){ SF_INK_PAPER, SF_INK_EDGE, 1 });
    sf_scene_add_sign (scene, corner, 6, node->page == SF_PAGE_FOLDED,
                       (SfPen){ .stroke = SF_INK_DIM, .width = 1.3 });
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_TOGGLE, index, .box = sf_rect_grow (toggle, 3) });
  }
}

void
sf_tree_figure_draw (const SfTreeFigure *self, SfScene *scene)
{
  const SfTreeLayout *layout = self->layout;
  g_autoptr (GArray) visible = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (SfRect));

  for (guint32 i = 0; i < layout->tree->nodes->len; i++) {
    SfRect box = sf_tree_layout_get_box (layout, i);

    if (!sf_scene_shows (scene, sf_rect_grow (box, layout->pitch)))
      continue;
    box.height += SF_CAPTION_DROP - SF_STRIP_HEIGHT;
    g_array_append_val (visible, i);
    g_array_append_val (taken, box);
  }

  for (int rank = 0; rank <= 2; rank++)
    draw_edges (layout, rank, scene);
  for (int rank = 2; rank >= 0; rank--)
    draw_edge_labels (layout, rank, taken, scene);
  for (guint i = 0; i < visible->len; i++)
    draw_node (self, g_array_index (visible, guint32, i), scene);
}
