#include "base/sf-number.h"
#include "engine/sf-opponent.h"
#include "engine/sf-tree.h"
#include "sampling.h"

static SfTree *
grow (const SfProblem *problem, SfTreeOptions options)
{
  g_autoptr (SfSolution) solution = solve_for_views (problem);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  SfTree *tree = sf_tree_new (solution, &options, budget, NULL);

  g_assert_nonnull (tree);
  return tree;
}

static const SfTreeEdge *
get_edge (const SfTree *tree, guint index)
{
  return &g_array_index (tree->edges, SfTreeEdge, index);
}

static SfMove
find_main_move (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (GArray) moves = list_all_moves (problem, variation);

  for (guint i = 0; i < moves->len; i++) {
    if (brute_is_best (problem, variation, g_array_index (moves, SfMove, i)))
      return g_array_index (moves, SfMove, i);
  }
  return g_array_index (moves, SfMove, 0);
}

/* It runs from the root for as long as the nodes are unfolded, and nowhere else. */
static void
check_main_line (const SfTree *tree)
{
  guint n_marked = 0;
  guint length = 0;

  for (guint32 at = 0; sf_tree_get_node (tree, at)->page != SF_PAGE_FOLDED; length++) {
    SfMove move = find_main_move (&tree->solution->problem, sf_tree_get_node (tree, at)->variation);
    guint i = 0;

    while (get_edge (tree, i)->from != at || !sf_move_equal (get_edge (tree, i)->move, move))
      g_assert_cmpuint (++i, <, tree->edges->len);
    at = get_edge (tree, i)->to;
    g_assert_true (get_edge (tree, i)->on_main_line);
    g_assert_true (sf_tree_get_node (tree, at)->on_main_line);
  }
  for (guint i = 0; i < tree->edges->len; i++)
    n_marked += get_edge (tree, i)->on_main_line;
  g_assert_cmpuint (n_marked, ==, length);
}

static void
check_node (const SfTree *tree, guint32 index)
{
  const SfProblem *problem = &tree->solution->problem;
  const SfTreeNode *node = sf_tree_get_node (tree, index);
  g_autofree char *meaning = sf_tree_explain_node (tree, index);

  g_assert_cmpuint (sf_tree_find (tree, node->variation), ==, index);
  g_assert_true (sf_problem_is_legal_variation (problem, node->variation));
  g_assert_cmpint (node->outcome, ==, brute_outcome (problem, node->variation));
  if (problem->position->game->scoring == &sf_scoring_points) {
    g_assert_nonnull (strstr (meaning, node->label));
    if (!tree->merged)
      g_assert_true (g_str_equal (node->label, sf_number_signed (node->outcome).text));
  }
}

static void
check_tree (const SfTree *tree)
{
  for (guint32 i = 0; i < tree->nodes->len; i++) {
    if (!sf_tree_get_node (tree, i)->pager)
      check_node (tree, i);
  }
  for (guint i = 0; i < tree->edges->len; i++) {
    const SfTreeEdge *edge = get_edge (tree, i);
    const SfVariation *variation = sf_tree_get_node (tree, edge->from)->variation;
    g_autoptr (SfVariation) after = sf_variation_extend (variation, edge->move);

    if (sf_tree_get_node (tree, edge->to)->pager)
      continue;
    g_assert_cmpint (edge->best, ==,
                     brute_is_best (&tree->solution->problem, variation, edge->move));
    g_assert_cmpuint (sf_problem_get_status (&tree->solution->problem, after).key, ==,
                      sf_tree_get_node (tree, edge->to)->status.key);
  }
  check_main_line (tree);
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 600; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfTree) tree = grow (
        &problem,
        (SfTreeOptions){ .best_only = round & 1, .merge = round >> 1 & 1, .depth = round & 4 });

    check_tree (tree);
  }
}

/* Heaps are the same in any order, so each size has a digit that counts them. */
static guint64
name_heaps (const SfPosition *heaps)
{
  guint64 name = 0;

  for (gsize i = 0; i < heaps->length; i++) {
    g_assert_cmpint (sf_position_get_cell (heaps, i), <, 16);
    name += (guint64) 1 << 4 * sf_position_get_cell (heaps, i);
  }
  return name >> 4;
}

/* Collects what each line leaves, and returns the number of lines. */
static guint
walk (const SfProblem *problem, const SfVariation *variation, guint64 used, gboolean best_only,
      GHashTable *positions)
{
  g_autoptr (GArray) moves = list_all_moves (problem, variation);
  gboolean lost =
      moves->len > 0 && !brute_is_best (problem, variation, find_main_move (problem, variation));
  g_autoptr (SfPosition) rest = sf_problem_get_position_after (problem, variation);
  guint64 name = rest->game == HEAPS ? name_heaps (rest)
                                     : used | (guint64) (rest->length > 0 ? rest->carry : 0) << 32;
  guint n_lines = 1;

  g_hash_table_add (positions, g_memdup2 (&name, sizeof name));
  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);
    g_autoptr (SfVariation) after = sf_variation_extend (variation, move);
    guint64 cells = 0;

    for (guint32 cell = move.at; cell < move.at + move.width; cell++)
      cells |= 1U << cell % problem->position->length;
    if (!best_only || lost || brute_is_best (problem, variation, move))
      n_lines += walk (problem, after, used | cells, best_only, positions);
  }
  return n_lines;
}

