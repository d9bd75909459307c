#include "waiting.h"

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

void
set_problem (SfSession *session, const SfProblem *problem)
{
  g_autoptr (SfSlide) slide = sf_slide_new (problem);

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
