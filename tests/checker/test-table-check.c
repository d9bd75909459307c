#include "sampling.h"

#include "base/sf-error.h"
#include "checker/sf-table-check.h"
#include "games/stones/sf-stones-rules.h"

#define GUESS ((SfTableConvention){ SF_ANY_QUANTITY })
#define RIGHT "Every cell is right"
#define FILLED "Every filled cell is right"
#define MOST_STONES 7

typedef struct {
  const char *text;
  const char *headline; /* or part of the error */
  const char *words;    /* NULL, or part of the detail or the formula */
} Case;

static SfTableReport *
check (const SfProblem *problem, const char *text, SfTableConvention given, GError **error)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autofree char *escaped = g_strescape (text, NULL);

  g_test_message ("%.300s", escaped);
  return sf_check_table (problem, text, given, budget, error);
}

static void
assert_contains (const char *text, const char *part)
{
  if (!strstr (text, part))
    g_error ("“%s” lacks “%s”", text, part);
}

static void
assert_cases (const SfProblem *problem, const Case *cases)
{
  for (; cases->text; cases++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (SfTableReport) report = check (problem, cases->text, GUESS, &error);
    g_autofree char *words = NULL;

    if (!report) {
      g_assert_cmpuint (error->domain, ==, SF_ERROR);
      assert_contains (error->message, cases->headline);
      continue;
    }
    g_assert_cmpstr (report->headline, ==, cases->headline);
    g_assert_cmpint (report->verdict == SF_TABLE_RIGHT, ==, g_str_equal (cases->headline, RIGHT));
    words = g_strjoin ("\n", report->detail, report->formula, report->remark, NULL);
    assert_contains (words, cases->words ? cases->words : "");
  }
}

#define ASSERT_CASES(problem, ...) assert_cases (problem, (const Case[]){ __VA_ARGS__, { NULL } })

static void
test_lists (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 -2 3 7");

  ASSERT_CASES (&problem, { "-5 8 10 7", RIGHT, "lead" }, { "[-5, 8, 10, 7, 0]\n", RIGHT },
                { "dp = [−5, +8, 10, 7, 0, 0, 0]", RIGHT }, { "–5\r\n8\r\n10\r\n7\r\n", RIGHT },
                { "int dp[5] = {-5, 8, 10, 7, 0};", RIGHT }, { "My table: -5 | 8 | 10 | 7", RIGHT },
                { "dp[3] = 7\ndp[2] = 10\ndp[1] = 8\ndp[0] = -5", RIGHT },
                { "dp[0]=-9 dp[0]=-5 dp[1]=8 dp[2]=10 dp[3]=7", RIGHT },
                { "{3: 7, 2: 10, 1: 8, 0: -5}", RIGHT }, { "{0=-5, 1=8, 2=10, 3=7}", RIGHT },
                { "{ '0': -5, '1': 8, '2': 10, '3': 7 }", RIGHT },
                { "Map(4) { 3 => 7, 2 => 10, 1 => 8, 0 => -5 }", RIGHT },
                { "Int32Array(5) [ -5, 8, 10, 7, 0 ]", RIGHT }, { "3 7\n2 10\n1 8\n0 -5", RIGHT },
                { "i=3, dp=7\ni=2, dp=10\ni=1, dp=8\ni=0, dp=-5", RIGHT },
                { "array([-5., 8.,\n 10., 7.0], dtype=float32)", RIGHT },
                { "[np.int64(-5), np.int64(8), np.int64(10), np.int64(7)]", RIGHT },
                { "```text\nMy table\n-----\n-5 8 10 7 # done\nBob\n```", RIGHT },
                { "[0, 7, 10, 8, -5]", RIGHT, "reversed" }, { "7 10 8 -5", RIGHT, "reversed" },
                { "0 0 0 7 10 8 -5", RIGHT, "reversed" }, { "0 7 10 8 -5 0 0", RIGHT, "reversed" },
                { "0 -5 8 10 7 0", RIGHT }, { "[-5, 8, 10, 7, None]", RIGHT },
                { "-5 8 10 7 -1 -1", RIGHT }, { "[-5, None, -inf, 7, null]", FILLED, "2 cells" },
                { "-5 -2147483648 INT_MIN -9223372036854775808", FILLED, "3 cells" },
                { "-5 -1 10 7 -1", FILLED, "1 cell" });
}

static void
test_mistakes (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 -2 3 7");

  ASSERT_CASES (&problem,
                { "-5 8 7 7", "dp[2] should be 10, not 7", "dp[2] = max(3 − 7, 10 − 0) = 10" },
                { "2 9 10 7", "dp[1] should be 8, not 9", "max(8 − 10, 8 − 7, 8 − 0) = 8" },
                { "0 7 10 6 -5", "dp[3] should be 8, not 6", "reversed" },
                { "-5 -1 10 7 0", "dp[1] should be 8, not −1" },
                { "9000000000000000000 0\n-9000000000000000000 0", "dp[3] should be 7, not 0" },
                { "-5 8 10 7 3", "dp[4] should be 0, not 3", "dp[4] = 0" },
                { "-inf 8 10 7", "dp[0] should be −5, but is not filled" });
}

