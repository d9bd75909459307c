#include "scene/sf-tree-figure.h"

#include "base/sf-hash.h"

#include <glib/gi18n.h>

#define TOGGLE_WIDTH 28.0
#define TOGGLE_HEIGHT 16.0

/* The items that make up a node, and the two of an edge. */
typedef enum {
  PART_NODE,
  PART_CAPTION,
  PART_ELLIPSIS,
  PART_HALO,
  PART_EDGE,
  PART_PILL,
} Part;

/* In painting order. */
typedef enum {
  RANK_PLAIN,
  RANK_BEST,
  RANK_MAIN_LINE,
  N_RANKS,
} Rank;

SfNodeLook
sf_tree_get_look (const SfTree *tree, guint32 index)
{
  const SfScoring *scoring = tree->solution->problem.rules->game->scoring;
  SfNodeLook look = { sf_tree_get_mover (tree, index) };

  if (tree->numbers == SF_NUMBERS_FINAL)
    look.colourless = sf_scoring_is_win_or_lose (scoring);
  else if (!tree->hide_answers && !sf_tree_get_node (tree, index)->pager)
    look.fill = sf_fill_for_value (scoring, sf_tree_get_node (tree, index)->value);
  return look;
}

static SfItemId
name_after (SfItemId before, SfMove move)
{
  return sf_item_id (before, sf_hash_words ((guint64[]){ move.at, move.width, move.offset }, 3));
}

/* A node is known by the moves that lead to it, which outlast its place in the tree. */
static SfItemId
name_node (const SfTree *tree, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (tree, index);
  SfItemId id = SF_NO_ITEM;

  for (guint i = 0; i < node->variation->length; i++)
    id = name_after (id, node->variation->moves[i]);
  if (node->pager)
    id = name_after (id, (SfMove){ node->page < sf_tree_get_node (tree, node->parent)->page });
  return id;
}

/* What unfolds grows out of the node above it, and folds back into that. */
static void
begin_item (const SfTreeLayout *layout, SfItemId id, guint32 above, SfScene *scene)
{
  sf_scene_begin_item (scene, id);
  if (above != SF_NO_NODE) {
    SfPoint origin = sf_rect_centre (sf_tree_layout_get_box (layout, above));

    sf_scene_set_entrance (scene, SF_ENTRANCE_GROW, origin, origin);
  }
}

static void
begin_node_part (const SfTreeLayout *layout, guint32 index, Part part, SfScene *scene)
{
  begin_item (layout, sf_item_id (name_node (layout->tree, index), part),
              sf_tree_get_node (layout->tree, index)->parent, scene);
}

static void
begin_edge_part (const SfTreeLayout *layout, const SfTreeEdge *edge, Part part, SfScene *scene)
{
  SfItemId id = sf_tree_get_node (layout->tree, edge->to)->pager
                    ? name_node (layout->tree, edge->to)
                    : name_after (name_node (layout->tree, edge->from), edge->move);

  begin_item (layout, sf_item_id (id, part), edge->from, scene);
}

/* Where every move loses, the main line goes on by a move that is no better than the others. */
static Rank
get_rank (const SfTreeEdge *edge)
{
  if (!edge->best)
    return RANK_PLAIN;
  return edge->on_main_line ? RANK_MAIN_LINE : RANK_BEST;
}

static SfPen
get_edge_pen (const SfTree *tree, const SfTreeEdge *edge)
{
  static const double widths[N_RANKS] = { 1.1, 1.6, 3.2 };
  SfPen pen = { .stroke = SF_INK_EDGE,
                .width = widths[get_rank (edge)],
                .dashed = sf_tree_get_node (tree, edge->to)->pager };

  if (edge->best)
    pen.stroke = tree->merged ? SF_INK_TEXT : sf_player_ink (sf_tree_get_mover (tree, edge->from));
  return pen;
}

/* Among merged repeats it is a plain curve, and its pill has no place yet. */
static SfBranch
route_edge (const SfTreeLayout *layout, const SfTreeEdge *edge)
{
  SfRect from = sf_tree_layout_get_box (layout, edge->from);
  SfRect to = sf_tree_layout_get_box (layout, edge->to);
  double arch = sf_tree_layout_get_arch (layout, edge);
  SfPoint start = sf_node_get_foot (&layout->spacing, from);
  SfPoint end = { sf_rect_centre (to).x, to.y };
  SfBranch branch;

  if (layout->arrangement == SF_ARRANGE_TREE)
    return sf_branch_route (&layout->spacing, from, to);

  if (arch > 0) {
    start = (SfPoint){ from.x + from.width * 0.62, from.y };
    end.x = to.x + to.width * 0.38;
  } else if (layout->arrangement == SF_ARRANGE_CHAIN) {
    start = (SfPoint){ from.x + from.width, sf_rect_centre (from).y };
    end = (SfPoint){ to.x, start.y };
  }

  branch = (SfBranch){ { start, start, end, end }, end };
  for (guint i = 1; i <= 2; i++) {
    double share = i == 1 ? 0.2 : 0.8;

    branch.curve[i] = (SfPoint){ start.x + (end.x - start.x) * share,
                                 start.y + (end.y - start.y) * share - arch * 4 / 3 };
  }
  return branch;
}

