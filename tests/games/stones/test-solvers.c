#include "stones-reference.h"

#include "base/sf-error.h"

#include <math.h>

static guint64
count_plain_calls (const Reference *reference, guint low, guint high)
{
  Options options = reference_list (reference, low, high);
  guint64 calls = 1;

  for (guint i = 0; i < options.length; i++)
    calls += count_plain_calls (reference, options.at[i].low, options.at[i].high);
  return calls;
}

/* Minimax on Player 1's final lead, which must cut just where negamax does. */
static gint64
prune (const Reference *reference, Option now, int sign, gint64 alpha, gint64 beta, guint64 *calls)
{
  Options options = reference_list (reference, now.low, now.high);

  ++*calls;
  if (options.length == 0)
    return now.worth;

  for (guint i = 0; i < options.length && alpha < beta; i++) {
    Option next = options.at[i];
    gint64 margin;

    next.worth = now.worth + sign * next.gain;
    margin = prune (reference, next, -sign, alpha, beta, calls);
    if (sign > 0)
      alpha = MAX (alpha, margin);
    else
      beta = MIN (beta, margin);
  }
  return sign > 0 ? alpha : beta;
}

static void
check_solver (const Reference *reference, const SfSolver *solver)
{
  g_autoptr (SfSolution) solution = solve_with (solver->id, &reference->problem);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  Options best = reference_list_best (reference, 0, reference->n);
  Options line = reference_main_line (reference);
  gint64 scores[2] = { 0 };
  double prediction;

  for (guint turn = 0; turn < line.length; turn++)
    scores[turn % 2] += line.at[turn].gain;
  g_assert_cmpint (solution->value, ==, reference->leads[0][reference->n]);
  g_assert_cmpint (solution->scores[0], ==, scores[0]);
  g_assert_cmpint (solution->scores[1], ==, scores[1]);

  if (solver->flags & SF_SOLVER_CUTS) {
    guint64 calls = 0;

    prune (reference, (Option){ .high = reference->n }, 1, G_MININT64, G_MAXINT64, &calls);
    g_assert_cmpuint (solution->calls, ==, calls);
    best.length = MIN (best.length, 1);
  }
  assert_moves (solution->best_moves, solution->n_best_moves, best);

  if (solver == STONES->solvers[0])
    g_assert_cmpuint (solution->calls, ==, count_plain_calls (reference, 0, reference->n));
  if (solver->predict_calls && solver->predict_calls (&reference->problem, budget, &prediction))
    g_assert_cmpint (llround (pow (10, prediction)), ==, (gint64) solution->calls);
}

static void
test_brute_force (void)
{
  for (guint32 seed = 0; seed < 1500; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, 9);

    for (const SfSolver *const *solver = STONES->solvers; *solver; solver++)
      check_solver (reference, *solver);
  }
}

static void
assert_margin (SfProblem problem, gint64 margin)
{
  for (const SfSolver *const *solver = STONES->solvers; *solver; solver++) {
    g_autoptr (SfSolution) solution = solve_with ((*solver)->id, &problem);

    g_assert_cmpint (solution->value, ==, margin);
  }
  sf_problem_clear (&problem);
}

static void
test_classic_mistakes (void)
{
  assert_margin (PROBLEM ("1-3", "front", 1, 2, 3, -9), 15);
  assert_margin (PROBLEM ("1-3", "front", -1, -2, -3), 0);
  assert_margin (PROBLEM ("1-3", "front", -1), -1);
  assert_margin (PROBLEM ("1-3", "front", -3, -1), -2);
  assert_margin (PROBLEM ("1-3", "front", -15000, -20000), 5000);
  assert_margin (PROBLEM ("1-3", "front", 2000000000, 2000000000, 1), 4000000001);
  assert_margin (PROBLEM ("1", "ends", 3, 6, 4, 0, 2), 1);
  assert_margin (PROBLEM ("1-3", "ends", -SF_STONES_MAX_MAGNITUDE), -SF_STONES_MAX_MAGNITUDE);
}

static void
test_counts (void)
{
  g_auto (SfProblem) small = PROBLEM ("1-3", "front", 1, 2, 3, 7);
  g_auto (SfProblem) zeros = make_random_problem ("1-3", "front", 50, 0);
  g_autoptr (SfSolution) plain = solve_with ("recursion", &small);
  g_autoptr (SfSolution) memo = solve_with ("memo", &small);
  g_autoptr (SfSolution) table = solve_with ("table", &small);
  g_autoptr (SfSolution) memo_of_zeros = solve_with ("memo", &zeros);

  g_assert_cmpuint (plain->calls, ==, 15);
  g_assert_cmpuint (memo->calls, ==, 10);
  g_assert_cmpuint (memo->states, ==, 4);
  g_assert_cmpuint (table->states, ==, 5);
  g_assert_cmpuint (memo_of_zeros->calls, ==, 148);
  g_assert_cmpuint (memo_of_zeros->states, ==, 50);
}

static void
test_depth (void)
{
  g_auto (SfProblem) problem = make_random_problem ("1", "front", 1000001, 1000);
  g_autoptr (SfSolution) table = solve_with ("table", &problem);

  assert_margin (make_random_problem ("1", "front", 1000001, 1000), table->value);
}

static double
predict (const char *take, gsize n)
{
  g_auto (SfProblem) problem = make_random_problem (take, "front", n, 0);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  double prediction = 0;

  g_assert_true (STONES->solvers[0]->predict_calls (&problem, budget, &prediction));
  return prediction;
}

