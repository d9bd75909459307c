#include "engine/sf-tree.h"

#include "base/sf-number.h"
#include "base/sf-shared.h"

#include <glib/gi18n.h>

#define MOVES_PER_PAGE 10
/* How much unfolds by itself. */
#define WIDEST_OPEN_LEVEL 9
#define DEEPEST_OPEN_LEVEL 5
#define OPEN_MAIN_LINE 3
#define OPEN_MERGED_NODES 24
#define MOVES_IN_FIRST_GLIMPSE 5
#define MOVES_IN_GLIMPSE 3
/* A pager that stands for more moves gives their order of magnitude. */
#define LARGEST_EXACT_COUNT 1000000

G_DEFINE_ENUM_TYPE (SfNumbers, sf_numbers, G_DEFINE_ENUM_VALUE (SF_NUMBERS_FINAL, "final"),
                    G_DEFINE_ENUM_VALUE (SF_NUMBERS_MOVER, "mover"))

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

static void
label_node (const Builder *builder, SfTreeNode *node)
{
  const SfTree *tree = builder->tree;
  SfThumbnail *thumbnail = &node->status.thumbnail;

  g_strlcpy (node->label,
             tree->hide_answers ? "?"
             : tree->numbers == SF_NUMBERS_MOVER
                 ? builder->scoring->label_value (node->value).text
                 : builder->scoring->label_outcome (node->outcome).text,
             sizeof node->label);
  if (tree->numbers == SF_NUMBERS_FINAL && *thumbnail->indices)
    g_strlcpy (thumbnail->caption, thumbnail->indices, sizeof thumbnail->caption);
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
  node.value = sf_value_for (sf_player_at_turn (variation->length),
                             node.outcome - (node.status.scores[0] - node.status.scores[1]));
  label_node (builder, &node);
  *index = tree->nodes->len;
  g_array_append_val (tree->nodes, node);
  return TRUE;
}

/* `count` is 0 where it is not known. */
static SfPhrase
label_pager (gboolean earlier, guint64 count)
{
  guint exponent = 0;

  if (count == 0)
    /* Translators: nodes of the game tree that turn to its next or previous page of moves. */
    return sf_phrase ("%s", earlier ? _ ("earlier") : _ ("more"));
  if (earlier)
    /* Translators: a node of the game tree that stands for this many moves. */
    return sf_phrase (ngettext ("%s earlier", "%s earlier", count), sf_number_grouped (count).text);
  if (count <= LARGEST_EXACT_COUNT)
    /* Translators: a node of the game tree that stands for this many moves. */
    return sf_phrase (ngettext ("%s more", "%s more", count), sf_number_grouped (count).text);

  for (count--; count >= 10; count /= 10)
    exponent++;
  /* Translators: a node of the game tree that stands for moves; %s is a power of ten. */
  return sf_phrase (_ ("over %s more"), sf_number_power (10, exponent).text);
}