static void
explain_edge (const SfTree *tree, const SfTreeEdge *edge, SfRect spot, SfScene *scene)
{
  g_autofree char *text = sf_tree_explain_edge (tree, edge);

  sf_scene_explain (scene, spot, "%s", text);
}

static void
draw_edge (const SfTreeLayout *layout, const SfTreeEdge *edge, SfScene *scene)
{
  SfBranch branch = route_edge (layout, edge);
  SfRect spot;

  begin_edge_part (layout, edge, PART_EDGE, scene);
  sf_branch_draw (scene, &branch, get_edge_pen (layout->tree, edge));
  if (sf_scene_is_asked_about_curve (scene, branch.curve, &spot))
    explain_edge (layout->tree, edge, spot, scene);
}

/* Among merged repeats edges cross, so a pill takes the first free place on its edge, if any. */
static gboolean
find_free_place (const SfTreeEdge *edge, SfBranch *branch, GArray *taken, const SfScene *scene)
{
  static const double places[] = { 0.5, 0.68, 0.32 };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    SfPoint at = sf_curve_get_point (branch->curve, places[i]);
    SfRect box = sf_pill_get_box (at, edge->label);
    gboolean is_free = sf_scene_shows (scene, box);

    for (guint j = 0; is_free && j < taken->len; j++)
      is_free = !sf_rect_overlaps (box, g_array_index (taken, SfRect, j));
    if (is_free) {
      g_array_append_val (taken, box);
      branch->pill = at;
      return TRUE;
    }
  }
  return FALSE;
}

static void
draw_pill (const SfTreeLayout *layout, const SfTreeEdge *edge, GArray *taken, SfScene *scene)
{
  SfPills pills = layout->spacing.detail.pills;
  SfBranch branch = route_edge (layout, edge);
  SfRect box;

  if (*edge->label == '\0' || pills < (edge->on_main_line ? SF_PILLS_MAIN_LINE : SF_PILLS_ALL) ||
      (layout->arrangement != SF_ARRANGE_TREE && !find_free_place (edge, &branch, taken, scene)))
    return;

  begin_edge_part (layout, edge, PART_PILL, scene);
  sf_pill_draw (scene, branch.pill, edge->label,
                edge->best ? get_edge_pen (layout->tree, edge).stroke : SF_INK_NONE);
  box = sf_pill_get_box (branch.pill, edge->label);
  if (sf_scene_is_asked_about (scene, box))
    explain_edge (layout->tree, edge, box, scene);
}

static void
draw_caption (const SfTreeLayout *layout, guint32 index, SfRect node, SfScene *scene)
{
  const char *caption = sf_tree_get_node (layout->tree, index)->status.thumbnail.caption;
  SfRect box = sf_node_get_caption_box (&layout->spacing, node,
                                        (SfSize){ sf_caption_measure (caption), SF_CAPTION_LINE });

  begin_node_part (layout, index, PART_CAPTION, scene);
  sf_caption_draw (scene, &layout->spacing, box, caption);
  if (*caption)
    sf_scene_explain (scene, box, _ ("The position at this node: %s"), caption);
}

static void
draw_toggle (const SfTreeFigure *self, guint32 index, SfRect node, SfScene *scene)
{
  const SfTreeLayout *layout = self->layout;
  gboolean folded = sf_tree_get_node (layout->tree, index)->page == SF_PAGE_FOLDED;
  SfPoint foot = sf_node_get_foot (&layout->spacing, node);
  SfRect box = { foot.x - TOGGLE_WIDTH / 2, foot.y, TOGGLE_WIDTH, TOGGLE_HEIGHT };
  SfPoint at = sf_rect_centre (box);
  SfPen chevron = { .stroke = SF_INK_TEXT, .width = 1.5 };

  if (self->has_pointed && self->pointed == index) {
    double tip = folded ? 2 : -2;

    sf_scene_begin_item (scene, SF_NO_ITEM);
    sf_scene_add_box (scene, sf_rect_grow (box, -1.5), 7, (SfPen){ SF_INK_SHADE, SF_INK_EDGE, 1 });
    for (int side = -1; side <= 1; side += 2)
      sf_scene_add_line (scene, (SfPoint){ at.x + 4.0 * side, at.y - tip },
                         (SfPoint){ at.x, at.y + tip }, chevron);
  } else if (folded) {
    begin_node_part (layout, index, PART_ELLIPSIS, scene);
    sf_node_draw_ellipsis (scene, at);
  }
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_TOGGLE, index, .box = box });
  sf_scene_explain (scene, box, "%s",
                    folded ? _ ("The game goes on from here. Click to unfold its moves.")
                           : _ ("Click to fold these moves away."));
}

