#include "waiting.h"

#include <libglib-testing/signal-logger.h>

static char *
describe (const SfSlide *slide)
{
  g_autofree char *position = sf_position_format (slide->problem.position);
  g_autofree char *node =
      sf_variation_to_string (slide->node ? slide->node : sf_variation_empty ());
  g_autofree char *played = sf_variation_to_string (slide->played);
  g_auto (GStrv) entries = sf_unfolding_to_strv (slide->unfolding);
  g_autofree char *unfolding = g_strjoinv (";", entries);

  return g_strdup_printf ("%s|%s|%s|%s|%s|%d %d %u %d %d %d %d", position, slide->solver->id, node,
                          played, unfolding, slide->mode, slide->hide_answers, slide->step,
                          slide->table_style, (int) slide->row, slide->best_only, slide->merge);
}

static void
assert_shows (SfSession *session, const SfSlide *slide)
{
  g_autoptr (SfSlide) captured = sf_session_capture (session);
  g_autofree char *expected = describe (slide);
  g_autofree char *found = describe (captured);

  g_assert_cmpstr (found, ==, expected);
  g_assert_true (sf_rules_equal (captured->problem.rules, slide->problem.rules));
}

static SfSlide *
draw_slide (GRand *rand)
{
  g_auto (SfProblem) problem = draw_problem (rand);
  SfSlide *slide = sf_slide_new (&problem);
  SfMove move = draw_move (&problem, sf_variation_empty (), rand);

  slide->solver = problem.position->game->solvers[draw_below (rand, 2)];
  slide->mode = draw_below (rand, SF_N_SLIDE_MODES);
  slide->hide_answers = g_rand_boolean (rand);
  slide->best_only = g_rand_boolean (rand);
  slide->merge = g_rand_boolean (rand);
  slide->table_style = draw_below (rand, SF_TABLE_PLOT + 1);
  slide->step = draw_below (rand, 2);
  if (move.width > 0 && g_rand_boolean (rand)) {
    slide->node = sf_variation_new (&move, 1);
    slide->unfolding = sf_unfolding_with (NULL, slide->node, SF_PAGE_FOLDED);
    sf_variation_free (slide->played);
    slide->played = sf_variation_new (&move, 1);
  } else {
    slide->row = 0;
    slide->column = 1;
  }
  return slide;
}

static void
test_capture_and_restore (void)
{
  g_autoptr (GRand) rand = start_random_test (1);
  g_autoptr (SfSession) session = sf_session_new ();

  g_object_set (sf_session_get_match (session), "opponent", SF_OPPONENT_PERSON, NULL);
  for (int round = 0; round < 200; round++) {
    g_autoptr (SfSlide) slide = draw_slide (rand);
    g_autofree char *description = describe (slide);

    log_problem (&slide->problem);
    g_test_message ("%s", description);
    sf_session_restore (session, slide);
    assert_shows (session, slide);
    if (round % 3 == 0)
      continue;

    g_assert_cmpint (wait_for_solution (session)->value, ==,
                     brute_outcome (&slide->problem, sf_variation_empty ()));
    WAIT_UNTIL (wait_for_tree (session)->merged == slide->merge);
    if (slide->mode == SF_MODE_STEP)
      wait_for_trace (session);
    assert_shows (session, slide);
  }
}

static void
change_at_random (SfSession *session, GRand *rand)
{
  g_autoptr (SfSlide) slide = draw_slide (rand);
  g_autofree char *description = describe (slide);
  const SfGame *game = slide->problem.position->game;
  SfProblem problem = sf_session_get_problem (session);
  SfMatch *match = sf_session_get_match (session);
  int kind = draw_below (rand, 12);

  log_problem (&slide->problem);
  g_test_message ("change %d, from %s", kind, description);
  if (kind == 0)
    sf_session_restore (session, slide);
  else if (kind == 1)
    sf_session_set_game (session, game);
  else if (kind == 2)
    sf_session_set_rules (session, slide->problem.rules);
  else if (kind == 3)
    sf_editor_set_position (sf_session_get_editor (session, game), slide->problem.position);
  else if (kind == 4)
    g_object_set (session, "solver", slide->solver->id, "hide-answers", slide->hide_answers, NULL);
  else if (kind <= 6)
    sf_session_set_mode (session, slide->mode);
  else if (kind == 7)
    sf_selection_pick_cell (sf_session_get_selection (session), 0);
  else if (kind == 8)
    sf_analysis_set_table_style (sf_session_get_analysis (session), slide->table_style);
  else if (sf_session_get_mode (session) == SF_MODE_STEP && kind == 9)
    sf_playback_set_running (sf_session_get_playback (session), TRUE);
  else if (sf_session_get_mode (session) == SF_MODE_STEP)
    sf_quiz_set_active (sf_session_get_quiz (session), TRUE);
  else if (sf_match_awaits_move (match))
    sf_match_play (match, draw_move (&problem, sf_match_get_variation (match), rand));
}