static void
test_refusals (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 -2 3 7");
  g_autoptr (GString) many = g_string_new (NULL);
  g_autoptr (GString) padded = g_string_new ("-5 8 10 7");

  for (int i = 0; i < 5000; i++) {
    g_string_append_printf (many, "%d ", i * 7 % 100);
    g_string_append (padded, " 0");
  }
  ASSERT_CASES (
      &problem, { "", "no values" }, { "[1, 2, 3]", "has 3 values" },
      { many->str, "has 5,000 values, but that of this position goes from dp[0] to dp[4]" },
      { padded->str, RIGHT }, { "1\n2\n3, x, 4", "Line 3, column 4: “x”" },
      { "1 2.5 3 4", "“2.5” is not a whole" }, { "-5,,8,10,7", "missing" },
      { "(5) 8 10 7", "“(5)” could be a negative" }, { "1,\"1,200\",3,4", "“1,200” could be" },
      { "1;1 200;3;4", "“1 200” could be" }, { "1 2 3 99999999999999999999", "64 bits" },
      { "1 2 3 \xff", "UTF-8" }, { "dp[-1] = 1", "index must be" },
      { "dp[0][1] = 1", "two indices" }, { "[-5 8 ... 7 0]", "leaves values out" },
      { "true false true true", "points" });
}

/* A program that always takes as much as it can prints the right totals here. */
static void
test_convention (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 2 3 7");
  const char *text = "[6, 12, 10, 7, 0]";
  g_autoptr (SfTableReport) guessed = check (&problem, text, GUESS, NULL);
  g_autoptr (SfTableReport) totals =
      check (&problem, text, (SfTableConvention){ SF_MEANS_TOTAL }, NULL);
  g_autoptr (SfTableReport) leads =
      check (&problem, text, (SfTableConvention){ SF_MEANS_LEAD }, NULL);
  g_autoptr (SfTableReport) forwards = check (
      &problem, "0 7 10 12 -1", (SfTableConvention){ SF_MEANS_GRUNDY, SF_ORDER_FORWARDS }, NULL);

  g_assert_cmpint (guessed->verdict, ==, SF_TABLE_UNSURE);
  g_assert_cmpstr (guessed->headline, ==, "Right as totals, wrong as leads");
  g_assert_cmpstr (guessed->formula, ==, "dp[0] = max(1 − 12, 3 − 10, 6 − 7) = −1");
  g_assert_cmpint (totals->verdict, ==, SF_TABLE_RIGHT);
  g_assert_cmpstr (leads->headline, ==, "dp[0] should be −1, not 6");
  g_assert_cmpint (forwards->verdict, ==, SF_TABLE_WRONG);
}

static void
test_grids (void)
{
  g_auto (SfProblem) ends = parse_problem (STONES, "1 5 2");
  g_auto (SfProblem) growing = parse_problem (STONES, "2 7 9 4 4");

  change_rule (&ends, "take", "1");
  change_rule (&ends, "from", "ends");
  ASSERT_CASES (&ends, { "[[1, 4, -2], [0, 5, 3], [0, 0, 2]]", RIGHT },
                { "[[-1,4,-2],[-1,-1,3],[-1,-1,-1]]", FILLED, "3 cells" },
                { "[[1,4,-2],[-1,5,3],[-1,-1,2]]", RIGHT },
                { "[[-1,4,-2],[-1,-1,7],[-1,-1,-1]]", "dp[1][2] should be 3, not 7" },
                { "[[ 1  4\n  -2]\n [ 0  5\n   3]\n [ 0  0\n   2]]", RIGHT },
                { "1 4 -2\n  5 3\n    2", RIGHT }, { "1 4 -2\n- 5 3\n. . 2", RIGHT },
                { "0: 1 4 -2\n1: 0 5 3\n2: 0 0 2", RIGHT },
                { "dp[2] = [0, 0, 2]\ndp[1] = [0, 5, 3]\ndp[0] = [1, 4, -2]", RIGHT },
                { "int dp[3][3] = {{1,4,-2},{0,5,3},{0,0,2}};", RIGHT },
                { "0 1 4 -2\n0 0 5 3\n0 0 0 2\n0 0 0 0", RIGHT }, { "1 5 2\n4 3\n-2", RIGHT },
                { "0 0 2\n0 5 3\n1 4 -2", RIGHT, "reversed" },
                { "{(0, 1): 4, (1, 2): 3, (0, 2): -2}", FILLED, "3 cells" },
                { "dp[0][0]=1 dp[1][1]=5 dp[2][2]=2 dp[0][1]=4 dp[1][2]=-3 dp[0][2]=4",
                  "dp[1][2] should be 3, not −3", "max(5 − 2, 2 − 5)" },
                { "1 4 -2", "has 1 row" }, { ",4,-2\n,5,3\n,,2", FILLED, "1 cell" });

  /* The usual memo returns early where all can be taken. */
  change_rule (&growing, "take", "growing");
  ASSERT_CASES (&growing, { "0 -6 0\n0 8 0\n0 9 17\n0 8 8\n0 4 4", RIGHT },
                { "0 -6 0\n0 8 0\n0 9 0\n0 0 0\n0 0 0", FILLED },
                { "0 -6 0\n0 8 0\n0 9 13\n0 8 8\n0 4 4", "dp[2][2] should be 17, not 13" });
}

