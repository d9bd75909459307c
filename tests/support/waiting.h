#pragma once

#include "sampling.h"
#include "session/sf-session.h"

/* Runs the main loop until the condition holds. Meson's timeout ends a wait that never does. */
#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Time for an abandoned job or a forgotten timer to show itself. */
#define GRACE_MS 150

void run_main_loop_for (guint milliseconds);

/* Drops a reference, and checks that it was the last. */
void assert_last_unref (gpointer object);

void set_problem (SfSession *session, const SfProblem *problem);
SfSession *open_session (const SfProblem *problem);
SfSolution *wait_for_solution (SfSession *session);
SfTree *wait_for_tree (SfSession *session);
SfTrace *wait_for_trace (SfSession *session);
