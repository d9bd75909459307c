#include "stones-reference.h"

#include <time.h>

#define ROUNDS 7
#define ROWS_IN_VIEW 30

static double
cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
report (const char *name, double figure, const char *baseline_name, double baseline, double target)
{
  g_print ("%s: %.3f ms; %s: %.3f ms; %.2f times, target at most %g: %s\n", name, figure,
           baseline_name, baseline, figure / baseline, target,
           figure <= target * baseline ? "met" : "missed");
}

static double
time_table (const char *take, const char *from, gsize n, int rounds)
{
  g_auto (SfProblem) problem = make_random_problem (take, from, n, 1000);
  double fastest = G_MAXDOUBLE;

  for (int round = 0; round < rounds; round++) {
    double start = cpu_ms ();
    g_autoptr (SfSolution) solution = solve_with ("table", &problem);
    double taken = cpu_ms () - start;

    fastest = MIN (fastest, taken);
  }
  return fastest;
}

static void
bench_takes (void)
{
  double three = time_table ("1-3", "front", 1000000, ROUNDS);

  report ("take 1-1000, 10^6 stones", time_table ("1-1000", "front", 1000000, ROUNDS), "take 1-3",
          three, 3);
  report ("take any, 10^6 stones", time_table ("any", "front", 1000000, ROUNDS), "take 1-3", three,
          3);
}

static void
bench_growth (void)
{
  double small = time_table ("1-3", "front", 100000, ROUNDS);
  double medium = time_table ("1-3", "front", 1000000, ROUNDS);

  report ("10^6 stones", medium, "10^5 stones", small, 25);
  report ("10^7 stones", time_table ("1-3", "front", 10000000, ROUNDS), "10^6 stones", medium, 25);
}

static double
time_plain_triangle (gsize n)
{
  g_auto (SfProblem) problem = make_random_problem ("1", "ends", n, 1000);
  g_autoptr (SfSolution) solution = solve_with ("table", &problem);
  const gint64 *totals = problem.position->cells;
  double start = cpu_ms ();
  g_autofree gint64 *dp = g_new0 (gint64, (n + 1) * (n + 1));

  for (gsize i = n; i-- > 0;) {
    for (gsize j = i + 1; j <= n; j++)
      dp[i * (n + 1) + j] = MAX (totals[i + 1] - totals[i] - dp[(i + 1) * (n + 1) + j],
                                 totals[j] - totals[j - 1] - dp[i * (n + 1) + j - 1]);
  }
  g_assert_cmpint (dp[n], ==, solution->value);
  return cpu_ms () - start;
}

static void
bench_ends (void)
{
  report ("10,000 stones from both ends", time_table ("1", "ends", 10000, 2), "a plain table",
          time_plain_triangle (10000), 2);
}

/* What the window asks for in one frame, in the middle of the row. */
static double
time_view (const char *take, gsize n)
{
  g_auto (SfProblem) problem = make_random_problem (take, "front", n, 1000);
  g_autoptr (SfSolution) solution = solve_for_views (&problem);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SfMark));
  double start = cpu_ms ();
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  g_auto (SfExplanation) explanation = sf_table_explain (table, sf_table_find_cell (table, n / 2));

  sf_solution_mark_board (solution, sf_variation_empty (), n / 2, ROWS_IN_VIEW, marks);
  for (gint64 cell = 0; cell < ROWS_IN_VIEW * table->n_columns; cell++)
    sf_table_get_cell (table, (gint64) n / 2 + cell / table->n_columns, cell % table->n_columns);
  return cpu_ms () - start;
}

static void
bench_views (void)
{
  report ("a view of 2 x 10^7 stones", time_view ("1-3", SF_STONES_MAX_LENGTH), "one frame",
          1000.0 / 60, 0.25);
  report ("the same, taking any", time_view ("any", SF_STONES_MAX_LENGTH), "one frame", 1000.0 / 60,
          0.25);
}

int
main (void)
{
  bench_takes ();
  bench_growth ();
  bench_ends ();
  bench_views ();
  return 0;
}
