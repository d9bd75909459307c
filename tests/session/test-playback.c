#include "waiting.h"

/* All that a view can learn about the current step. */
static char *
describe (SfPlayback *playback)
{
  const SfNarration *narration = sf_playback_get_narration (playback);
  guint32 step = sf_playback_get_step (playback);
  SfCounts counts = sf_trace_count (sf_playback_get_trace (playback), step);
  g_autofree char *variation =
      sf_variation_to_string (narration->variation ? narration->variation : sf_variation_empty ());

  return g_strdup_printf ("%u %s %s %s %" G_GUINT64_FORMAT " %u %zu %zu %u %u", step,
                          narration->headline, narration->sentence, variation, narration->subject,
                          narration->n_read, narration->span.start, narration->span.length,
                          counts.calls, counts.stores);
}

static void
check_routes (SfPlayback *playback, GRand *rand)
{
  g_autoptr (GPtrArray) descriptions = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (descriptions, describe (playback));
  while (sf_playback_can_seek (playback, SF_SEEK_NEXT)) {
    sf_playback_seek (playback, SF_SEEK_NEXT);
    g_ptr_array_add (descriptions, describe (playback));
  }
  g_assert_cmpuint (descriptions->len, ==, sf_playback_get_trace (playback)->events->len);

  for (int i = 0; i < 60; i++) {
    SfSeek seek = draw_below (rand, SF_SEEK_END + 1);
    guint32 before = sf_playback_get_step (playback);
    gboolean possible = sf_playback_can_seek (playback, seek);
    g_autofree char *description = NULL;

    sf_playback_seek (playback, seek);
    g_assert_cmpint (sf_playback_get_step (playback) < before, ==, possible && seek < SF_SEEK_NEXT);
    g_assert_cmpint (sf_playback_get_step (playback) > before, ==, possible && seek > SF_SEEK_BACK);
    if (i % 3 == 0)
      sf_playback_set_step (playback, draw_below (rand, descriptions->len + 2));
    description = describe (playback);
    g_assert_cmpstr (description, ==, descriptions->pdata[sf_playback_get_step (playback)]);
  }
}

static void
check_end (SfSession *session)
{
  const SfTrace *trace = wait_for_trace (session);
  const SfSolution *solution = sf_analysis_get_chosen (sf_session_get_analysis (session)).solution;
  SfTable *replayed = sf_playback_get_table (sf_session_get_playback (session));
  SfTable *table = sf_analysis_get_plain_table (sf_session_get_analysis (session));
  guint32 last = trace->events->len - 1;

  g_assert_true (trace->complete);
  g_assert_cmpint (solution->value, ==, brute_outcome (&trace->problem, sf_variation_empty ()));
  g_assert_cmpuint (sf_trace_count (trace, last).calls, ==, solution->calls);
  if (trace->calls->len > 0 && (trace->problem.position->game->scoring == &sf_scoring_points))
    g_assert_cmpint (sf_trace_get_event (trace, last)->value, ==, solution->value);
  else if (trace->calls->len > 0)
    g_assert_cmpint (sf_trace_get_event (trace, last)->value > 0, ==, solution->value > 0);

  for (guint i = 0; i < trace->stores->len; i++) {
    const SfEvent *event = sf_trace_get_event (trace, g_array_index (trace->stores, guint32, i));
    gint64 row;
    gint64 column;

    if (sf_table_locate (replayed, event->key, &row, &column))
      g_assert_cmpint (sf_table_get_cell (replayed, row, column).value, ==, event->value);
    if ((trace->problem.position->game->scoring == &sf_scoring_points) &&
        sf_table_locate (table, event->key, &row, &column))
      g_assert_cmpint (sf_table_get_cell (table, row, column).value, ==, event->value);
  }
}

