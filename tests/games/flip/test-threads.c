#include "flip-reference.h"

#define LENGTH 41

/* It asks two moves deep, as the solver has stored the outcomes of the first moves already. */
static gboolean
beats_every_reply (SfSolution *solution, guint32 at, SfBudget *budget)
{
  gboolean beats_all = TRUE;

  for (guint32 reply = 0; reply + 2 <= LENGTH; reply++) {
    g_autoptr (SfVariation) variation = sf_variation_new ((SfMove[]){ { at, 2 }, { reply, 2 } }, 2);
    gint64 value;

    if (reply + 2 > at && reply < at + 2)
      continue;
    g_assert_true (solution->solver->oracle->evaluate (solution, variation, budget, &value, NULL));
    beats_all &= value > 0;
  }
  return beats_all;
}

static gpointer
count_winning_moves (gpointer solution)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  guint count = 0;

  for (guint32 at = 0; at + 2 <= LENGTH; at++)
    count += beats_every_reply (solution, at, budget);
  return GUINT_TO_POINTER (count);
}

/* Under misère, all who ask one solution add to one memo. */
static void
test_shared_memo (void)
{
  g_autoptr (Case) sample = case_new_run (LENGTH, "2", FALSE, TRUE);
  g_autoptr (SfSolution) solution = case_solve_for_views (sample);
  GThread *threads[3];

  g_assert_cmpuint (solution->n_best_moves, >, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("ask", count_winning_moves, solution);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    g_assert_cmpuint (GPOINTER_TO_UINT (g_thread_join (threads[i])), ==, solution->n_best_moves);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flip/threads/shared-memo", test_shared_memo);
  return g_test_run ();
}
