#include "games/sf-code.h"
#include "waiting.h"

#include <libglib-testing/signal-logger.h>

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
  SfPlayback *playback = sf_session_get_playback (session);
  SfQuiz *quiz = sf_session_get_quiz (session);
  guint asked = 0;
  SfTally tally;

  sf_playback_seek (playback, SF_SEEK_START);
  sf_quiz_set_active (quiz, TRUE);
  for (; sf_quiz_get_phase (quiz) == SF_QUIZ_ASKING; asked++) {
    const SfQuestion *question = sf_quiz_get_question (quiz);

    g_assert_cmpuint (sf_quiz_get_tally (quiz).current, ==, asked);
    g_assert_true (!question->choices || question->answer < g_strv_length (question->choices));
    sf_playback_set_step (playback, question->step);
    g_assert_cmpuint (sf_playback_get_step (playback), ==, question->posed);

    sf_quiz_answer (quiz, question->answer + asked % 2);
    sf_quiz_answer (quiz, question->answer);
    g_assert_cmpint (sf_quiz_get_phase (quiz), ==, asked % 2 ? SF_QUIZ_WRONG : SF_QUIZ_RIGHT);
    g_assert_cmpint (sf_quiz_get_answer (quiz), ==, question->answer + asked % 2);
    g_assert_cmpuint (sf_playback_get_step (playback), ==, question->step);
    sf_quiz_go_on (quiz);
  }
  tally = sf_quiz_get_tally (quiz);
  g_assert_cmpint (sf_quiz_get_phase (quiz), ==, SF_QUIZ_FINISHED);
  g_assert_cmpuint (tally.n_questions, ==, asked);
  g_assert_cmpuint (tally.n_answered, ==, asked);
  g_assert_cmpuint (tally.n_right, ==, (asked + 1) / 2);
  g_assert_true (asked == SF_QUESTIONS_IN_A_ROUND || !sf_quiz_has_more (quiz));

  sf_quiz_start_round (quiz);
  g_assert_cmpint (sf_quiz_get_phase (quiz), ==, asked > 0 ? SF_QUIZ_ASKING : SF_QUIZ_FINISHED);
  g_assert_cmpuint (sf_quiz_get_tally (quiz).n_answered, ==, 0);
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

static SfTrace *
record (const SfProblem *problem, const SfSolver *solver)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  return sf_solver_trace (solver, problem, budget, NULL);
}

/* For every question of a round, the right choice stands in each place about equally often. */
static void
test_choices_are_shuffled (const SfGame *game)
{
  enum {
    N_ROUNDS = 240
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_auto (SfProblem) problem = parse_problem (game, game->example);

  for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
    g_autoptr (SfTrace) trace = record (&problem, *solver);
    g_autoptr (GArray) first = sf_trace_draw_quiz (trace, 0, SF_QUESTIONS_IN_A_ROUND, rand);
    guint places[SF_QUESTIONS_IN_A_ROUND][SF_MAX_CHOICES] = { 0 };
    guint n_checked = 0;

    for (guint round = 0; round < N_ROUNDS; round++) {
      g_autoptr (GArray) quiz = sf_trace_draw_quiz (trace, 0, SF_QUESTIONS_IN_A_ROUND, rand);

      for (guint i = 0; i < quiz->len; i++) {
        const SfQuestion *question = &g_array_index (quiz, SfQuestion, i);
        const SfQuestion *same = &g_array_index (first, SfQuestion, i);

        if (question->choices) {
          g_assert_cmpstr (question->choices[question->answer], ==, same->choices[same->answer]);
          places[i][question->answer]++;
        }
      }
    }

    for (guint i = 0; i < first->len; i++) {
      GStrv choices = g_array_index (first, SfQuestion, i).choices;

      for (guint place = 0; choices && choices[place]; place++, n_checked++)
        g_assert_cmpfloat_with_epsilon (places[i][place], 1.0 * N_ROUNDS / g_strv_length (choices),
                                        N_ROUNDS / 8.0);
    }
    g_assert_cmpuint (n_checked, >, 0);
  }
}

/* What a question asks for is not in the table or the call tree yet, and was not explained in the
 * answer before it. */
static void
check_secrecy (const SfTrace *trace, const SfQuestion *question, const SfQuestion *before)
{
  const SfEvent *event = sf_trace_get_event (trace, question->step);

  g_test_message ("%s: %s", trace->solver->id, question->prompt);
  g_assert_cmpuint (question->posed, <, question->step + (event->site == SF_SITE_OPEN));
  g_assert_true (!before || before->step < question->step ||
                 g_str_equal (before->prompt, "Which cell is filled next?"));
  g_assert_true (!question->choices || g_strv_length (question->choices) > 1);
  if (event->site == SF_SITE_CALL || event->site == SF_SITE_OPEN || event->site == SF_SITE_CUTOFF ||
      g_str_has_suffix (question->prompt, "do now?"))
    return;

  if (event->call != SF_NO_CALL)
    g_assert_cmpuint (sf_trace_get_call (trace, event->call)->original, ==, event->call);
  if (event->stores)
    g_assert_cmpuint (sf_trace_find_store (trace, event->key), >, question->posed);
  if (before && sf_trace_get_event (trace, before->step)->key == event->key &&
      trace->problem.rules->game->shape)
    g_assert_null (strstr (before->worked, " = "));
}

