#include "session/sf-comparison.h"
#include "waiting.h"

#include <math.h>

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
  guint32 leaf = usual - 1;

  while (sf_tree_get_node (wait_for_tree (session), leaf)->pager)
    leaf--;
  g_assert_cmpuint (count_after_toggle (session, leaf), >, usual);
  g_assert_cmpuint (count_after_toggle (session, leaf), ==, usual);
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
check_growth (const GArray *growth, const SfSolver *solver, const SfProblem *problem)
{
  const SfGrowthPoint *points = (const SfGrowthPoint *) growth->data;
  const SfGrowthPoint *last = &points[growth->len - 1];
  g_autoptr (SfPosition) position = problem->rules->game->growth->resize (problem->position, 9);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfSolution) alone =
      sf_solver_run (solver, &(SfProblem){ position, problem->rules }, budget, NULL, NULL);

  g_assert_true (last->n == SF_LARGEST_GROWN || last->kind != SF_COUNT_MEASURED);
  for (const SfGrowthPoint *point = points; point <= last; point++) {
    /* The budget that the table names is the one at which a curve stops being measured. */
    g_assert_cmpint (point->kind == SF_COUNT_MEASURED, ==,
                     point->log10_work < log10 (SF_TRIAL_CALLS));
    if (point->n == 9)
      g_assert_cmpfloat_with_epsilon (
          pow (10, point->log10_work),
          (double) (solver->flags & SF_SOLVER_CALLS ? alone->calls : alone->states), 0.01);
  }
}

static void
test_comparison (const SfGame *game)
{
  g_auto (SfProblem) problem = parse_problem (game, game->example);
  g_autoptr (SfComparison) comparison = sf_comparison_new (&problem);

  assert_last_unref (sf_comparison_new (&problem));
  for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfSolution) alone = sf_solver_run (*solver, &problem, budget, NULL, NULL);
    const SfTrial *trial;

    WAIT_UNTIL (sf_comparison_get_growth (comparison, *solver));
    trial = sf_comparison_get_trial (comparison, *solver);
    g_assert_cmpint (trial->value, ==, brute_outcome (&problem, sf_variation_empty ()));
    g_assert_cmpuint (trial->calls, ==, alone->calls);
    g_assert_cmpuint (trial->states, ==, alone->states);
    check_growth (sf_comparison_get_growth (comparison, *solver), *solver, &problem);
  }
}

static void
test_comparison_of_a_huge_heap (void)
{
  const SfGame *game = sf_games_find ("heaps", NULL);
  const SfSolver *grundy = sf_solver_find (game, "grundy", NULL);
  const SfSolver *memo = sf_solver_find (game, "memo", NULL);
  g_auto (SfProblem) problem = parse_problem (game, "1000000000000000000");
  g_autoptr (SfComparison) comparison = NULL;

  change_rule (&problem, "take", "1-3");
  change_rule (&problem, "misere", "true");
  comparison = sf_comparison_new (&problem);
  WAIT_UNTIL (sf_comparison_is_done (comparison));
  g_assert_null (sf_comparison_get_trial (comparison, grundy));
  g_assert_nonnull (sf_comparison_get_trial (comparison, memo)->failure);
  g_assert_cmpuint (sf_comparison_get_growth (comparison, memo)->len, ==, SF_LARGEST_GROWN);
}

/* The base of a bound is the rate at which the counted calls grow, rounded up. */
static void
test_cost_of_recursion (void)
{
  static const char *const cases[][3] = {
    { "1-3", "front", "O(1.84ⁿ)" },   { "1-2", "front", "O(1.62ⁿ)" }, { "any", "front", "O(2ⁿ)" },
    { "1,3,4", "front", "O(1.62ⁿ)" }, { "1", "ends", "O(2ⁿ)" },       { "any", "ends", "O(3ⁿ)" },
    { "2-5", "ends", "O(1.96ⁿ)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    double base = g_ascii_strtod (cases[i][2] + strlen ("O("), NULL);
    double log10_calls[2];

    for (gsize more = 0; more < 2; more++) {
      g_auto (SfProblem) problem = make_problem (STONES, 200 + more);

      change_rule (&problem, "take", cases[i][0]);
      change_rule (&problem, "from", cases[i][1]);
      g_assert_cmpstr (sf_stones_recursion.get_cost (problem.rules).time.text, ==, cases[i][2]);
      g_assert_true (sf_stones_recursion.predict_calls (&problem, budget, &log10_calls[more]));
    }
    g_assert_cmpfloat_with_epsilon (pow (10, log10_calls[1] - log10_calls[0]), base - 0.005,
                                    0.0051);
  }
}

/* A table's cells, and the moves that are tried for them, grow by the powers that are stated. */
static void
test_cost_of_a_table (SfRules *rules)
{
  static const char *const powers[] = { "O(1)", "O(n)", "O(n²)", "O(n³)" };
  const SfSolver *memo = sf_solver_find (rules->game, "memo", NULL);
  SfCost cost = memo->get_cost (rules);
  double calls[2];
  double states[2];

  g_assert_true (g_str_has_prefix (cost.time.text, "O(") &&
                 g_str_has_prefix (cost.space.text, "O("));
  if (!rules->game->shape)
    return;

  for (gsize i = 0; i < 2; i++) {
    g_auto (SfProblem) problem = make_problem (rules->game, 60 << i);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfSolution) solution =
        sf_solver_run (memo, &(SfProblem){ problem.position, rules }, budget, NULL, NULL);

    calls[i] = (double) solution->calls;
    states[i] = (double) solution->states;
  }
  g_assert_cmpstr (cost.time.text, ==, powers[lround (log2 (calls[1] / calls[0]))]);
  g_assert_cmpstr (cost.space.text, ==, powers[lround (log2 (states[1] / states[0]))]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selection/node-selects-its-cell", test_node_selects_its_cell);
  g_test_add_func ("/selection/through-edits", test_selection_through_edits);
  g_test_add_func ("/selection/drops-an-illegal-node", test_selection_drops_an_illegal_node);
  add_test_for_each_game ("/tree-model/folding", test_folding);
  add_test_for_each_game ("/comparison/counts", test_comparison);
  g_test_add_func ("/comparison/huge-heap", test_comparison_of_a_huge_heap);
  g_test_add_func ("/cost/recursion", test_cost_of_recursion);
  add_test_for_each_preset ("/cost/table", test_cost_of_a_table);
  return g_test_run ();
}
