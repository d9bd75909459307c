#include "scene/sf-tree-layout.h"

#include "scene/sf-node.h"
#include "scene/sf-tidy.h"

#include <math.h>

#define ARCH_PER_NODE 34.0
/* A tree may drift to this many columns before its levels are gathered. */
#define FREE_COLUMNS 4.0
#define PAGER_PADDING 8.0
#define PAGER_HEIGHT 28.0

/* The names of the moves outlast the captions, and those of the main line outlast the others. */
static const SfDetail tree_details[] = {
  { SF_CAPTIONS_BESIDE, SF_PILLS_ALL, 0.8 },
  { SF_CAPTIONS_BELOW, SF_PILLS_ALL, 0.75 },
  { SF_CAPTIONS_BESIDE, SF_PILLS_ALL, 0.7 },
  { SF_CAPTIONS_NONE, SF_PILLS_ALL, 0.68 },
  { SF_CAPTIONS_NONE, SF_PILLS_MAIN_LINE, 0.68 },
  { SF_CAPTIONS_BESIDE, SF_PILLS_NONE, 0.7 },
  { SF_CAPTIONS_NONE, SF_PILLS_NONE, SF_TREE_MIN_ZOOM },
};

static const SfDetail chain_details[] = {
  { SF_CAPTIONS_BELOW, SF_PILLS_ALL, 0.7 },
  { SF_CAPTIONS_NONE, SF_PILLS_ALL, 0.68 },
  { SF_CAPTIONS_NONE, SF_PILLS_NONE, SF_TREE_MIN_ZOOM },
};

static double
measure_pager (const SfTreeNode *node)
{
  return sf_text_width (node->label, SF_FONT_PAGER) + 2 * PAGER_PADDING;
}

static double
count_passed (const SfTreeLayout *self, const SfTreeEdge *edge)
{
  if (self->arrangement != SF_ARRANGE_CHAIN)
    return 0;
  return MAX (self->places[edge->to].x - self->places[edge->from].x - 1, 0);
}

static void
measure (SfTreeLayout *self)
{
  const SfTree *tree = self->tree;
  SfTreeExtent *extent = &self->extent;

  extent->is_chain = self->arrangement == SF_ARRANGE_CHAIN;
  extent->details = extent->is_chain ? chain_details : tree_details;
  extent->caption = (SfSize){ 0, SF_CAPTION_LINE };

  for (guint32 i = 0; i < tree->nodes->len; i++) {
    const SfTreeNode *node = sf_tree_get_node (tree, i);

    extent->n_columns = MAX (extent->n_columns, self->places[i].x + 1);
    extent->n_levels = MAX (extent->n_levels, self->places[i].y + 1);
    extent->caption.width =
        MAX (extent->caption.width, sf_caption_measure (node->status.thumbnail.caption));
    /* A pager shrinks when the pills go. */
    if (node->pager)
      extent->pill_width = MAX (extent->pill_width, measure_pager (node));
    else
      extent->node_width = MAX (extent->node_width, sf_node_measure (node->label));
  }

  for (guint i = 0; i < tree->edges->len; i++) {
    const SfTreeEdge *edge = sf_tree_get_edge (tree, i);

    if (count_passed (self, edge) > 0)
      extent->headroom =
          MAX (extent->headroom, count_passed (self, edge) * ARCH_PER_NODE + SF_PILL_HEIGHT / 2);
    else
      extent->pill_width =
          MAX (extent->pill_width, sf_pill_get_box ((SfPoint){ 0 }, edge->label).width);
  }
}

/* A line that unfolds at the edge of the tree would drift outwards level by level. Each level is
 * pulled back under those above it as far as it fits, and takes the levels below along. A narrow
 * one also moves a column towards the middle. */
static void
gather_levels (const SfTree *tree, double *columns)
{
  guint32 n_nodes = tree->nodes->len;
  double left = columns[0];
  double right = columns[0];
  double shift = 0;

  for (guint32 first = 1, end = 1; first < n_nodes; first = end) {
    double slack;
    double width;

    while (end < n_nodes &&
           sf_tree_get_node (tree, end)->level == sf_tree_get_node (tree, first)->level)
      end++;

    slack = MAX (FREE_COLUMNS - 1 - (right - left), 0);
    width = columns[end - 1] - columns[first];
    if (width <= right - left + slack)
      shift = CLAMP (shift, left - slack - columns[first], right + slack - columns[end - 1]);
    if (end - first > 1 && right - left - width >= 2)
      shift += CLAMP ((left + right - width) / 2 - columns[first] - shift, -1, 1);
    for (guint32 i = first; i < end; i++)
      columns[i] += shift;
    left = MIN (left, columns[first]);
    right = MAX (right, columns[end - 1]);
  }
}