static void
draw_pager (const SfTreeLayout *layout, const SfTreeNode *node, SfRect box, SfScene *scene)
{
  SfFont font = SF_FONT_PAGER;
  gboolean fits = sf_text_width (node->label, font) * 0.8 < box.width;

  font.max_width = box.width - 4;
  sf_scene_add_box (scene, box, 6, (SfPen){ SF_INK_SHADE, SF_INK_RULE, 1 });
  if (!layout->spacing.has_dots)
    sf_scene_add_text (scene, sf_rect_centre (box), fits ? node->label : "…", font);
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
explain_node (const SfTree *tree, guint32 index, gboolean selected, SfRect box, SfScene *scene)
{
  const SfTreeNode *node = sf_tree_get_node (tree, index);
  g_autofree char *meaning = sf_tree_explain_node (tree, index);
  g_autoptr (GString) text =
      g_string_new (node->pager ? node->label : node->status.thumbnail.caption);

  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", meaning);
  if (!node->pager && node->status.n_moves == 0)
    g_string_append_printf (text, "\n%s", _ ("No move is left, so the game ends here."));
  if (selected)
    g_string_append_printf (text, "\n%s", _ ("The yellow ring marks what is selected."));
  sf_scene_explain (scene, box, "%s", text->str);
}

static void
draw_node (const SfTreeFigure *self, guint32 index, SfScene *scene)
{
  const SfTreeLayout *layout = self->layout;
  const SfTreeNode *node = sf_tree_get_node (layout->tree, index);
  SfRect box = sf_tree_layout_get_box (layout, index);

  begin_node_part (layout, index, PART_NODE, scene);
  if (node->pager)
    draw_pager (layout, node, box, scene);
  else
    sf_node_draw (scene, box, sf_tree_get_look (layout->tree, index),
                  self->blank ? "" : node->label);
  sf_scene_add_hit (scene, (SfHit){ node->pager ? SF_HIT_TOGGLE : SF_HIT_ITEM, index, .box = box });
  if (sf_scene_is_asked_about (scene, box))
    explain_node (layout->tree, index, is_selected (self, node), box, scene);

  if (!node->pager && layout->spacing.detail.captions != SF_CAPTIONS_NONE)
    draw_caption (layout, index, box, scene);
  if (node->status.n_moves > 0 && !layout->spacing.has_dots)
    draw_toggle (self, index, box, scene);

  sf_scene_begin_item (scene, SF_NO_ITEM);
  if (self->has_cursor && self->cursor == index)
    sf_node_draw_focus (scene, box);
}

/* Halos are numbered, so that one glides from the node that was selected to the next. */
static void
draw_halos (const SfTreeFigure *self, const GArray *visible, SfScene *scene)
{
  const SfTree *tree = self->layout->tree;
  guint n_halos = 0;

  for (guint i = 0; i < visible->len; i++) {
    guint32 index = g_array_index (visible, guint32, i);

    if (is_selected (self, sf_tree_get_node (tree, index))) {
      sf_scene_begin_item (scene, sf_item_id (PART_HALO, n_halos++));
      sf_node_draw_halo (scene, sf_tree_layout_get_box (self->layout, index),
                         sf_tree_get_mover (tree, index));
    }
  }
}

void
sf_tree_figure_draw (const SfTreeFigure *self, SfScene *scene)
{
  const SfTreeLayout *layout = self->layout;
  const SfTree *tree = layout->tree;
  g_autoptr (GArray) visible = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (SfRect));

  for (guint32 i = 0; i < tree->nodes->len; i++) {
    SfRect box = sf_tree_layout_get_box (layout, i);
    SfRect caption = sf_node_get_caption_box (&layout->spacing, box, layout->extent.caption);

    if (!sf_scene_shows (scene, sf_rect_grow (box, layout->spacing.pitch)))
      continue;
    g_array_append_val (visible, i);
    g_array_append_val (taken, box);
    if (layout->spacing.detail.captions != SF_CAPTIONS_NONE)
      g_array_append_val (taken, caption);
  }

  for (Rank rank = 0; rank < N_RANKS; rank++) {
    for (guint i = 0; i < tree->edges->len; i++) {
      if (get_rank (sf_tree_get_edge (tree, i)) == rank)
        draw_edge (layout, sf_tree_get_edge (tree, i), scene);
    }
  }
  for (Rank rank = N_RANKS; rank-- > 0;) {
    for (guint i = 0; i < tree->edges->len; i++) {
      if (get_rank (sf_tree_get_edge (tree, i)) == rank)
        draw_pill (layout, sf_tree_get_edge (tree, i), taken, scene);
    }
  }
  draw_halos (self, visible, scene);
  for (guint i = 0; i < visible->len; i++)
    draw_node (self, g_array_index (visible, guint32, i), scene);
}
