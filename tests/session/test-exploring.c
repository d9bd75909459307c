#include "session/sf-comparison.h"
#include "waiting.h"

static gint64
get_selected_value (SfSession *session)
{
  SfTable *table = sf_analysis_get_plain_table (sf_session_get_analysis (session));
  SfKey key = sf_selection_get_key (sf_session_get_selection (session));
  gint64 row;
  gint64 column;

  g_assert_true (sf_table_locate (table, key, &row, &column));
  return sf_table_get_cell (table, row, column).value;
}

static void
test_node_selects_its_cell (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 20; round++) {
    g_auto (SfProblem) problem = { draw_position (STONES, 6, rand), draw_rules (STONES, rand) };
    g_autoptr (SfSession) session = open_session (&problem);
    const SfTree *tree = wait_for_tree (session);

    for (guint32 i = 0; i < tree->nodes->len; i++) {
      const SfTreeNode *node = sf_tree_get_node (tree, i);
      g_auto (SfProblem) rest = { sf_problem_get_position_after (&problem, node->variation),
                                  sf_rules_ref (problem.rules) };

      sf_selection_pick_node (sf_session_get_selection (session), node->variation);
      if (rest.position->length > 0)
        g_assert_cmpint (get_selected_value (session), ==,
                         brute_outcome (&rest, sf_variation_empty ()));
    }
  }
}

static void
test_selection_through_edits (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 2 3 4 5");
  g_autoptr (SfSession) session = open_session (&problem);
  SfSelection *selection = sf_session_get_selection (session);

  wait_for_solution (session);
  sf_selection_pick_cell (selection, 3);
  g_assert_cmpint (get_selected_value (session), ==, 9);
  g_assert_cmpuint (sf_selection_get_explanation (selection)->span.start, ==, 3);
  g_assert_null (sf_selection_get_node (selection));

  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 4, 1, 1, 50 });
  g_assert_cmpuint (sf_selection_get_key (selection), ==, SF_NO_KEY);
  g_assert_null (sf_selection_get_explanation (selection)->formula);
  wait_for_solution (session);
  g_assert_cmpint (get_selected_value (session), ==, 54);

  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 4, 1, 0 });
  wait_for_solution (session);
  g_assert_true (sf_variation_equal (sf_selection_get_node (selection), sf_variation_empty ()));
}

static void
test_selection_drops_an_illegal_node (void)
{
  g_auto (SfProblem) problem = parse_problem (FLIP, "++++");
  g_autoptr (SfSession) session = open_session (&problem);
  g_autoptr (SfVariation) variation = sf_variation_parse ("1+2");
  SfSelection *selection = sf_session_get_selection (session);

  wait_for_solution (session);
  sf_selection_pick_node (selection, variation);
  g_assert_true (sf_variation_equal (sf_selection_get_node (selection), variation));
  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 1, 1, 1, 0 });
  wait_for_solution (session);
  g_assert_cmpuint (sf_selection_get_node (selection)->length, ==, 0);
}

static guint
count_after_toggle (SfSession *session, guint32 node)
{
  g_autoptr (SfTree) before = sf_tree_ref (wait_for_tree (session));

  sf_tree_model_toggle (sf_session_get_tree_model (session), node);
  WAIT_UNTIL (wait_for_tree (session) != before);
  return wait_for_tree (session)->nodes->len;
}

static void
test_folding (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 20);
  g_autoptr (SfSession) session = open_session (&problem);
  SfEditor *editor = sf_session_get_current_editor (session);
  guint usual = wait_for_tree (session)->nodes->len;

  g_assert_cmpuint (count_after_toggle (session, usual - 1), >, usual);
  g_assert_cmpuint (count_after_toggle (session, usual - 1), ==, usual);
  g_assert_cmpuint (count_after_toggle (session, 0), ==, 1);

  sf_editor_splice (editor, (SfSplice){ 0, 1, 1, !sf_position_get_cell (problem.position, 0) });
  g_assert_null (sf_tree_model_get_tree (sf_session_get_tree_model (session)));
  g_assert_cmpuint (wait_for_tree (session)->nodes->len, ==, 1);
  sf_editor_splice (editor, (SfSplice){ 0, 1, 0 });
  g_assert_cmpuint (wait_for_tree (session)->nodes->len, >, 1);

  g_object_set (session, "hide-answers", TRUE, NULL);
  WAIT_UNTIL (wait_for_tree (session)->hide_answers);
}

static void
test_comparison (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 7);
  g_autoptr (SfComparison) comparison = sf_comparison_new (&problem);

  assert_last_unref (sf_comparison_new (&problem));
  WAIT_UNTIL (sf_comparison_get_trial (comparison, 0));
  for (guint i = 0; game->solvers[i]; i++) {
    const SfTrial *trial = sf_comparison_get_trial (comparison, i);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfSolution) alone = sf_solver_run (game->solvers[i], &problem, budget, NULL, NULL);

    g_assert_true (trial->solver == game->solvers[i]);
    g_assert_cmpint (trial->value, ==, brute_outcome (&problem, sf_variation_empty ()));
    g_assert_cmpuint (trial->calls, ==, alone->calls);
    g_assert_cmpuint (trial->states, ==, alone->states);
    g_assert_true (trial->growth[trial->n_growth - 1].length == SF_GROWTH_LENGTH ||
                   trial->growth[trial->n_growth - 1].kind == SF_COUNT_STOPPED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selection/node-selects-its-cell", test_node_selects_its_cell);
  g_test_add_func ("/selection/through-edits", test_selection_through_edits);
  g_test_add_func ("/selection/drops-an-illegal-node", test_selection_drops_an_illegal_node);
  add_test_for_each_game ("/tree-model/folding", test_folding);
  add_test_for_each_game ("/comparison", test_comparison);
  return g_test_run ();
}
