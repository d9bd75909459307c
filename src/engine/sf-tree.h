#pragma once

/* The part of a game tree that is unfolded, with the value of each node. */

#include "engine/sf-play.h"
#include "engine/sf-unfolding.h"

#define SF_NO_NODE G_MAXUINT32
#define SF_MAX_TREE_NODES 5000

/* What the nodes say. */
typedef enum {
  SF_NUMBERS_FINAL, /* the outcome, as in classic minimax */
  SF_NUMBERS_MOVER, /* the value for the player to move, as in the table */
} SfNumbers;

#define SF_TYPE_NUMBERS (sf_numbers_get_type ())
GType sf_numbers_get_type (void);

typedef struct {
  gboolean best_only;
  gboolean merge;
  gboolean hide_answers; /* not even its shape may give the best move away */
  guint depth;           /* unfolds every move this far; 0 for a pageful along the main line */
  SfUnfolding *unfolding;
  SfNumbers numbers;
  gboolean compact; /* only the main line unfolds by itself, with a few moves of each node */
} SfTreeOptions;

typedef struct {
  SfVariation *variation; /* the first that reaches it; for a pager, its parent's */
  guint32 parent;         /* likewise the first */
  guint64 level;          /* its depth; among merged repeats, the game's progress */
  int page;       /* the page of moves that it shows; for a pager, the page that it turns to */
  gboolean pager; /* stands for the moves on other pages */
  gboolean on_main_line;
  SfStatus status;
  gint64 outcome; /* for Player 1, with the scores so far */
  gint64 value;   /* for the player to move, without them */
  char label[48];
} SfTreeNode;

typedef struct {
  guint32 from;
  guint32 to;
  SfMove move; /* SF_NO_MOVE for a pager */
  gboolean best;
  gboolean on_main_line;
  gint64 gain;
  char label[96];
} SfTreeEdge;

/* Immutable. */
typedef struct {
  SfSolution *solution;
  gboolean merged;
  SfNumbers numbers; /* among merged repeats, always the mover's */
  gboolean hide_answers;
  gboolean cut_short; /* it reached SF_MAX_TREE_NODES */
  GArray *nodes;      /* SfTreeNode, breadth first */
  GArray *edges;      /* SfTreeEdge */
} SfTree;

SfTree *sf_tree_new (SfSolution *solution, const SfTreeOptions *options, SfBudget *budget,
                     GError **error);
SfTree *sf_tree_ref (SfTree *self);
void sf_tree_unref (SfTree *self);

guint32 sf_tree_find (const SfTree *self, const SfVariation *variation);
/* What the label of a node means, with its real numbers. */
char *sf_tree_explain_node (const SfTree *self, guint32 index);
/* The move in full, and what comes of it. */
char *sf_tree_explain_edge (const SfTree *self, const SfTreeEdge *edge);
/* What the labels mean in general. */
char *sf_tree_describe (const SfTree *self);
/* SF_PLAYER_NONE for a pager, and among merged repeats, which either player may reach. */
SfPlayer sf_tree_get_mover (const SfTree *self, guint32 index);

static inline const SfTreeNode *
sf_tree_get_node (const SfTree *self, guint32 node)
{
  return &g_array_index (self->nodes, SfTreeNode, node);
}

static inline const SfTreeEdge *
sf_tree_get_edge (const SfTree *self, guint edge)
{
  return &g_array_index (self->edges, SfTreeEdge, edge);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTree, sf_tree_unref)