static void
arrange_tree (SfTreeLayout *self)
{
  guint32 n_nodes = self->tree->nodes->len;
  g_autofree guint32 *parents = g_new (guint32, n_nodes);
  g_autofree double *columns = g_new (double, n_nodes);

  for (guint32 i = 0; i < n_nodes; i++)
    parents[i] = sf_tree_get_node (self->tree, i)->parent;
  sf_tidy_tree (parents, n_nodes, columns);
  gather_levels (self->tree, columns);
  for (guint32 i = 0; i < n_nodes; i++)
    self->places[i] = (SfPoint){ columns[i], (double) sf_tree_get_node (self->tree, i)->level };
}

static int
compare_levels (gconstpointer a, gconstpointer b, gpointer tree)
{
  const SfTreeNode *left = sf_tree_get_node (tree, *(const guint32 *) a);
  const SfTreeNode *right = sf_tree_get_node (tree, *(const guint32 *) b);

  return (left->level > right->level) - (left->level < right->level);
}

static void
arrange_merged (SfTreeLayout *self)
{
  guint32 n_nodes = self->tree->nodes->len;
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint32));
  const guint32 *order;
  guint n_layers = 0;

  for (guint32 i = 0; i < n_nodes; i++)
    g_array_append_val (sorted, i);
  g_array_sort_with_data (sorted, compare_levels, self->tree);
  order = (guint32 *) sorted->data;

  for (guint32 first = 0, end = 0; first < n_nodes; first = end, n_layers++) {
    while (end < n_nodes && compare_levels (&order[first], &order[end], self->tree) == 0)
      end++;
    for (guint32 i = first; i < end; i++)
      self->places[order[i]] = (SfPoint){ i - (first + end - 1) / 2.0, n_layers };
  }

  self->arrangement = n_layers == n_nodes ? SF_ARRANGE_CHAIN : SF_ARRANGE_LAYERS;
  for (guint32 i = 0; self->arrangement == SF_ARRANGE_CHAIN && i < n_nodes; i++)
    self->places[order[i]] = (SfPoint){ i, 0 };
}

static void
move_to_first_column (SfTreeLayout *self)
{
  double left = INFINITY;

  for (guint32 i = 0; i < self->tree->nodes->len; i++)
    left = MIN (left, self->places[i].x);
  for (guint32 i = 0; i < self->tree->nodes->len; i++)
    self->places[i].x -= left;
}

SfTreeLayout *
sf_tree_layout_new (SfTree *tree)
{
  SfTreeLayout *self = g_new0 (SfTreeLayout, 1);

  self->tree = sf_tree_ref (tree);
  self->places = g_new0 (SfPoint, tree->nodes->len);
  if (tree->merged)
    arrange_merged (self);
  else
    arrange_tree (self);
  move_to_first_column (self);
  measure (self);
  self->spacing = sf_spacing_for_paper (&self->extent);
  return self;
}

void
sf_tree_layout_free (SfTreeLayout *self)
{
  sf_tree_unref (self->tree);
  g_free (self->places);
  g_free (self);
}

SfRect
sf_tree_layout_get_box (const SfTreeLayout *self, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (self->tree, index);
  const SfSpacing *spacing = &self->spacing;
  SfRect box = sf_spacing_get_box (spacing, self->places[index].x, self->places[index].y);

  if (node->pager && !spacing->has_dots) {
    gboolean beside = spacing->detail.captions == SF_CAPTIONS_BESIDE;
    double spare = spacing->detail.pills == SF_PILLS_ALL || beside ? spacing->pitch - 6 : box.width;
    double left = box.x;

    box = sf_rect_around (sf_rect_centre (box), MAX (MIN (measure_pager (node), spare), box.width),
                          PAGER_HEIGHT);
    /* It has no caption, and its neighbour has. */
    if (beside)
      box.x = MIN (left, spacing->size.width - box.width - 2);
  }
  return box;
}

double
sf_tree_layout_get_arch (const SfTreeLayout *self, const SfTreeEdge *edge)
{
  double passed = count_passed (self, edge);

  return passed > 0 ? passed * ARCH_PER_NODE * self->spacing.headroom / self->extent.headroom : 0;
}

guint32
sf_tree_layout_get_neighbour (const SfTreeLayout *self, guint32 node, int right, int down)
{
  guint32 nearest = SF_NO_NODE;
  double least = INFINITY;

  if (down < 0 && self->arrangement == SF_ARRANGE_TREE)
    return sf_tree_get_node (self->tree, node)->parent;

  for (guint32 i = 0; i < self->tree->nodes->len; i++) {
    double dx = self->places[i].x - self->places[node].x;
    double dy = self->places[i].y - self->places[node].y;
    double distance = fabs (dy) * self->extent.n_columns + fabs (dx);

    if ((down != 0 ? dy * down > 0 : dy == 0 && dx * right > 0) && distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}