static void
add_pager (SfTree *tree, guint32 parent, int page, gboolean earlier, guint64 count)
{
  const SfTreeNode *owner = node_at (tree, parent);
  SfTreeNode node = { .variation = sf_variation_copy (owner->variation),
                      .parent = parent,
                      .level = owner->level + 1,
                      .page = page,
                      .pager = TRUE };
  SfTreeEdge edge = { .from = parent, .to = tree->nodes->len };

  g_strlcpy (node.label, label_pager (earlier, count).text, sizeof node.label);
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
  SfTreeEdge edge = { .from = parent, .move = move, .gain = sf_state_get_gain (state, move) };
  gint64 value;

  if (!add_node (builder, parent, longer, &edge.to, error))
    return FALSE;

  value = edge.gain - node_at (tree, edge.to)->value;
  edge.best = !tree->hide_answers && value == node_at (tree, parent)->value &&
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

/* Where every move loses, every move is as good as the others. */
static gboolean
lists_best_only (const Builder *builder, const SfTreeNode *node)
{
  return builder->options->best_only && !builder->tree->hide_answers &&
         sf_scoring_has_best_move (builder->scoring, node->value);
}

static GArray *
list_moves (Builder *builder, const SfTreeNode *node, gsize skip, gsize max, GError **error)
{
  if (lists_best_only (builder, node))
    return sf_solution_list_best_moves (builder->tree->solution, node->variation, skip, max,
                                        builder->budget, error);
  return sf_problem_list_moves (builder->problem, node->variation, skip, max);
}

/* The main line is never left on a later page. In a glimpse, it takes the last place. */
static gboolean
include_main_move (Builder *builder, const SfTreeNode *node, gboolean glimpse, GArray *moves,
                   GError **error)
{
  SfMove move;

  if (!sf_solution_get_main_move (builder->tree->solution, node->variation, builder->budget, &move,
                                  error))
    return FALSE;

  for (guint i = 0; i < moves->len; i++) {
    if (sf_move_equal (g_array_index (moves, SfMove, i), move))
      return TRUE;
  }
  g_array_set_size (moves, moves->len - (glimpse ? 1 : 0));
  g_array_append_val (moves, move);
  return TRUE;
}

static gsize
get_page_size (const Builder *builder, guint32 index, gboolean glimpse)
{
  const SfTreeNode *node = sf_tree_get_node (builder->tree, index);
  gsize few = MOVES_IN_FIRST_GLIMPSE;

  if (!glimpse)
    return builder->options->depth > 0 ? SF_MAX_TREE_NODES : MOVES_PER_PAGE;

  /* One winning move is proof enough. */
  if (index > 0)
    few = node->value == builder->scoring->bound ? 1 : MOVES_IN_GLIMPSE;
  /* A pager takes as much room as the one move that it would stand for. */
  return node->status.n_moves == few + 1 ? few + 1 : few;
}

/* A glimpse is the start of the first page, and its pager turns to all of that page. */
static gboolean
unfold (Builder *builder, guint32 index, int page, gboolean glimpse, GError **error)
{
  SfTree *tree = builder->tree;
  const SfTreeNode node = *node_at (tree, index);
  gsize page_size = get_page_size (builder, index, glimpse);
  gsize skip = page * page_size;
  g_autoptr (GArray) moves = list_moves (builder, &node, skip, page_size + 1, error);
  gboolean has_more;

  if (!moves)
    return FALSE;
  has_more = moves->len > page_size;
  g_array_set_size (moves, MIN (moves->len, page_size));
  if (has_more && page == 0 && node.on_main_line &&
      !include_main_move (builder, &node, glimpse, moves, error))
    return FALSE;

  has_more = has_more && skip + moves->len < node.status.n_moves;
  if (tree->nodes->len + moves->len + (page > 0) + has_more > SF_MAX_TREE_NODES) {
    tree->cut_short = TRUE;
    return TRUE;
  }

  node_at (tree, index)->page = page;
  if (page > 0)
    add_pager (tree, index, moves->len > 0 ? page - 1 : 0, TRUE, moves->len > 0 ? skip : 0);
  for (guint i = 0; i < moves->len; i++) {
    if (!add_child (builder, index, g_array_index (moves, SfMove, i), error))
      return FALSE;
  }
  if (has_more)
    add_pager (tree, index, glimpse ? 0 : page + 1, FALSE,
               lists_best_only (builder, &node) ? 0 : node.status.n_moves - skip - moves->len);

  return !node.on_main_line || extend_main_line (builder, index, error);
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
  if (builder->options->compact && (!builder->options->best_only || tree->hide_answers))
    return depth == 0;

  for (guint32 i = first; i < end; i++)
    width += builder->options->best_only && !tree->hide_answers
                 ? 1
                 : sf_tree_get_node (tree, i)->status.n_moves;
  return depth == 0 || (depth < DEEPEST_OPEN_LEVEL && width <= WIDEST_OPEN_LEVEL);
}

/* Whether a node unfolds because the main line passes it. A compact tree does not end on moves that
 * all lose, with no reply. */
static gboolean
is_followed (const Builder *builder, const SfTreeNode *node, guint depth)
{
  const SfTreeOptions *options = builder->options;
  gboolean lost = !sf_scoring_has_best_move (builder->scoring, node->value);

  return node->on_main_line && !options->merge && options->depth == 0 &&
         depth + (options->compact && lost) < OPEN_MAIN_LINE;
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
      int page = open || is_followed (builder, node, depth) ? 0 : SF_PAGE_FOLDED;
      gboolean glimpse;

      if (node->pager || node->status.n_moves == 0)
        continue;
      glimpse = !sf_unfolding_lookup (builder->options->unfolding, node->variation, &page) &&
                builder->options->compact && !tree->merged && builder->options->depth == 0;
      if (page != SF_PAGE_FOLDED && !unfold (builder, first, page, glimpse, error))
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
  self->numbers = options->merge ? SF_NUMBERS_MOVER : options->numbers;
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

SfPlayer
sf_tree_get_mover (const SfTree *self, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (self, index);

  return self->merged || node->pager ? SF_PLAYER_NONE : sf_player_at_turn (node->variation->length);
}

static const SfGame *
get_game (const SfTree *self)
{
  return self->solution->problem.rules->game;
}

char *
sf_tree_explain_node (const SfTree *self, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (self, index);
  const SfScoring *scoring = get_game (self)->scoring;
  SfPlayer mover = sf_tree_get_mover (self, index);

  if (node->pager)
    return g_strdup (_ ("Turns to another page of moves."));
  if (self->hide_answers && mover == SF_PLAYER_NONE)
    return g_strdup (_ ("The answer is hidden."));
  if (self->hide_answers)
    return g_strdup_printf (_ ("Player %d to move"), mover + 1);
  if (self->numbers == SF_NUMBERS_MOVER)
    return scoring->explain_value (mover, node->value);
  return scoring->explain_outcome (mover, node->value,
                                   node->status.scores[0] - node->status.scores[1]);
}

char *
sf_tree_explain_edge (const SfTree *self, const SfTreeEdge *edge)
{
  const SfTreeNode *to = sf_tree_get_node (self, edge->to);
  g_autofree char *move = NULL;
  char *named;

  if (to->pager)
    return sf_tree_explain_node (self, edge->to);

  move = sf_problem_name_move (&self->solution->problem,
                               sf_tree_get_node (self, edge->from)->variation, edge->move,
                               SF_WORDS_FULL);
  named = g_strdup_printf (edge->best ? _ ("A best move: %s.") : _ ("Move: %s."), move);
  if (self->hide_answers)
    return named;
  return sf_join_texts (named, " ", get_game (self)->scoring->explain_move (edge->gain, to->value));
}

char *
sf_tree_describe (const SfTree *self)
{
  const SfGame *game = get_game (self);

  return g_strjoin (" ",
                    _ (self->numbers == SF_NUMBERS_MOVER ? game->scoring->value_legend
                                                         : game->scoring->outcome_legend),
                    _ (game->wording->edge_legend),
                    self->merged ? _ ("Each position stands once, for either player.") : NULL,
                    NULL);
}