static void
test_no_answer_is_given_away (SfRules *rules)
{
  g_autoptr (GRand) rand = start_random_test (3);

  for (int round = 0; round < 4; round++) {
    g_auto (SfProblem) problem = draw_problem_under (rules, rand);

    for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
      g_autoptr (SfTrace) trace = record (&problem, *solver);
      g_autoptr (GArray) quiz =
          trace ? sf_trace_draw_quiz (trace, draw_below (rand, trace->events->len) / 4, 60, rand)
                : NULL;

      for (guint i = 0; quiz && i < quiz->len; i++)
        check_secrecy (trace, &g_array_index (quiz, SfQuestion, i),
                       i > 0 ? &g_array_index (quiz, SfQuestion, i - 1) : NULL);
    }
  }
}

static void
test_every_step_is_told (SfRules *rules)
{
  g_autoptr (GRand) rand = start_random_test (4);
  g_auto (SfProblem) problem = draw_problem_under (rules, rand);

  for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
    g_autoptr (SfTrace) trace = record (&problem, *solver);
    g_autoptr (SfListing) listing = sf_solver_new_listing (*solver, rules);

    for (guint32 step = 0; trace && step < MIN (trace->events->len, 300); step++) {
      const SfEvent *event = sf_trace_get_event (trace, step);
      g_auto (SfNarration) narration = sf_trace_narrate (trace, step);
      g_autofree char *variables = sf_trace_list_variables (trace, event->call, step);
      g_autofree char *named = sf_listing_name_variables (listing, variables);

      g_assert_cmpint (sf_listing_find (listing, event->site), >=, 0);
      g_assert_true (*narration.headline && *narration.sentence);
      g_assert_true (*named || event->site != SF_SITE_TRY);
    }
  }
}

static void
test_calls_name_the_heaps_on_the_board (void)
{
  g_auto (SfProblem) problem = parse_problem (HEAPS, "1 2");
  g_autoptr (SfTrace) trace = record (&problem, sf_solver_find (HEAPS, "memo", NULL));
  g_auto (SfNarration) call = sf_trace_narrate (trace, 1);
  g_auto (SfNarration) end = sf_trace_narrate (trace, sf_trace_get_call (trace, 1)->leave);

  g_assert_cmpstr (call.headline, ==, "wins(0, 2) is called");
  g_assert_true (strstr (end.sentence, "The memo keeps that under {2},") != NULL);
}

static void
check_program (const SfNamedProblem *named, const SfSolver *solver, SfListing *listing)
{
  const SfGame *game = sf_named_problem_get_game (named);
  g_auto (SfProblem) problem = { parse_position (game, game->example),
                                 sf_named_problem_new_rules (named) };
  g_autoptr (SfTrace) trace = record (&problem, solver);
  g_autofree char *whole = sf_listing_to_string (listing);
  g_autofree char *method = g_strconcat (named->method + 1, "(", NULL);

  g_test_message ("%s %s %s", named->id, solver->id, listing->language->id);
  g_assert_nonnull (strstr (whole, method));
  g_assert_null (strchr (whole, '@'));
  g_assert_null (strstr (whole, " \n"));

  sf_listing_trim (listing);
  for (guint line = 0; line < listing->lines->len; line++) {
    const char *text = sf_listing_get_line (listing, line);

    g_assert_nonnull (strstr (whole, sf_phrase (*text ? " %s\n" : "\n%s\n", text).text));
  }
  for (guint32 step = 0; step < trace->events->len; step++)
    g_assert_cmpint (sf_listing_find (listing, sf_trace_get_event (trace, step)->site), >=, 0);
}

static void
test_programs_mark_every_step (void)
{
  for (const SfNamedProblem *named = sf_named_problems; named->id; named++) {
    g_autoptr (SfRules) rules = sf_named_problem_new_rules (named);
    g_autoptr (SfListing) best = sf_code_find (named, rules->game->default_solver (rules),
                                               sf_language_find ("python", NULL));

    g_assert_cmpint (best != NULL, ==, named->layout == SF_LAYOUT_ARGUMENT);
    for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
      for (const SfLanguage *language = sf_languages; language->id; language++) {
        g_autoptr (SfListing) listing = sf_code_find (named, *solver, language);

        if (listing)
          check_program (named, *solver, listing);
      }
    }
  }
}

