#pragma once

/* The game tree as a figure. */

#include "scene/sf-node.h"
#include "scene/sf-tree-layout.h"

/* It borrows all that it points to, and all but `layout` may be left out. */
typedef struct {
  const SfTreeLayout *layout;
  const SfVariation *selected; /* the node with the halo */
  SfTable *table; /* with no line selected, the halo is on the nodes that stand for `key` */
  SfKey key;
  gboolean has_cursor;
  guint32 cursor;
  gboolean has_pointed; /* the node under the pointer shows where to fold it */
  guint32 pointed;
  gboolean blank; /* leaves the nodes empty, to be filled in by hand */
} SfTreeFigure;

void sf_tree_figure_draw (const SfTreeFigure *self, SfScene *scene);

SfNodeLook sf_tree_get_look (const SfTree *tree, guint32 index);
