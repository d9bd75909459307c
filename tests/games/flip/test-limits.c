#include "flip-reference.h"

#include "base/sf-error.h"

static const char *const searches[] = { "recursion", "memo", "runs" };

static void
assert_refused (const Case *sample, const char *solver, SfBudget *budget, int code,
                const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sf_solver_run (find_solver (solver), &sample->problem, budget, NULL, &error));
  g_assert_error (error, SF_ERROR, code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_call_budget (void)
{
  g_autoptr (Case) sample = case_new_run (120, "2", FALSE, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);

    budget->max_calls = 1000;
    assert_refused (sample, searches[i], budget, SF_ERROR_BUDGET, "1,000 calls");
    g_assert_cmpuint (budget->calls, ==, 1000);
  }
}

static void
test_memory_budget (void)
{
  g_autoptr (Case) sample = case_new_run (1000000, "2", FALSE, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);

    budget->max_memory = 1 << 20;
    assert_refused (sample, searches[i], budget, SF_ERROR_BUDGET, "memory budget");
    g_assert_cmpuint (budget->memory, <=, budget->max_memory);
  }
}

static char *
repeat (const char *text, guint times)
{
  GString *repeated = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (repeated, text);
  return g_string_free (repeated, FALSE);
}

static void
test_many_runs (void)
{
  g_autofree char *pairs = repeat ("++-", 100001);
  g_autofree char *fours = repeat ("++++-", 100000);
  g_autoptr (Case) deep = case_new (pairs, "2", FALSE, FALSE);
  g_autoptr (Case) cancelling = case_new (pairs, "2", FALSE, TRUE);
  g_autoptr (Case) hopeless = case_new (fours, "2", FALSE, TRUE);
  g_autoptr (SfSolution) lost = case_solve_for_views (cancelling);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  g_assert_cmpint (lost->value, ==, -1);
  assert_refused (hopeless, "runs", budget, SF_ERROR_BUDGET, "memory budget");
  g_assert_cmpuint (budget->calls, ==, 0);

  /* The first line of play is 100,001 calls deep. */
  budget->max_calls = 100010;
  assert_refused (deep, "recursion", budget, SF_ERROR_BUDGET, "100,010 calls");
}

static void
test_run_limit (void)
{
  g_autoptr (Case) aperiodic = case_new_run (200001, "3", FALSE, FALSE);
  g_autoptr (Case) misere = case_new_run (4, "2", FALSE, TRUE);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  assert_refused (aperiodic, "grundy", budget, SF_ERROR_LIMIT, "200,000");
  assert_refused (misere, "grundy", budget, SF_ERROR_USAGE, "misère");
}

static gpointer
cancel_once_busy (gpointer data)
{
  SfBudget *budget = data;

  while (sf_budget_get_calls (budget) < 50000 && sf_budget_get_fraction (budget) < 0.001)
    g_usleep (100);
  g_cancellable_cancel (budget->cancellable);
  return NULL;
}

static void
test_cancellation (void)
{
  for (const SfSolver *const *solver = sf_flip_game.solvers; *solver; solver++) {
    gboolean searching = (*solver)->flags & SF_SOLVER_CALLS;
    g_autoptr (Case) sample = case_new_run (searching ? 300 : 200000, "3", FALSE, searching);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
    g_autoptr (GError) error = NULL;
    GThread *thread = g_thread_new ("cancel", cancel_once_busy, budget);

    g_assert_null (sf_solver_run (*solver, &sample->problem, budget, NULL, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_thread_join (thread);
  }
}

/* A question that its budget stops must leave nothing half-known behind. */
static void
test_stopped_questions (void)
{
  g_autoptr (Case) sample = case_new_run (40, "1,2", FALSE, TRUE);
  g_autoptr (SfSolution) fresh = case_solve (sample, "runs");
  g_autoptr (SfBudget) tight = sf_budget_new (NULL);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (GArray) moves = NULL;
  guint n_stopped = 0;

  tight->max_calls = fresh->calls;
  solution = sf_solve_for_views (&sample->problem, tight, NULL);
  g_assert_cmpuint (solution->n_best_moves, >, 0);

  while (!moves) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);

    budget->max_calls = 2000;
    moves = sf_solution_list_best_moves (solution, sf_variation_empty (), 0, 100, budget, NULL);
    g_assert_cmpuint (budget->memory, ==, 0);
    n_stopped += moves == NULL;
  }
  g_assert_cmpuint (n_stopped, >, 0);
  assert_page (fresh->best_moves, fresh->n_best_moves, moves, 0, 100);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flip/limits/calls", test_call_budget);
  g_test_add_func ("/flip/limits/memory", test_memory_budget);
  g_test_add_func ("/flip/limits/many-runs", test_many_runs);
  g_test_add_func ("/flip/limits/run", test_run_limit);
  g_test_add_func ("/flip/limits/cancellation", test_cancellation);
  g_test_add_func ("/flip/limits/stopped-questions", test_stopped_questions);
  return g_test_run ();
}
