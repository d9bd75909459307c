/* The checker as the window uses it, and the inputs that it makes. */

#include "checker/sf-checker.h"
#include "checker/sf-generator.h"

static void
assert_within_limits (const SfJudge *judge, GPtrArray *cases, guint *count, guint64 *largest)
{
  for (guint i = 0; i < cases->len; i++) {
    g_autoptr (SfPosition) position = sf_judge_new_position (judge, cases->pdata[i]);
    g_autofree char *complaint = sf_named_problem_check_position (judge->problem, position);

    g_assert_cmpstr (complaint, ==, NULL);
    *largest = MAX (*largest, sf_judge_get_size (judge, cases->pdata[i]));
  }
  *count += cases->len;
  g_ptr_array_unref (cases);
}

static void
test_inputs (void)
{
  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++) {
    g_auto (SfJudge) judge = { NULL };
    g_autoptr (SfGenerator) generator = NULL;
    guint64 largest = 0;
    guint64 size = 0;
    guint count = 0;

    sf_judge_init (&judge, problem, NULL);
    generator = sf_generator_new (&judge, 1);
    for (SfStage stage = 0; stage < SF_N_STAGES; stage++)
      assert_within_limits (&judge, sf_generator_make_small (generator, stage, G_MAXUINT), &count,
                            &largest);
    while ((size = sf_generator_get_next_size (generator, size)) > 0)
      assert_within_limits (&judge, sf_generator_make_sized (generator, size), &count, &largest);
    g_assert_cmpuint (count, >=, 10000);
    g_assert_cmpuint (largest, ==, sf_judge_get_largest_size (&judge));
  }
}

/* Every program of the other tests, without its file's name to go by. */
static void
test_guess_language (void)
{
  for (const SfLanguage *language = sf_languages; language->id; language++) {
    g_autofree char *name = g_strconcat (language->id, ".txt", NULL);
    g_autofree char *text = NULL;
    g_auto (GStrv) programs = NULL;

    g_assert_true (g_file_get_contents (
        g_test_get_filename (G_TEST_DIST, "checker", "programs", name, NULL), &text, NULL, NULL));
    programs = g_regex_split_simple ("^==== .*", text, G_REGEX_MULTILINE, 0);
    g_assert_cmpuint (g_strv_length (programs), >, 1);
    for (char **program = programs + 1; *program; program++) {
      const SfLanguage *guess = sf_check_guess_language (*program);

      if (guess != language)
        g_test_fail_printf ("%s was taken for %s", *program, guess ? guess->name : "nothing");
    }
  }
  g_assert_null (sf_check_guess_language ("[6, 12, 10, 7, 0]"));
  g_assert_null (sf_check_guess_language ("dp = [None, -inf, 3]\n"));
}

static void
test_guess_problem (void)
{
  static const char *const cases[][2] = {
    { "def stone_game_ii(piles): return 1", "leetcode-1140" },
    { "# Unlike stoneGameIII(), this\ndef stoneGame(piles): return True", "leetcode-877" },
    { "def canWin(i): pass\ndef PredictTheWinner(nums): pass", "leetcode-486" },
    { "/* stoneGameVII (a) */ var canWin = function (s) {};", "leetcode-294" },
    { "def solve(piles): print('stoneGame()')", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const SfNamedProblem *problem = sf_check_guess_problem (cases[i][0]);

    g_assert_cmpstr (problem ? problem->id : NULL, ==, cases[i][1]);
  }
}

static SfCheckReport *
check (const char *text, SfBudget *budget, GError **error)
{
  g_autoptr (GBytes) program = g_bytes_new_static (text, strlen (text));

  return sf_check_program (program, &(SfCheckOptions){ .time_limit = 60 }, budget, error);
}

static void
test_report (void)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SfCheckReport) report =
      check ("def stoneGameIII(row):\n"
             "    def go(i):\n"
             "        return row[i] - go(i + 1) if i < len(row) else 0\n"
             "    print('lead', go(0))\n"
             "    return 'Alice' if go(0) > 0 else 'Bob' if go(0) else 'Tie'\n",
             budget, &error);
  g_autofree char *position = NULL;
  const SfSubproblem *wrong;

  g_assert_no_error (error);
  position = sf_position_format (report->failing.position);
  g_assert_cmpstr (report->headline, ==, "Wrong answer on 2 stones");
  g_assert_cmpstr (position, ==, "0, 1");
  g_assert_true (sf_named_problem_has_rules (report->problem, report->failing.rules));
  g_assert_cmpstr (report->input, ==, "[0,1]");
  g_assert_cmpstr (report->output, ==, "lead -1");
  g_assert_cmpstr (report->formula, ==, "dp[0] = max(0 − 1, 1 − 0) = 1");
  g_assert_cmpuint (report->line, ==, 3);

  g_assert_cmpuint (report->subproblems->len, ==, 3);
  wrong = &g_array_index (report->subproblems, SfSubproblem, 2);
  g_assert_true (wrong[-1].right && !wrong->right);
  g_assert_cmpstr (wrong->name, ==, "go(0)");
}

static gpointer
cancel_after_a_case (gpointer data)
{
  SfBudget *budget = data;

  while (sf_budget_get_calls (budget) == 0)
    g_usleep (1000);
  g_cancellable_cancel (budget->cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new ("cancel", cancel_after_a_case, budget);

  g_assert_null (
      check ("def canWinNim(n):\n    while n > 1: pass\n    return True", budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/checker/inputs", test_inputs);
  g_test_add_func ("/checker/guess/language", test_guess_language);
  g_test_add_func ("/checker/guess/problem", test_guess_problem);
  g_test_add_func ("/checker/report", test_report);
  g_test_add_func ("/checker/cancel", test_cancel);
  return g_test_run ();
}