static void
test_models_agree_in_every_handler (void)
{
  g_autoptr (GRand) rand = start_random_test (2);
  g_autoptr (SfSession) session = sf_session_new ();
  guint n_checks = 0;

  g_object_set (sf_session_get_match (session), "pause", 0, NULL);
  check_every_signal (session, &n_checks);
  for (int round = 0; round < 1000; round++) {
    change_at_random (session, rand);
    if (round % 4 > 0)
      wait_for_tree (session);
    if (round % 4 > 0 && sf_session_get_mode (session) == SF_MODE_STEP)
      wait_for_trace (session);
  }
  g_assert_cmpuint (n_checks, >, 1000);
}

/* A view would blink if it heard that the old answer has gone just before the new one comes. */
static void
test_an_edit_is_debounced (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 6);
  g_auto (SfProblem) longer = make_problem (game, 7);
  g_autoptr (SfSession) session = open_session (&problem);
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();
  gpointer models[] = { sf_session_get_analysis (session), sf_session_get_selection (session),
                        sf_session_get_tree_model (session) };

  wait_for_tree (session);
  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    gt_signal_logger_connect (logger, models[i], "changed");
  set_problem (session, &longer);
  gt_signal_logger_assert_no_emissions (logger);

  sf_analysis_cancel (models[0]);
  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    gt_signal_logger_assert_emission_pop (logger, models[i], "changed", NULL);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_restore_can_be_undone (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 3);
  g_autoptr (SfSession) session = open_session (&problem);

  sf_editor_undo (sf_session_get_current_editor (session));
  assert_position (wait_for_solution (session)->problem.position, game->example);
}

static void
test_games_keep_their_setup (void)
{
  g_auto (SfProblem) problem = parse_problem (FLIP, "+++++");
  g_autoptr (SfSession) session = open_session (&problem);

  g_object_set (session, "solver", "grundy", "game", "stones", "game", "chess", NULL);
  assert_position (wait_for_solution (session)->problem.position, STONES->example);
  g_object_set (session, "game", "flip", NULL);
  assert_position (wait_for_solution (session)->problem.position, "+++++");

  change_rule (&problem, "misere", "true");
  sf_session_set_rules (session, problem.rules);
  g_assert_cmpstr (sf_session_get_solver (session)->id, !=, "grundy");
  change_rule (&problem, "misere", "false");
  sf_session_set_rules (session, problem.rules);
  g_assert_cmpstr (sf_session_get_solver (session)->id, ==, "grundy");
}

static void
set_properties_again (gpointer object)
{
  guint n_specs;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_specs);

  for (guint i = 0; i < n_specs; i++) {
    g_auto (GValue) value = G_VALUE_INIT;

    g_object_get_property (object, specs[i]->name, &value);
    g_object_set_property (object, specs[i]->name, &value);
  }
}

static void
test_no_change_is_silent (void)
{
  g_autoptr (SfSession) session = sf_session_new ();
  g_autoptr (SfSlide) slide = sf_session_capture (session);
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();
  gpointer models[] = { session, sf_session_get_tree_model (session),
                        sf_session_get_playback (session), sf_session_get_match (session) };

  wait_for_tree (session);
  gt_signal_logger_connect (logger, session, "problem-changed");
  gt_signal_logger_connect (logger, sf_session_get_analysis (session), "changed");
  for (guint i = 0; i < G_N_ELEMENTS (models); i++) {
    gt_signal_logger_connect (logger, models[i], "notify");
    set_properties_again (models[i]);
  }
  sf_session_restore (session, slide);
  run_main_loop_for (GRACE_MS);
  gt_signal_logger_assert_no_emissions (logger);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/capture-and-restore", test_capture_and_restore);
  g_test_add_func ("/session/models-agree-in-every-handler", test_models_agree_in_every_handler);
  add_test_for_each_game ("/session/an-edit-is-debounced", test_an_edit_is_debounced);
  add_test_for_each_game ("/session/restore-can-be-undone", test_restore_can_be_undone);
  g_test_add_func ("/session/games-keep-their-setup", test_games_keep_their_setup);
  g_test_add_func ("/session/no-change-is-silent", test_no_change_is_silent);
  return g_test_run ();
}
