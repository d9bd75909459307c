#pragma once

#include "sampling.h"
#include "session/sf-session.h"

/* Generous, for the sanitizers on a busy machine. */
#define DEADLINE_SECONDS 60

/* Ends the test with a message on what it waited for, unless it is freed in time. */
typedef GSource Deadline;
Deadline *deadline_new (const char *place, const char *condition);
void deadline_free (Deadline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Deadline, deadline_free)

/* Clang would warn that the loop never changes a plain flag, which a callback does. */
static inline gboolean
must_wait (gboolean unmet)
{
  return unmet;
}

/* A loop with a deadline, whose body must run the main loop. */
#define REPEAT_UNTIL(condition)                                                                    \
  for (G_GNUC_UNUSED g_autoptr (Deadline) G_PASTE (deadline, __LINE__) =                           \
           deadline_new (G_STRLOC, #condition);                                                    \
       must_wait (!(condition));)

#define WAIT_UNTIL(condition)                                                                      \
  REPEAT_UNTIL (condition)                                                                         \
  g_main_context_iteration (NULL, TRUE)

/* Time for an abandoned job or a forgotten timer to show itself. */
#define GRACE_MS 150

void run_main_loop_for (guint milliseconds);

/* Drops a reference, and checks that it was the last. */
void assert_last_unref (gpointer object);

/* Checks that all of the session's models are about its problem, its solver and its mode. */
void assert_models_agree (SfSession *session);
/* Has that checked in a handler of every signal of every model, which adds to `n_checks`. */
void check_every_signal (SfSession *session, guint *n_checks);

void set_problem (SfSession *session, const SfProblem *problem);
SfSession *open_session (const SfProblem *problem);
SfSolution *wait_for_solution (SfSession *session);
SfTree *wait_for_tree (SfSession *session);
SfTrace *wait_for_trace (SfSession *session);
