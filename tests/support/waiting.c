#include "waiting.h"

static gboolean
give_up_cb (gpointer message)
{
  g_error ("%s", (const char *) message);
  return G_SOURCE_REMOVE;
}

Deadline *
deadline_new (const char *place, const char *condition)
{
  Deadline *self = g_timeout_source_new_seconds (DEADLINE_SECONDS);

  g_source_set_priority (self, G_PRIORITY_HIGH);
  g_source_set_callback (
      self, give_up_cb,
      g_strdup_printf ("%s: waited %d s in vain for %s", place, DEADLINE_SECONDS, condition),
      g_free);
  g_source_attach (self, NULL);
  return self;
}

void
deadline_free (Deadline *self)
{
  g_source_destroy (self);
  g_source_unref (self);
}

static void
raise_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
run_main_loop_for (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag_cb, &over);
  WAIT_UNTIL (over);
}

void
assert_last_unref (gpointer object)
{
  g_object_add_weak_pointer (object, &object);
  g_object_unref (object);
  g_assert_null (object);
}

static void
assert_current (SfSession *session, const SfProblem *problem, const SfSolver *solver)
{
  SfProblem current = sf_session_get_problem (session);

  g_assert_true (problem->position == current.position);
  g_assert_true (sf_rules_equal (problem->rules, current.rules));
  g_assert_true (!solver || solver == sf_session_get_solver (session));
}

void
assert_models_agree (SfSession *session)
{
  SfProblem problem = sf_session_get_problem (session);
  SfAnalysis *analysis = sf_session_get_analysis (session);
  SfSelection *selection = sf_session_get_selection (session);
  SfMatch *match = sf_session_get_match (session);
  SfQuiz *quiz = sf_session_get_quiz (session);
  const SfSolveRequest *request = sf_analysis_get_request (analysis);
  const SfSolution *solution = sf_analysis_get_main (analysis).solution;
  const SfSolution *chosen = sf_analysis_get_chosen (analysis).solution;
  const SfTree *tree = sf_tree_model_get_tree (sf_session_get_tree_model (session));
  const SfTrace *trace = sf_playback_get_trace (sf_session_get_playback (session));
  const SfVariation *node = sf_selection_get_node (selection);

  assert_current (session, &request->problem, request->solver);
  if (solution)
    assert_current (session, &solution->problem, NULL);
  if (chosen)
    assert_current (session, &chosen->problem, chosen->solver);
  if (trace)
    assert_current (session, &trace->problem,
                    sf_session_get_mode (session) == SF_MODE_STEP ? trace->solver : NULL);

  g_assert_true (!tree || tree->solution == solution);
  g_assert_true (sf_match_get_solution (match) == solution);
  g_assert_true (solution || !sf_match_get_ply (match, 0));
  g_assert_true (solution || sf_selection_get_key (selection) == SF_NO_KEY);
  g_assert_true (solution || !sf_selection_get_explanation (selection)->sentence);
  g_assert_true (!node || sf_problem_is_legal_variation (&problem, node));
  g_assert_true (!solution ||
                 sf_problem_is_legal_variation (&problem, sf_match_get_record (match)));
  g_assert_true (trace || !sf_quiz_get_question (quiz));
  g_assert_true (sf_session_get_mode (session) == SF_MODE_STEP ||
                 sf_quiz_get_phase (quiz) == SF_QUIZ_OFF);
}

static void
signal_cb (SfSession *session)
{
  guint *n_checks = g_object_get_data (G_OBJECT (session), "n-checks");

  assert_models_agree (session);
  (*n_checks)++;
}

static void
connect_to_all (gpointer model, SfSession *session)
{
  for (GType type = G_OBJECT_TYPE (model); type; type = g_type_parent (type)) {
    guint n_signals;
    g_autofree guint *signals = g_signal_list_ids (type, &n_signals);

    for (guint i = 0; i < n_signals; i++)
      sf_listen (model, g_signal_name (signals[i]), signal_cb, session);
  }
}

void
check_every_signal (SfSession *session, guint *n_checks)
{
  gpointer models[] = { session,
                        sf_session_get_analysis (session),
                        sf_session_get_selection (session),
                        sf_session_get_tree_model (session),
                        sf_session_get_playback (session),
                        sf_session_get_quiz (session),
                        sf_session_get_match (session) };

  g_object_set_data (G_OBJECT (session), "n-checks", n_checks);
  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    connect_to_all (models[i], session);
  for (const SfGame *const *game = sf_games; *game; game++)
    connect_to_all (sf_session_get_editor (session, *game), session);
}

void
set_problem (SfSession *session, const SfProblem *problem)
{
  g_autoptr (SfSlide) slide = sf_slide_new (problem);

  log_problem (problem);
  sf_session_restore (session, slide);
}

SfSession *
open_session (const SfProblem *problem)
{
  SfSession *session = sf_session_new ();

  g_object_set (sf_session_get_match (session), "pause", 0, NULL);
  set_problem (session, problem);
  return session;
}

SfSolution *
wait_for_solution (SfSession *session)
{
  SfAnalysis *analysis = sf_session_get_analysis (session);

  WAIT_UNTIL (!sf_analysis_get_main (analysis).progress &&
              !sf_analysis_get_chosen (analysis).progress);
  g_assert_cmpstr (sf_analysis_get_main (analysis).failure, ==, NULL);
  return sf_analysis_get_main (analysis).solution;
}

SfTree *
wait_for_tree (SfSession *session)
{
  WAIT_UNTIL (sf_tree_model_get_tree (sf_session_get_tree_model (session)));
  return sf_tree_model_get_tree (sf_session_get_tree_model (session));
}

SfTrace *
wait_for_trace (SfSession *session)
{
  SfPlayback *playback = sf_session_get_playback (session);

  sf_session_set_mode (session, SF_MODE_STEP);
  WAIT_UNTIL (sf_playback_get_trace (playback) || sf_playback_get_failure (playback));
  g_assert_cmpstr (sf_playback_get_failure (playback), ==, NULL);
  return sf_playback_get_trace (playback);
}