static void
test_huge_predictions (void)
{
  g_assert_cmpfloat_with_epsilon (pow (10, predict ("1-3", 30)), 117897840, 0.1);
  g_assert_cmpfloat_with_epsilon (predict ("any", 100000), 100000 * log10 (2), 1e-6);
  g_assert_cmpfloat_with_epsilon (predict ("1,2", 200000) - predict ("1,2", 100000),
                                  100000 * log10 ((1 + sqrt (5)) / 2), 1e-6);
}

static void
assert_same_tables (SfSolution *one, SfSolution *other)
{
  g_autoptr (SfTable) left = sf_solution_new_table (one, SF_TABLE_PLAIN);
  g_autoptr (SfTable) right = sf_solution_new_table (other, SF_TABLE_PLAIN);

  g_assert_cmpmem (one->scores, sizeof one->scores, other->scores, sizeof other->scores);
  g_assert_cmpmem (one->best_moves, one->n_best_moves * sizeof (SfMove), other->best_moves,
                   other->n_best_moves * sizeof (SfMove));
  for (gint64 row = 0; row < left->n_rows; row += 1 + left->n_rows / 500) {
    for (gint64 column = 0; column < left->n_columns; column++)
      g_assert_cmpint (sf_table_get_cell (left, row, column).value, ==,
                       sf_table_get_cell (right, row, column).value);
  }
}

/* A run with a trace takes the textbook loop, and one without takes the sweep. */
static void
test_sweep_agrees (void)
{
  static const struct {
    const char *take;
    const char *from;
    gsize n;
  } cases[] = {
    { "1", "front", 17000 },   { "1,2", "front", 17000 },     { "1-3", "front", 17000 },
    { "1-7", "front", 17000 }, { "2,3,9-12", "front", 9000 }, { "any", "front", 300 },
    { "5-250", "front", 300 }, { "1", "ends", 60 },           { "2-9,15,30-70", "ends", 50 },
    { "any", "ends", 40 },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_auto (SfProblem) problem = make_random_problem (cases[i / 2].take, cases[i / 2].from,
                                                      cases[i / 2].n, i % 2 ? 1500000000 : 9);
    const SfSolver *solver = STONES->default_solver (problem.rules);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfTrace) trace = sf_trace_new (&problem, solver, SF_MAX_STEPS);
    g_autoptr (SfTrace) short_trace = sf_trace_new (&problem, solver, 100);
    g_autoptr (SfSolution) textbook = sf_solver_run (solver, &problem, budget, trace, NULL);
    g_autoptr (SfSolution) cut_short = sf_solver_run (solver, &problem, budget, short_trace, NULL);
    g_autoptr (SfSolution) swept = solve_with ("table", &problem);

    g_assert_true (trace->complete);
    g_assert_false (short_trace->complete);
    assert_same_tables (textbook, swept);
    g_assert_cmpint (cut_short->value, ==, swept->value);
  }
}

static void
assert_stops (const SfSolver *solver, const SfProblem *problem, SfBudget *budget, GQuark domain,
              int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sf_solver_run (solver, problem, budget, NULL, &error));
  g_assert_error (error, domain, code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_budgets (void)
{
  g_auto (SfProblem) problem = make_random_problem ("1-3", "front", 5000, 9);

  for (const SfSolver *const *solver = STONES->solvers; *solver; solver++) {
    g_autoptr (SfBudget) few_calls = sf_budget_new (NULL);
    g_autoptr (SfBudget) little_memory = sf_budget_new (NULL);

    few_calls->max_calls = 1000;
    little_memory->max_memory = 4096;
    assert_stops (*solver, &problem, little_memory, SF_ERROR, SF_ERROR_BUDGET, "memory");
    if ((*solver)->flags & SF_SOLVER_CALLS) {
      assert_stops (*solver, &problem, few_calls, SF_ERROR, SF_ERROR_BUDGET, "1,000 calls");
      g_assert_cmpuint (few_calls->calls, ==, 1000);
    }
  }
}

static void
test_cancellation (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (int ends = 0; ends < 2; ends++) {
    g_auto (SfProblem) problem = make_random_problem ("1-3", ends ? "ends" : "front", 5000, 9);

    for (const SfSolver *const *solver = STONES->solvers; *solver; solver++) {
      g_autoptr (SfBudget) budget = sf_budget_new (NULL);

      /* It begins just after a poll, so the solver must get to the next one by itself. */
      sf_budget_poll (budget, NULL);
      budget->cancellable = g_object_ref (cancellable);
      assert_stops (*solver, &problem, budget, G_IO_ERROR, G_IO_ERROR_CANCELLED, "");
      g_assert_cmpuint (budget->calls, <, 10000);
    }
  }
}

static void
test_limit_from_ends (void)
{
  g_auto (SfProblem) problem = make_random_problem ("1", "ends", 10001, 9);

  for (const SfSolver *const *solver = STONES->solvers; *solver; solver++) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);

    assert_stops (*solver, &problem, budget, SF_ERROR, SF_ERROR_LIMIT, "10,000");
    g_assert_cmpuint (budget->memory, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stones/solvers/brute-force", test_brute_force);
  g_test_add_func ("/stones/solvers/classic-mistakes", test_classic_mistakes);
  g_test_add_func ("/stones/solvers/counts", test_counts);
  g_test_add_func ("/stones/solvers/depth", test_depth);
  g_test_add_func ("/stones/solvers/huge-predictions", test_huge_predictions);
  g_test_add_func ("/stones/solvers/sweep-agrees", test_sweep_agrees);
  g_test_add_func ("/stones/solvers/budgets", test_budgets);
  g_test_add_func ("/stones/solvers/cancellation", test_cancellation);
  g_test_add_func ("/stones/solvers/limit-from-ends", test_limit_from_ends);
  return g_test_run ();
}
