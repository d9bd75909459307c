#pragma once

/* Where the nodes of a game tree stand. */

#include "engine/sf-tree.h"
#include "scene/sf-spacing.h"

#define SF_FONT_PAGER ((SfFont){ SF_INK_TEXT, SF_TEXT_SMALL })

typedef enum {
  SF_ARRANGE_TREE,
  SF_ARRANGE_LAYERS, /* merged repeats, top down by the cells used up */
  SF_ARRANGE_CHAIN,  /* the same where each layer holds one position: left to right */
} SfArrangement;

typedef struct {
  SfTree *tree;
  SfArrangement arrangement;
  SfPoint *places; /* of each node, as a column and a level */
  SfTreeExtent extent;
  SfSpacing spacing; /* for paper, until its owner sets another for this extent */
} SfTreeLayout;

SfTreeLayout *sf_tree_layout_new (SfTree *tree);
void sf_tree_layout_free (SfTreeLayout *self);

SfRect sf_tree_layout_get_box (const SfTreeLayout *self, guint32 index);
/* How far an edge of a chain arches over the nodes that it passes. */
double sf_tree_layout_get_arch (const SfTreeLayout *self, const SfTreeEdge *edge);
/* The nearest node to the left or right on the same level, or above or below; SF_NO_NODE at the
 * end. */
guint32 sf_tree_layout_get_neighbour (const SfTreeLayout *self, guint32 node, int right, int down);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTreeLayout, sf_tree_layout_free)