static void
test_variables_are_the_listings_own (void)
{
  static const struct {
    const SfGame *game;
    const char *solver;
    const char *language;
    const char *variables;
  } cases[] = {
    { STONES, "alpha-beta", "", "k = 1, best = −∞, α = −∞, β = +∞" },
    { STONES, "alpha-beta", "java", "k = 1, best = −∞, alpha = −∞, beta = +∞" },
    { FLIP, "memo", "", "flip = 0–1" },
    { FLIP, "memo", "cpp", "i = 0" },
    { HEAPS, "memo", "python", "move = 1 from the 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (SfProblem) problem = parse_problem (cases[i].game, cases[i].game->example);
    g_autoptr (SfTrace) trace =
        record (&problem, sf_solver_find (cases[i].game, cases[i].solver, NULL));
    g_autoptr (SfListing) listing = sf_code_choose (problem.rules, NULL, trace->solver,
                                                    sf_language_find (cases[i].language, NULL));
    g_autofree char *variables = sf_trace_list_variables (trace, 0, 1);
    g_autofree char *named = sf_listing_name_variables (listing, variables);

    g_assert_cmpstr (named, ==, cases[i].variables);
  }
}

static void
answer_one (SfSession *session)
{
  SfQuiz *quiz = sf_session_get_quiz (session);
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  wait_for_trace (session);
  g_assert_cmpuint (sf_quiz_get_tally (quiz).n_answered, ==, 0);
  gt_signal_logger_connect (logger, quiz, "changed");
  sf_quiz_answer (quiz, sf_quiz_get_question (quiz)->answer);
  gt_signal_logger_assert_emission_pop (logger, quiz, "changed", NULL);

  sf_playback_set_running (sf_session_get_playback (session), TRUE);
  sf_playback_seek (sf_session_get_playback (session), SF_SEEK_END);
  gt_signal_logger_assert_no_emissions (logger);
  g_assert_cmpuint (sf_quiz_get_tally (quiz).n_right, ==, 1);
}

static void
test_score_is_for_one_replay (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 2 3 7");
  g_autoptr (SfSession) session = open_session (&problem);
  SfPlayback *playback = sf_session_get_playback (session);

  sf_session_set_mode (session, SF_MODE_STEP);
  sf_quiz_set_active (sf_session_get_quiz (session), TRUE);
  answer_one (session);
  g_object_set (session, "solver", "memo", NULL);
  answer_one (session);
  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 0, 1, 0 });
  WAIT_UNTIL (sf_session_get_problem (session).position->length == 3);
  answer_one (session);
  change_rule (&problem, "from", "ends");
  sf_session_set_rules (session, problem.rules);
  answer_one (session);

  g_assert_false (sf_playback_can_seek (playback, SF_SEEK_NEXT));
  sf_quiz_set_active (sf_session_get_quiz (session), FALSE);
  g_assert_true (sf_playback_can_seek (playback, SF_SEEK_NEXT));
}

static void
test_step_starts_from_recursion (const SfGame *game)
{
  g_autoptr (SfSession) session = sf_session_new ();
  const SfSolver *best = game->default_solver (sf_session_get_rules (session, game));

  sf_session_set_game (session, game);
  g_assert_cmpstr (wait_for_trace (session)->solver->id, ==, "recursion");
  g_assert_true (wait_for_trace (session)->complete);
  sf_playback_set_step (sf_session_get_playback (session), 2);

  sf_session_set_mode (session, SF_MODE_EXPLORE);
  g_assert_true (sf_session_get_solver (session) == best);
  sf_session_set_mode (session, SF_MODE_STEP);
  g_assert_cmpuint (sf_playback_get_step (sf_session_get_playback (session)), ==, 2);

  sf_session_set_mode (session, SF_MODE_EXPLORE);
  sf_session_set_solver (session, best);
  g_assert_true (wait_for_trace (session)->solver == best);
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
  add_test_for_each_preset ("/playback/every-step-is-told", test_every_step_is_told);
  g_test_add_func ("/playback/heaps-as-on-the-board", test_calls_name_the_heaps_on_the_board);
  g_test_add_func ("/listings/mark-every-step", test_programs_mark_every_step);
  g_test_add_func ("/listings/variables", test_variables_are_the_listings_own);
  add_test_for_each_game ("/playback/starts-from-recursion", test_step_starts_from_recursion);
  add_test_for_each_game ("/quiz/shuffled", test_choices_are_shuffled);
  add_test_for_each_preset ("/quiz/gives-nothing-away", test_no_answer_is_given_away);
  g_test_add_func ("/quiz/score-is-for-one-replay", test_score_is_for_one_replay);
  add_test_for_each_game ("/playback/running", test_running);
  add_test_for_each_game ("/playback/cap", test_cap);
  return g_test_run ();
}
