#include "scene/sf-tree-layout.h"

#include "scene/sf-node.h"
#include "scene/sf-tidy.h"

#include <math.h>

#define LEVEL_HEIGHT 90.0
#define LAYER_HEIGHT 112.0
#define CHAIN_GAP 30.0
#define WIDEST_STRIP 62.0
#define BELOW_NODE 36.0

static void
measure_nodes (SfTreeLayout *self)
{
  const SfTree *tree = self->tree;
  guint strip_length = sf_tree_get_node (tree, 0)->status.thumbnail.strip_length;
  double widest;

  self->strip_pitch = CLAMP (WIDEST_STRIP / MAX (strip_length, 1), 3.5, 8);
  widest = strip_length * self->strip_pitch - 4;

  for (guint32 i = 0; i < tree->nodes->len; i++) {
    const SfTreeNode *node = sf_tree_get_node (tree, i);

    self->node_width = MAX (self->node_width, node->pager ? 0 : sf_node_measure (node->label));
    widest = MAX (widest, sf_node_measure (node->label));
    widest = MAX (widest, sf_text_width (node->status.thumbnail.caption,
                                         (SfFont){ .size = SF_TEXT_SMALL, .monospace = TRUE }));
  }
  for (guint i = 0; i < tree->edges->len; i++)
    widest = MAX (widest, sf_edge_label_get_box ((SfPoint){ 0 },
                                                 g_array_index (tree->edges, SfTreeEdge, i).label)
                                  .width -
                              8);
  self->pitch = widest + SF_NODE_GAP + 2;
}

/* A line that unfolds at the edge of the tree would drift outwards level by level. Each level is
 * pulled back under those above it as far as it fits, and takes the levels below along. */
static void
gather_levels (const SfTree *tree, double *columns)
{
  guint32 n_nodes = tree->nodes->len;
  double left = columns[0];
  double right = columns[0];
  double shift = 0;

  for (guint32 first = 1, end = 1; first < n_nodes; first = end) {
    while (end < n_nodes &&
           sf_tree_get_node (tree, end)->level == sf_tree_get_node (tree, first)->level)
      end++;

    if (columns[end - 1] - columns[first] <= right - left)
      shift = CLAMP (shift, left - columns[first], right - columns[end - 1]);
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
    self->centres[i] = (SfPoint){ columns[i] * self->pitch,
                                  sf_tree_get_node (self->tree, i)->level * LEVEL_HEIGHT };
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
      self->centres[order[i]] =
          (SfPoint){ (i - (first + end - 1) / 2.0) * self->pitch, n_layers * LAYER_HEIGHT };
  }

  self->arrangement = n_layers == n_nodes ? SF_ARRANGE_CHAIN : SF_ARRANGE_LAYERS;
  if (self->arrangement == SF_ARRANGE_CHAIN) {
    self->pitch = MAX (self->pitch, self->node_width + CHAIN_GAP);
    for (guint32 i = 0; i < n_nodes; i++)
      self->centres[order[i]] = (SfPoint){ i * self->pitch, 0 };
  }
}

double
sf_tree_layout_get_arch (const SfTreeLayout *self, const SfTreeEdge *edge)
{
  double passed =
      round ((self->centres[edge->to].x - self->centres[edge->from].x) / self->pitch) - 1;

  return passed > 0 ? 34 * passed : 0;
}

/* Moves the drawing to the top left corner, and measures it. */
static void
crop (SfTreeLayout *self)
{
  const SfTree *tree = self->tree;
  double left = 0;
  double top = SF_TREE_MARGIN / 2 + SF_NODE_HEIGHT / 2;

  for (guint i = 0; self->arrangement == SF_ARRANGE_CHAIN && i < tree->edges->len; i++)
    top =
        MAX (top, SF_TREE_MARGIN + SF_NODE_HEIGHT / 2 +
                      sf_tree_layout_get_arch (self, &g_array_index (tree->edges, SfTreeEdge, i)));
  for (guint32 i = 0; i < tree->nodes->len; i++)
    left = i == 0 ? self->centres[i].x : MIN (left, self->centres[i].x);

  for (guint32 i = 0; i < tree->nodes->len; i++) {
    SfPoint *centre = &self->centres[i];

    centre->x += SF_TREE_MARGIN / 2 + self->pitch / 2 - left;
    centre->y += top;
    self->size.width = MAX (self->size.width, centre->x + self->pitch / 2 + SF_TREE_MARGIN / 2);
    self->size.height = MAX (self->size.height, centre->y + BELOW_NODE);
  }
}

SfTreeLayout *
sf_tree_layout_new (SfTree *tree)
{
  SfTreeLayout *self = g_new0 (SfTreeLayout, 1);

  self->tree = sf_tree_ref (tree);
  self->centres = g_new0 (SfPoint, tree->nodes->len);
  measure_nodes (self);
  if (tree->merged)
    arrange_merged (self);
  else
    arrange_tree (self);
  crop (self);
  return self;
}

void
sf_tree_layout_free (SfTreeLayout *self)
{
  sf_tree_unref (self->tree);
  g_free (self->centres);
  g_free (self);
}

SfRect
sf_tree_layout_get_box (const SfTreeLayout *self, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (self->tree, index);

  return sf_rect_around (self->centres[index],
                         node->pager ? sf_node_measure (node->label) : self->node_width,
                         SF_NODE_HEIGHT);
}

guint32
sf_tree_layout_get_neighbour (const SfTreeLayout *self, guint32 node, int right, int down)
{
  guint32 nearest = SF_NO_NODE;
  double least = INFINITY;

  if (down < 0 && self->arrangement == SF_ARRANGE_TREE)
    return sf_tree_get_node (self->tree, node)->parent;

  for (guint32 i = 0; i < self->tree->nodes->len; i++) {
    double dx = self->centres[i].x - self->centres[node].x;
    double dy = self->centres[i].y - self->centres[node].y;
    double distance = fabs (dy) * self->size.width + fabs (dx);

    if ((down != 0 ? dy * down > 0 : fabs (dy) < 1 && dx * right > 0) && distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}