static void
test_complete (void)
{
  g_autoptr (GRand) rand = start_random_test (2);

  for (int round = 0; round < 200; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (GHashTable) positions =
        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
    guint n_lines = walk (&problem, sf_variation_empty (), 0, round & 1, positions);
    g_autoptr (SfTree) tree = grow (&problem, (SfTreeOptions){ round & 1, .depth = G_MAXINT });
    g_autoptr (SfTree) merged =
        grow (&problem, (SfTreeOptions){ round & 1, TRUE, .depth = G_MAXINT });

    g_assert_cmpuint (tree->nodes->len, ==, n_lines);
    g_assert_cmpuint (merged->nodes->len, ==, g_hash_table_size (positions));
  }
}

static void
test_hidden_answers (void)
{
  g_autoptr (GRand) rand = start_random_test (3);

  for (int round = 0; round < 20; round++) {
    g_auto (SfProblem) problem = { draw_position (STONES, 9, rand), sf_rules_new (STONES, NULL) };
    g_auto (SfProblem) other = make_problem (STONES, 9);
    g_autoptr (SfTree) tree = grow (&problem, (SfTreeOptions){ TRUE, round & 1, TRUE });
    g_autoptr (SfTree) twin = grow (&other, (SfTreeOptions){ FALSE, round & 1, TRUE });

    g_assert_cmpuint (tree->edges->len, ==, twin->edges->len);
    for (guint i = 0; i < tree->edges->len; i++) {
      const SfTreeEdge *edge = get_edge (tree, i);

      g_assert_false (edge->best || edge->on_main_line);
      g_assert_cmpuint (edge->from, ==, get_edge (twin, i)->from);
      g_assert_cmpstr (sf_tree_get_node (tree, edge->to)->label, ==, "?");
    }
  }
}

static void
test_pages_hold_every_move (void)
{
  g_auto (SfProblem) problem = make_problem (STONES, 35);
  guint64 seen = 0;
  int n_pages = 0;

  change_rule (&problem, "take", "any");
  for (gboolean more = TRUE; more; n_pages++) {
    g_autoptr (SfUnfolding) unfolding = sf_unfolding_with (NULL, sf_variation_empty (), n_pages);
    g_autoptr (SfTree) tree = grow (&problem, (SfTreeOptions){ .unfolding = unfolding });
    gboolean earlier = FALSE;

    more = FALSE;
    for (guint i = 0; i < tree->edges->len && get_edge (tree, i)->from == 0; i++) {
      const SfTreeNode *child = sf_tree_get_node (tree, get_edge (tree, i)->to);

      more |= child->pager && child->page == n_pages + 1;
      earlier |= child->pager && child->page == n_pages - 1;
      if (!child->pager)
        seen |= (guint64) 1 << (get_edge (tree, i)->move.width - 1);
    }
    g_assert_cmpint (earlier, ==, n_pages > 0);
  }
  g_assert_cmpint (n_pages, ==, 4);
  g_assert_cmphex (seen, ==, ((guint64) 1 << 35) - 1);
}

static void
test_node_limit (void)
{
  for (gsize length = 30; length < 40; length++) {
    g_auto (SfProblem) problem = make_problem (STONES, length);
    g_autoptr (SfTree) tree = NULL;

    change_rule (&problem, "take", "any");
    tree = grow (&problem, (SfTreeOptions){ .depth = 9 });
    g_assert_true (tree->cut_short);
    g_assert_cmpuint (tree->nodes->len, <=, SF_MAX_TREE_NODES);
  }
}

static void
test_opponents (void)
{
  g_autoptr (GRand) rand = start_random_test (4);

  for (int round = 0; round < 300; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfVariation) perfect = sf_variation_new (&(SfMove){ 0 }, 1);
    g_autoptr (SfVariation) weak = sf_variation_copy (perfect);

    if (sf_problem_get_status (&problem, sf_variation_empty ()).n_moves == 0)
      continue;
    g_assert_true (
        sf_choose_perfect_move (solution, sf_variation_empty (), budget, perfect->moves, NULL));
    weak->moves[0] = sf_choose_weak_move (&problem, sf_variation_empty (), g_rand_int (rand));
    g_assert_true (sf_problem_is_legal_variation (&problem, perfect));
    g_assert_true (sf_problem_is_legal_variation (&problem, weak));
    g_assert_cmpint (brute_outcome (&problem, perfect), ==, solution->value);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tree/against-brute-force", test_against_brute_force);
  g_test_add_func ("/tree/complete", test_complete);
  g_test_add_func ("/tree/hidden-answers", test_hidden_answers);
  g_test_add_func ("/tree/pages-hold-every-move", test_pages_hold_every_move);
  g_test_add_func ("/tree/node-limit", test_node_limit);
  g_test_add_func ("/opponents/legal-and-perfect", test_opponents);
  return g_test_run ();
}
