#include "engine/sf-tree.h"

#include "base/sf-shared.h"

#include <glib/gi18n.h>

#define MOVES_PER_PAGE 10
/* How much unfolds by itself. */
#define WIDEST_OPEN_LEVEL 9
#define DEEPEST_OPEN_LEVEL 5
#define OPEN_MAIN_LINE 3
#define OPEN_MERGED_NODES 24

typedef struct {
  SfTree *tree;
  const SfTreeOptions *options;
  const SfScoring *scoring;
  const SfProblem *problem;
  SfBudget *budget;
} Builder;

static SfTreeNode *
node_at (SfTree *self, guint32 node)
{
  return &g_array_index (self->nodes, SfTreeNode, node);
}

/* For the player to move, leaving out the scores so far. */
static gint64
get_mover_value (const SfTreeNode *node)
{
  return sf_value_for (sf_player_at_turn (node->variation->length),
                       node->outcome - (node->status.scores[0] - node->status.scores[1]));
}

static SfPhrase
label_node (const Builder *builder, const SfTreeNode *node)
{
  if (builder->tree->hide_answers)
    return (SfPhrase){ "?" };
  return builder->tree->merged ? builder->scoring->label_value (get_mover_value (node))
                               : builder->scoring->label_outcome (node->outcome);
}

static guint32
find_twin (const SfTree *self, const SfTreeNode *node)
{
  for (guint32 i = 0; i < self->nodes->len; i++) {
    const SfTreeNode *other = sf_tree_get_node (self, i);

    if (!other->pager && other->level == node->level && other->status.key == node->status.key)
      return i;
  }
  return SF_NO_NODE;
}

static gboolean
add_node (Builder *builder, guint32 parent, const SfVariation *variation, guint32 *index,
          GError **error)
{
  SfTree *tree = builder->tree;
  SfTreeNode node = { .parent = parent,
                      .page = SF_PAGE_FOLDED,
                      .status = sf_problem_get_status (builder->problem, variation) };

  node.level = tree->merged ? node.status.progress : variation->length;

  *index = tree->merged ? find_twin (tree, &node) : SF_NO_NODE;
  if (*index != SF_NO_NODE)
    return TRUE;

  if (!sf_budget_poll (builder->budget, error) ||
      !sf_solution_get_outcome (tree->solution, variation, builder->budget, &node.outcome, error))
    return FALSE;

  node.variation = sf_variation_copy (variation);
  g_strlcpy (node.label, label_node (builder, &node).text, sizeof node.label);
  *index = tree->nodes->len;
  g_array_append_val (tree->nodes, node);
  return TRUE;
}

static void
add_pager (SfTree *tree, guint32 parent, int page)
{
  const SfTreeNode *owner = node_at (tree, parent);
  SfTreeNode node = { .variation = sf_variation_copy (owner->variation),
                      .parent = parent,
                      .level = owner->level + 1,
                      .page = page,
                      .pager = TRUE };
  SfTreeEdge edge = { .from = parent, .to = tree->nodes->len };

  /* Translators: nodes of the game tree that turn to its next or previous page of moves. */
  g_strlcpy (node.label, page > owner->page ? _ ("more") : _ ("earlier"), sizeof node.label);
  g_array_append_val (tree->nodes, node);
  g_array_append_val (tree->edges, edge);
}

static gboolean
add_child (Builder *builder, guint32 parent, SfMove move, GError **error)
{
  SfTree *tree = builder->tree;
  const SfVariation *variation = node_at (tree, parent)->variation;
  g_autoptr (SfVariation) longer = sf_variation_extend (variation, move);
  g_autoptr (SfState) state = sf_state_new (builder->problem, variation);
  SfTreeEdge edge = { .from = parent, .move = move };
  gint64 value;

  if (!add_node (builder, parent, longer, &edge.to, error))
    return FALSE;

  value = sf_state_get_gain (state, move) - get_mover_value (node_at (tree, edge.to));
  edge.best = !tree->hide_answers && value == get_mover_value (node_at (tree, parent)) &&
              sf_scoring_has_best_move (builder->scoring, value);
  g_strlcpy (edge.label, sf_state_name_move (state, move, SF_WORDS_BRIEF).text, sizeof edge.label);
  g_array_append_val (tree->edges, edge);
  return TRUE;
}

static SfTreeEdge *
find_edge (SfTree *tree, guint32 from, SfMove move)
{
  for (guint i = tree->edges->len; i > 0; i--) {
    SfTreeEdge *edge = &g_array_index (tree->edges, SfTreeEdge, i - 1);

    if (edge->from == from && sf_move_equal (edge->move, move))
      return edge;
  }
  return NULL;
}

/* Among merged repeats, it may lead through nodes that were unfolded before it reached them. */
static gboolean
extend_main_line (Builder *builder, guint32 index, GError **error)
{
  SfTree *tree = builder->tree;

  while (node_at (tree, index)->page != SF_PAGE_FOLDED) {
    SfTreeEdge *edge;
    SfMove move;

    if (!sf_solution_get_main_move (tree->solution, node_at (tree, index)->variation,
                                    builder->budget, &move, error))
      return FALSE;
    /* The main line is never left on a later page. */
    if (node_at (tree, index)->page == 0 && !find_edge (tree, index, move) &&
        tree->nodes->len < SF_MAX_TREE_NODES && !add_child (builder, index, move, error))
      return FALSE;

    edge = find_edge (tree, index, move);
    if (!edge)
      break;
    index = edge->to;
    edge->on_main_line = node_at (tree, index)->on_main_line = TRUE;
  }
  return TRUE;
}

