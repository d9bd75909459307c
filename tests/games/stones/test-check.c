#include "stones-reference.h"

#include "base/sf-error.h"

typedef SfTableVerdict Verdict;

static void
clear_verdict (Verdict *self)
{
  g_free (self->headline);
  g_free (self->detail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Verdict, clear_verdict)

/* Its leads are −5 8 10 7, and its totals 2 8 10 7. */
static Verdict
check (const char *text, GError **error)
{
  g_auto (SfProblem) problem = PROBLEM ("1-3", "front", 1, -2, 3, 7);
  g_autoptr (SfSolution) solution = solve_for_views (&problem);
  Verdict verdict = { 0 };
  gboolean read = STONES->check_table (solution, text, &verdict, NULL, error);

  g_assert_cmpint (read, ==, *error == NULL);
  return verdict;
}

static void
test_shapes (void)
{
  static const char *const texts[] = {
    "-5 8 10 7",
    "[-5, 8, 10, 7, 0]\n",
    "dp = [−5, +8, 10, 7, 0, 0, 0]",
    "–5\r\n8\r\n10\r\n7\r\n",
    "int dp[5] = {-5, 8, 10, 7, 0};",
    "My table: -5 | 8 | 10 | 7",
    "dp[3] = 7\ndp[2] = 10\ndp[1] = 8\ndp[0] = -5",
    "dp[0]=-9 dp[0]=-5 dp[1]=8 dp[2]=10 dp[3]=7",
    "{3: 7, 2: 10, 1: 8, 0: -5}",
    "array([-5., 8., 10., 7.0])",
    "[np.int64(-5), np.int64(8), np.int64(10), np.int64(7)]",
    "2\u00a08\t10 7",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    g_auto (Verdict) verdict = check (texts[i], &error);

    g_assert_no_error (error);
    g_assert_true (verdict.correct);
    g_assert_cmpuint (verdict.key, ==, SF_NO_KEY);
  }
}

static void
test_mistakes (void)
{
  static const char *const cases[][3] = {
    { "-5 8 7 7", "dp[2] should be 10, not 7", "dp[2] = max(3 − 7, 10 − 0) = 10" },
    { "2 9 10 7", "dp[1] should be 8, not 9", "dp[1] = max(8 − 10, 8 − 7, 8 − 0) = 8" },
    { "0 8 10 7 0 -1", "dp[5] should be 0, not −1", "dp[5] = 0" },
    { "-9223372036854775808 8 10 7", "dp[0] should be −5, not −9223372036854775808", "lead" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_auto (Verdict) verdict = check (cases[i][0], &error);

    g_assert_false (verdict.correct);
    g_assert_cmpstr (verdict.headline, ==, cases[i][1]);
    g_assert_nonnull (strstr (verdict.detail, cases[i][2]));
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "0 values" },
    { "[1, 2, 3]", "dp[3]" },
    { "1\n2\nNone, 4", "“None” in line 3" },
    { "1 2.5 3 4", "“2.5”" },
    { "-inf 2 3 4", "“-inf”" },
    { "1 2 3 99999999999999999999", "64 bits" },
    { "1 2 3 \xff", "line 1" },
    { "dp[0] = 1\ndp[2] = 3", "dp[1]" },
    { "dp[-1] = 1", "dp[−1]" },
    { "dp[9223372036854775807] = 1 2", "dp[0]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_auto (Verdict) verdict = check (cases[i][0], &error);

    g_assert_error (error, SF_ERROR, SF_ERROR_INPUT);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static char *
print_table (const Reference *reference, gboolean totals, guint n_cells, guint wrong)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_cells; i++) {
    gint64 lead = i < reference->n ? reference->leads[i][reference->n] : 0;
    gint64 sum = 0;

    for (guint j = i; j < reference->n; j++)
      sum += reference->values[j];
    g_string_append_printf (text, "%" G_GINT64_FORMAT " ",
                            (totals ? (sum + lead) / 2 : lead) + (i == wrong ? 1001 : 0));
  }
  return g_string_free (text, FALSE);
}

static void
test_random_tables (void)
{
  for (guint32 seed = 0; seed < 600; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, MAX_STONES);
    g_autoptr (SfSolution) solution = solve_for_views (&reference->problem);
    g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
    gboolean totals = reference->takes[1] && seed % 2;
    guint n_cells = MAX (reference->n + seed % 3, 1);
    guint wrong = seed % n_cells;
    g_autofree char *good = print_table (reference, totals, n_cells, n_cells);
    g_autofree char *bad = print_table (reference, totals, n_cells, wrong);
    g_auto (Verdict) praise = { 0 };
    g_auto (Verdict) blame = { 0 };

    g_assert_cmpint (STONES->can_check_table (reference->problem.rules), ==, !reference->ends);
    g_assert_cmpint (STONES->check_table (solution, good, &praise, NULL, NULL), ==,
                     !reference->ends);
    if (reference->ends)
      continue;

    g_assert_true (praise.correct);
    g_assert_true (STONES->check_table (solution, bad, &blame, NULL, NULL));
    g_assert_false (blame.correct);
    g_assert_cmpuint (blame.key, ==, sf_table_get_cell (table, MIN (wrong, reference->n), 0).key);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stones/check/shapes", test_shapes);
  g_test_add_func ("/stones/check/mistakes", test_mistakes);
  g_test_add_func ("/stones/check/refusals", test_refusals);
  g_test_add_func ("/stones/check/random-tables", test_random_tables);
  return g_test_run ();
}