static void
check_quiz (SfSession *session)
{
  SfQuiz *quiz = sf_session_get_quiz (session);
  guint asked = 0;
  guint right;
  guint answered;

  sf_playback_seek (sf_session_get_playback (session), SF_SEEK_START);
  sf_quiz_set_active (quiz, TRUE);
  for (; sf_quiz_get_phase (quiz) == SF_QUIZ_ASKING; asked++) {
    const SfQuestion *question = sf_quiz_get_question (quiz);

    g_assert_cmpuint (asked, <, 4 * wait_for_trace (session)->events->len);
    g_assert_true (!question->choices || question->answer < g_strv_length (question->choices));
    sf_quiz_answer (quiz, question->answer + asked % 2);
    sf_quiz_answer (quiz, question->answer);
    g_assert_cmpint (sf_quiz_get_phase (quiz), ==, asked % 2 ? SF_QUIZ_WRONG : SF_QUIZ_RIGHT);
    g_assert_cmpuint (sf_playback_get_step (sf_session_get_playback (session)), ==, question->step);
    sf_quiz_go_on (quiz);
  }
  sf_quiz_get_tally (quiz, &right, &answered);
  g_assert_cmpuint (answered, ==, asked);
  g_assert_cmpuint (right, ==, (asked + 1) / 2);

  sf_playback_seek (sf_session_get_playback (session), SF_SEEK_START);
  g_assert_cmpint (sf_quiz_get_phase (quiz), ==, asked > 0 ? SF_QUIZ_ASKING : SF_QUIZ_FINISHED);
  sf_session_set_mode (session, SF_MODE_EXPLORE);
  g_assert_cmpint (sf_quiz_get_phase (quiz), ==, SF_QUIZ_OFF);
}

static void
test_every_solver (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 60; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfSession) session = open_session (&problem);

    for (const SfSolver *const *solver = problem.position->game->solvers; *solver; solver++) {
      if (!sf_solver_supports (*solver, problem.rules, NULL))
        continue;
      sf_session_set_solver (session, *solver);
      wait_for_solution (session);
      g_assert_true (wait_for_trace (session)->solver == *solver);
      check_routes (sf_session_get_playback (session), rand);
      check_end (session);
      check_quiz (session);
    }
  }
}

static void
test_running (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 8);
  g_autoptr (SfSession) session = open_session (&problem);
  SfPlayback *playback = sf_session_get_playback (session);
  gboolean running;

  wait_for_trace (session);
  g_object_set (playback, "speed", 500.0, "running", TRUE, NULL);
  WAIT_UNTIL (!sf_playback_can_seek (playback, SF_SEEK_NEXT));
  g_object_get (playback, "running", &running, NULL);
  g_assert_false (running);

  sf_playback_set_running (playback, TRUE);
  g_assert_cmpuint (sf_playback_get_step (playback), ==, 0);
  sf_playback_set_step (playback, 5);
  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 0, 1, 0 });
  g_assert_null (sf_playback_get_narration (playback));
  g_assert_cmpuint (wait_for_trace (session)->problem.position->length, ==, 7);
  run_main_loop_for (GRACE_MS);
  g_assert_cmpuint (sf_playback_get_step (playback), ==, 0);
}

static void
test_cap (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 60);
  g_autoptr (SfPlayback) playback = sf_playback_new ();

  sf_playback_set_problem (playback, &problem, game->solvers[0], TRUE);
  sf_playback_set_step (playback, G_MAXUINT32);
  WAIT_UNTIL (sf_playback_get_trace (playback));
  g_assert_false (sf_playback_get_trace (playback)->complete);
  g_assert_cmpuint (sf_playback_get_step (playback), ==, SF_MAX_STEPS - 1);

  sf_playback_seek (playback, SF_SEEK_START);
  sf_playback_seek (playback, SF_SEEK_OUT);
  g_assert_cmpuint (sf_playback_get_step (playback), ==, SF_MAX_STEPS - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/every-solver", test_every_solver);
  add_test_for_each_game ("/playback/running", test_running);
  add_test_for_each_game ("/playback/cap", test_cap);
  return g_test_run ();
}