static GArray *
list_moves (Builder *builder, const SfTreeNode *node, gsize skip, gsize max, GError **error)
{
  /* Where every move loses, every move is as good as the others. */
  if (builder->options->best_only && !builder->tree->hide_answers &&
      sf_scoring_has_best_move (builder->scoring, get_mover_value (node)))
    return sf_solution_list_best_moves (builder->tree->solution, node->variation, skip, max,
                                        builder->budget, error);
  return sf_problem_list_moves (builder->problem, node->variation, skip, max);
}

static gboolean
unfold (Builder *builder, guint32 index, int page, GError **error)
{
  SfTree *tree = builder->tree;
  SfTreeNode *node = node_at (tree, index);
  gsize page_size = builder->options->depth > 0 ? SF_MAX_TREE_NODES : MOVES_PER_PAGE;
  g_autoptr (GArray) moves = list_moves (builder, node, page * page_size, page_size + 1, error);

  if (!moves)
    return FALSE;
  if (tree->nodes->len + moves->len + (page > 0) > SF_MAX_TREE_NODES) {
    tree->cut_short = TRUE;
    return TRUE;
  }

  node->page = page;
  if (page > 0)
    add_pager (tree, index, moves->len > 0 ? page - 1 : 0);
  for (guint i = 0; i < MIN (moves->len, page_size); i++) {
    if (!add_child (builder, index, g_array_index (moves, SfMove, i), error))
      return FALSE;
  }
  if (moves->len > page_size)
    add_pager (tree, index, page + 1);

  return !node_at (tree, index)->on_main_line || extend_main_line (builder, index, error);
}

/* Whether all nodes from `first` to `end`, which are equally deep, unfold by themselves. */
static gboolean
is_level_open (const Builder *builder, guint32 first, guint32 end, guint depth)
{
  const SfTree *tree = builder->tree;
  guint64 width = 0;

  if (builder->options->depth > 0)
    return depth < builder->options->depth;
  if (tree->merged)
    return end <= OPEN_MERGED_NODES / 2;

  for (guint32 i = first; i < end; i++)
    width += builder->options->best_only && !tree->hide_answers
                 ? 1
                 : sf_tree_get_node (tree, i)->status.n_moves;
  return depth == 0 || (depth < DEEPEST_OPEN_LEVEL && width <= WIDEST_OPEN_LEVEL);
}

static gboolean
grow (Builder *builder, GError **error)
{
  SfTree *tree = builder->tree;
  gboolean open = TRUE;

  for (guint32 first = 0, depth = 0; first < tree->nodes->len; depth++) {
    guint32 end = tree->nodes->len;

    open = open && is_level_open (builder, first, end, depth);
    for (; first < end; first++) {
      const SfTreeNode *node = node_at (tree, first);
      gboolean followed = node->on_main_line && !tree->merged && builder->options->depth == 0 &&
                          depth < OPEN_MAIN_LINE;
      int page = open || followed ? 0 : SF_PAGE_FOLDED;

      if (node->pager || node->status.n_moves == 0)
        continue;
      sf_unfolding_lookup (builder->options->unfolding, node->variation, &page);
      if (page != SF_PAGE_FOLDED && !unfold (builder, first, page, error))
        return FALSE;
    }
  }
  return TRUE;
}

static void
clear_node (gpointer data)
{
  sf_variation_free (((SfTreeNode *) data)->variation);
}

SfTree *
sf_tree_new (SfSolution *solution, const SfTreeOptions *options, SfBudget *budget, GError **error)
{
  g_autoptr (SfTree) self = g_atomic_rc_box_new0 (SfTree);
  Builder builder = { self, options, solution->problem.rules->game->scoring, &solution->problem,
                      budget };
  guint32 root;

  self->solution = sf_solution_ref (solution);
  self->merged = options->merge;
  self->hide_answers = options->hide_answers;
  self->nodes = g_array_new (FALSE, FALSE, sizeof (SfTreeNode));
  self->edges = g_array_new (FALSE, FALSE, sizeof (SfTreeEdge));
  g_array_set_clear_func (self->nodes, clear_node);

  if (!add_node (&builder, SF_NO_NODE, sf_variation_empty (), &root, error))
    return NULL;
  node_at (self, root)->on_main_line = !self->hide_answers;
  return grow (&builder, error) ? g_steal_pointer (&self) : NULL;
}

static void
clear_tree (SfTree *self)
{
  sf_solution_unref (self->solution);
  g_array_unref (self->nodes);
  g_array_unref (self->edges);
}

SF_DEFINE_SHARED_TYPE (SfTree, sf_tree, clear_tree)

guint32
sf_tree_find (const SfTree *self, const SfVariation *variation)
{
  for (guint32 i = 0; i < self->nodes->len; i++) {
    if (sf_variation_equal (sf_tree_get_node (self, i)->variation, variation))
      return i;
  }
  return SF_NO_NODE;
}

char *
sf_tree_explain_node (const SfTree *self, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (self, index);
  SfPlayer mover = sf_player_at_turn (node->variation->length);
  gint64 lead = node->status.scores[0] - node->status.scores[1];

  if (node->pager)
    return g_strdup (_ ("Turns to another page of moves."));
  if (self->hide_answers)
    return g_strdup_printf (_ ("Player %d to move"), mover + 1);
  return self->solution->problem.rules->game->scoring->explain (mover, get_mover_value (node),
                                                                self->merged ? NULL : &lead);
}

const char *
sf_tree_get_legend (const SfTree *self)
{
  const SfGame *game = self->solution->problem.rules->game;

  return _ (self->merged ? game->scoring->merged_legend : game->wording->node_legend);
}
