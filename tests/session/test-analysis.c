#include "session/sf-hints.h"
#include "waiting.h"

#include <libglib-testing/signal-logger.h>

static void
analyse (SfAnalysis *analysis, const SfProblem *problem)
{
  sf_analysis_set_problem (analysis, problem,
                           problem->position->game->default_solver (problem->rules));
}

static void
answer_cb (SfAnalysis *analysis, guint *n_answers)
{
  *n_answers += sf_analysis_get_main (analysis).solution != NULL;
}

static void
test_newest_wins (void)
{
  g_autoptr (GRand) rand = start_random_test (2);
  g_autoptr (SfAnalysis) analysis = sf_analysis_new ();
  guint n_answers = 0;

  g_signal_connect (analysis, "changed", G_CALLBACK (answer_cb), &n_answers);
  for (guint round = 1; round <= 60; round++) {
    g_auto (SfProblem) superseded = draw_problem (rand);
    g_auto (SfProblem) problem = draw_problem (rand);

    log_problem (&problem);
    analyse (analysis, &superseded);
    g_usleep (draw_below (rand, 300));
    analyse (analysis, &problem);
    g_assert_null (sf_analysis_get_main (analysis).solution);
    g_assert_null (sf_analysis_get_table (analysis));

    WAIT_UNTIL (sf_analysis_get_main (analysis).solution);
    g_assert_cmpuint (n_answers, ==, round);
    g_assert_true (sf_analysis_get_main (analysis).solution->problem.position == problem.position);
    g_assert_cmpint (sf_analysis_get_main (analysis).solution->value, ==,
                     brute_outcome (&problem, sf_variation_empty ()));
  }
}

static void
test_no_change_is_silent (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 8);
  g_autoptr (SfAnalysis) analysis = sf_analysis_new ();
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  analyse (analysis, &problem);
  WAIT_UNTIL (sf_analysis_get_main (analysis).solution);
  gt_signal_logger_connect (logger, analysis, "changed");

  change_rule (&problem, game->rules[0].id, problem.rules->values[0].text);
  analyse (analysis, &problem);
  sf_analysis_set_table_style (analysis, SF_TABLE_PLAIN);
  sf_analysis_cancel (analysis);
  sf_analysis_resume (analysis);
  run_main_loop_for (GRACE_MS);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_cancel_and_resume (const SfGame *game)
{
  g_auto (SfProblem) problem = parse_problem (game, game->example);
  g_autoptr (SfAnalysis) analysis = sf_analysis_new ();
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  gt_signal_logger_connect (logger, analysis, "changed");
  sf_analysis_set_problem (analysis, &problem, game->solvers[0]);
  sf_analysis_cancel (analysis);
  run_main_loop_for (GRACE_MS);
  gt_signal_logger_assert_emission_pop (logger, analysis, "changed", NULL);
  gt_signal_logger_assert_no_emissions (logger);
  g_assert_true (sf_analysis_get_main (analysis).cancelled);
  g_assert_nonnull (sf_analysis_get_chosen (analysis).failure);
  g_assert_null (sf_analysis_get_chosen (analysis).solution);

  sf_analysis_resume (analysis);
  WAIT_UNTIL (sf_analysis_get_main (analysis).solution &&
              sf_analysis_get_chosen (analysis).solution);
  g_assert_null (sf_analysis_get_chosen (analysis).failure);
  g_assert_cmpint (sf_analysis_get_chosen (analysis).solution->value, ==,
                   brute_outcome (&problem, sf_variation_empty ()));
}

static void
test_slow_solver_holds_nothing_up (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 80);
  SfAnalysis *analysis = sf_analysis_new ();

  sf_analysis_set_problem (analysis, &problem, game->solvers[0]);
  WAIT_UNTIL (sf_analysis_get_table (analysis));
  g_assert_nonnull (sf_analysis_get_chosen (analysis).progress);

  sf_analysis_cancel (analysis);
  g_assert_true (sf_analysis_get_chosen (analysis).cancelled);
  g_assert_nonnull (sf_analysis_get_main (analysis).solution);

  sf_analysis_resume (analysis);
  assert_last_unref (analysis);
  run_main_loop_for (GRACE_MS);
}

/* The tree, the match and the hints all ask one solution, each on its own thread. */
static void
test_shared_solution (const SfGame *game)
{
  g_autoptr (GRand) rand = start_random_test (3);

  for (int round = 0; round < 20; round++) {
    g_auto (SfProblem) problem = { draw_position (game, 14, rand), draw_rules (game, rand) };
    SfSession *session = open_session (&problem);
    SfMatch *match = sf_session_get_match (session);
    SfHints *hints = sf_hints_new ();
    g_autoptr (GArray) moves = list_all_moves (&problem, sf_variation_empty ());

    sf_session_set_mode (session, SF_MODE_PLAY);
    wait_for_solution (session);
    sf_hints_request (hints, sf_match_get_solution (match), sf_variation_empty (), moves);
    if (round % 2 == 0) {
      WAIT_UNTIL (sf_match_get_ply (match, 0));
      g_assert_cmpint (sf_match_get_ply (match, 0)->outcome, ==,
                       sf_tree_get_node (wait_for_tree (session), 0)->outcome);
    }
    assert_last_unref (hints);
    assert_last_unref (session);
  }
  run_main_loop_for (GRACE_MS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/newest-wins", test_newest_wins);
  add_test_for_each_game ("/analysis/no-change-is-silent", test_no_change_is_silent);
  add_test_for_each_game ("/analysis/cancel-and-resume", test_cancel_and_resume);
  add_test_for_each_game ("/analysis/slow-solver-holds-nothing-up",
                          test_slow_solver_holds_nothing_up);
  add_test_for_each_game ("/analysis/shared-solution", test_shared_solution);
  return g_test_run ();
}