static void
test_heaps (void)
{
  g_auto (SfProblem) flip = parse_problem (FLIP, "++++++");
  g_auto (SfProblem) heap = parse_problem (HEAPS, "8");

  ASSERT_CASES (&flip, { "[0, 0, 1, 1, 2, 0, 3, 1, 1, 0]", RIGHT, "Grundy" },
                { "0 1 1 2 0 3", RIGHT, "size 1" }, { "3 0 2 1 1 0 0", RIGHT, "reversed" },
                { "{2: 1, 4: 2, 6: 3}", RIGHT }, { "0 0 1 1 2 -1 3", FILLED },
                { "0 0 1 1 2 1 3", "g(5) should be 0, not 1", "mex" },
                { "[False, False, True, True, True, False]", RIGHT, "wins" },
                { "false false true true false", "dp[4] should be True, not False", "1 and 1" });
  change_rule (&flip, "misere", "true");
  ASSERT_CASES (&flip, { "0 0 1", "misère" });

  change_rule (&heap, "take", "1-3");
  ASSERT_CASES (&heap, { "0 1 2 3 0 1 2 3 0", RIGHT }, { "0 1 1 1 0 1 1 1 0", RIGHT, "wins" });
  change_rule (&heap, "misere", "true");
  ASSERT_CASES (&heap, { "true false true true true false true", RIGHT },
                { "true false true true true true", "dp[5] should be False, not True" });
}

/* By brute force on the stones from `low` to before `high`, as a position of their own. */
static gint64
solve_part (const SfProblem *problem, gsize low, gsize high, guint32 m)
{
  gint64 values[MOST_STONES];
  g_autoptr (SfPosition) part = NULL;

  for (gsize i = low; i < high; i++)
    values[i - low] = sf_position_get_cell (problem->position, i);
  part = sf_position_new (STONES, values, high - low, NULL);
  part->carry = m > 1 ? m : 0;
  return brute_outcome (&(SfProblem){ part, problem->rules }, sf_variation_empty ());
}

/* Adds `error` to the cell of the whole position. */
static char *
print_table (const SfProblem *problem, gboolean reversed, gint64 error)
{
  gboolean ends = sf_stones_unpack (problem).ends;
  gboolean growing = sf_stones_unpack (problem).growing;
  gsize n = problem->position->length;
  GString *text = g_string_new (NULL);

  for (gsize row = 0; row < n; row++) {
    gsize i = reversed ? n - 1 - row : row;

    for (gsize j = 0; j < (ends ? n : growing ? n + 1 : 1); j++) {
      gint64 value = ends      ? (j < i ? 0 : solve_part (problem, i, j + 1, 1))
                     : growing ? (j == 0 ? 0 : solve_part (problem, i, n, j))
                               : solve_part (problem, i, n, 1);

      g_string_append_printf (text, "%" G_GINT64_FORMAT " ",
                              value +
                                  (i == 0 && j == (ends ? n - 1 : (gsize) growing) ? error : 0));
    }
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

static void
test_random_tables (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 400; round++) {
    g_auto (SfProblem) problem = { draw_position (STONES, 3 + round % (MOST_STONES - 2), rand),
                                   draw_rules (STONES, rand) };
    SfTableConvention convention = { SF_MEANS_LEAD, SF_ORDER_FORWARDS + round % 2 };
    g_autofree char *good = print_table (&problem, round % 2, 0);
    g_autofree char *bad = print_table (&problem, round % 2, 1001);
    g_autoptr (SfTableReport) praise = NULL;
    g_autoptr (SfTableReport) blame = NULL;
    g_autoptr (SfTableReport) guess = NULL;
    g_autoptr (SfState) start = sf_state_new (&problem, NULL);

    log_problem (&problem);
    praise = check (&problem, good, GUESS, NULL);
    blame = check (&problem, bad, convention, NULL);
    guess = check (&problem, bad, GUESS, NULL);
    g_assert_true (!guess || guess->verdict == SF_TABLE_WRONG);
    g_assert_cmpint (praise->verdict, ==, SF_TABLE_RIGHT);
    g_assert_cmpint (blame->verdict, ==, SF_TABLE_WRONG);
    g_assert_cmpuint (blame->key, ==, sf_state_get_key (start));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-check/lists", test_lists);
  g_test_add_func ("/table-check/mistakes", test_mistakes);
  g_test_add_func ("/table-check/refusals", test_refusals);
  g_test_add_func ("/table-check/convention", test_convention);
  g_test_add_func ("/table-check/grids", test_grids);
  g_test_add_func ("/table-check/heaps", test_heaps);
  g_test_add_func ("/table-check/random-tables", test_random_tables);
  return g_test_run ();
}
