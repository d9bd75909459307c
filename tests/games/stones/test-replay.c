#include "stones-reference.h"
#include "teach/sf-question.h"

#include "base/sf-number.h"
#include "teach/sf-listing.h"

static SfTrace *
record (const SfSolver *solver, const SfProblem *problem, guint32 max_steps)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  SfTrace *trace = sf_trace_new (problem, solver, max_steps);
  g_autoptr (SfSolution) solution = sf_solver_run (solver, problem, budget, trace, NULL);

  g_assert_nonnull (solution);
  if (trace->complete) {
    SfCounts counts = sf_trace_count (trace, trace->events->len - 1);

    g_assert_cmpint (sf_trace_get_event (trace, trace->events->len - 1)->value, ==,
                     solution->value);
    g_assert_cmpuint (counts.calls, ==, solution->calls);
    g_assert_cmpuint (counts.stores, ==, solution->states);
  }
  return trace;
}

static void
assert_words (const char *text)
{
  g_assert_nonnull (text);
  g_assert_cmpstr (text, !=, "");
  g_assert_true (g_utf8_validate (text, -1, NULL));
  /* The start of the number that stands for infinity. */
  g_assert_null (strstr (text, "922337203685"));
}

static void
check_questions (const SfTrace *trace, guint32 step)
{
  g_autoptr (GArray) questions = sf_trace_ask (trace, step);
  guint32 reached = step + 1;

  if (trace->complete && step + 2 < trace->events->len)
    g_assert_cmpuint (questions->len, >, 0);

  for (guint i = 0; i < questions->len; i++) {
    SfQuestion question = g_array_index (questions, SfQuestion, i);

    assert_words (question.prompt);
    assert_words (question.worked);
    g_assert_cmpuint (question.step, >=, reached);
    g_assert_cmpuint (question.step, <, trace->events->len);
    reached = question.step;

    if (question.choices) {
      g_assert_cmpuint (g_strv_length (question.choices), >, MAX (question.answer, 1));
      if (!strstr (question.prompt, "best") && !strstr (question.prompt, "do now"))
        g_assert_nonnull (strstr (question.worked, question.choices[question.answer]));
    } else {
      g_assert_nonnull (strstr (question.worked, sf_number (question.answer).text));
    }
  }
}

/* A value is the true lead, or a bound on it that its label owns up to. */
static void
check_result (const SfTrace *trace, const SfEvent *event, gint64 lead)
{
  SfCallLabel label = { 0 };

  if (event->call != SF_NO_CALL)
    label = sf_trace_label_call (trace, event->call);

  if (g_str_has_prefix (label.result, "≥"))
    g_assert_cmpint (lead, >=, event->value);
  else if (g_str_has_prefix (label.result, "≤"))
    g_assert_cmpint (lead, <=, event->value);
  else
    g_assert_cmpint (lead, ==, event->value);
}

static void
check_variables (const SfTrace *trace, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  g_autofree char *own = sf_trace_list_variables (trace, event->call, step);

  g_assert_null (strstr (own, "922337203685"));
  if (event->site == SF_SITE_CALL && event->call > 0) {
    g_autofree char *waiting =
        sf_trace_list_variables (trace, sf_trace_get_call (trace, event->call)->parent, step);
    g_autofree char *count = g_strdup_printf ("k = %u", (guint) event->move.width);

    assert_words (waiting);
    g_assert_true (g_str_has_prefix (waiting, count));
  }
}

static void
check_step (const Reference *reference, const SfTrace *trace, SfTable *table, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  g_auto (SfNarration) narration = sf_trace_narrate (trace, step);
  gint64 row;
  gint64 column;

  assert_words (narration.headline);
  assert_words (narration.sentence);
  check_variables (trace, step);
  check_questions (trace, step);

  if (event->site == SF_SITE_BASE || event->site == SF_SITE_HIT || event->site == SF_SITE_RETURN ||
      event->site == SF_SITE_STORE || event->site == SF_SITE_STORE_BASE)
    check_result (
        trace, event,
        reference->leads[narration.span.start][narration.span.start + narration.span.length]);

  if (narration.variation) {
    g_autoptr (SfPosition) rest =
        sf_problem_get_position_after (&trace->problem, narration.variation);

    g_assert_cmpuint (rest->length, ==, narration.span.length);
  }
  for (guint i = 0; i < narration.n_read; i++) {
    g_assert_true (sf_table_locate (table, narration.read[i], &row, &column));
    g_assert_cmpuint (sf_table_get_cell (table, row, column).step, <, step);
  }
  if (narration.subject != SF_NO_KEY) {
    g_auto (SfExplanation) explanation = sf_table_explain (table, narration.subject);

    assert_words (explanation.formula);
    g_assert_true (sf_table_locate (table, narration.subject, &row, &column));
    g_assert_cmpint (sf_table_get_cell (table, row, column).step == step, ==, event->stores);
  }
}

static void
test_every_step (void)
{
  for (guint32 seed = 0; seed < 160; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, seed % 2 ? 5 : MAX_STONES);

    for (const SfSolver *const *solver = STONES->solvers; *solver; solver++) {
      g_autoptr (SfTrace) trace = record (*solver, &reference->problem, 200);
      g_autoptr (SfTable) table = sf_trace_new_table (trace);
      g_autoptr (SfListing) listing = sf_solver_new_listing (*solver, reference->problem.rules);

      g_assert_cmpint (table != NULL, ==, ((*solver)->flags & SF_SOLVER_STORES) != 0);
      for (guint32 step = 0; step < trace->events->len; step++) {
        g_assert_cmpint (sf_listing_find (listing, sf_trace_get_event (trace, step)->site), >=, 0);
        check_step (reference, trace, table, step);
      }
    }
  }
}

static void
test_explanations_match (void)
{
  for (guint32 seed = 0; seed < 200; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, MAX_STONES);
    g_autoptr (SfSolution) solution = solve_with (seed % 2 ? "memo" : "table", &reference->problem);
    g_autoptr (SfTrace) trace = record (solution->solver, &reference->problem, SF_MAX_STEPS);
    g_autoptr (SfTable) replayed = sf_trace_new_table (trace);
    g_autoptr (SfTable) solved = sf_solution_new_table (solution, SF_TABLE_PLAIN);

    for (guint i = 0; i < trace->stores->len; i++) {
      SfKey key = sf_trace_get_event (trace, g_array_index (trace->stores, guint32, i))->key;
      g_auto (SfExplanation) one = sf_table_explain (replayed, key);
      g_auto (SfExplanation) other = sf_table_explain (solved, key);

      assert_words (one.formula);
      g_assert_cmpstr (one.formula, ==, other.formula);
      g_assert_cmpstr (one.sentence, ==, other.sentence);
    }
  }
}

static void
test_memo_hit (void)
{
  g_auto (SfProblem) problem = PROBLEM ("1-3", "front", 1, 2, 3, 7);
  g_autoptr (SfTrace) trace = record (sf_solver_find (STONES, "memo", NULL), &problem, 100);
  g_autoptr (SfListing) listing = sf_solver_new_listing (trace->solver, problem.rules);
  g_auto (SfNarration) narration = sf_trace_narrate (trace, 15);
  g_autofree char *variables = sf_trace_list_variables (trace, 1, 14);
  SfCallLabel label = sf_trace_label_call (trace, 6);

  g_assert_cmpstr (narration.headline, ==, "lead(3) is already in the table");
  g_assert_cmpstr (
      narration.sentence, ==,
      "It returns +7 at once. That is the opponent’s lead, so it is subtracted. Taking 2 stones (2, 3) in lead(1) is worth 5 − 7 = −2.");
  g_assert_cmpstr (sf_listing_get_line (
                       listing, sf_listing_find (listing, sf_trace_get_event (trace, 15)->site)),
                   ==, "  if dp[i] is known: return dp[i]");
  g_assert_cmpstr (variables, ==, "k = 2\nbest = −8");
  g_assert_cmpstr (label.name, ==, "lead(3)");
  g_assert_cmpstr (label.result, ==, "+7");
  g_assert_cmpstr (label.move, ==, "2 3");
}

static void
test_cut (void)
{
  g_auto (SfProblem) problem = PROBLEM ("1-3", "front", 4, -2, 6, 1);
  g_autoptr (SfTrace) trace = record (sf_solver_find (STONES, "alpha-beta", NULL), &problem, 100);
  g_auto (SfNarration) cut = sf_trace_narrate (trace, 32);
  g_auto (SfNarration) weighing = sf_trace_narrate (trace, 34);
  SfCallLabel label = sf_trace_label_call (trace, sf_trace_get_event (trace, 32)->call);

  g_assert_cmpstr (cut.headline, ==, "lead(2) skips 1 move");
  g_assert_cmpstr (weighing.headline, ==, "Taking 2 stones (4, −2) is worth at most −3");
  g_assert_cmpstr (label.result, ==, "≥+5");
  g_assert_cmpstr (label.detail, ==, "α=−∞ β=+3");
}

static void
test_questions_about_a_cell (void)
{
  static const struct {
    const char *answer;
    guint32 posed;
    guint32 step;
  } expected[] = {
    { "dp[1]", 7, 8 },
    { "8", 8, 12 },
    { "dp[1], dp[2], dp[3]", 13, 13 },
    { "take 3 stones (1, −2, 3)", 13, 17 },
  };
  g_auto (SfProblem) problem = PROBLEM ("1-3", "front", 1, -2, 3, 7);
  g_autoptr (SfTrace) trace = record (STONES->default_solver (problem.rules), &problem, 100);
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (GArray) questions = sf_trace_draw_quiz (trace, 7, 8, rand);

  g_assert_cmpuint (questions->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < questions->len; i++) {
    SfQuestion question = g_array_index (questions, SfQuestion, i);
    SfNumberText number = sf_number (question.answer);

    g_assert_cmpstr (question.choices ? question.choices[question.answer] : number.text, ==,
                     expected[i].answer);
    g_assert_cmpuint (question.posed, ==, expected[i].posed);
    g_assert_cmpuint (question.step, ==, expected[i].step);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stones/replay/every-step", test_every_step);
  g_test_add_func ("/stones/replay/explanations-match", test_explanations_match);
  g_test_add_func ("/stones/replay/memo-hit", test_memo_hit);
  g_test_add_func ("/stones/replay/cut", test_cut);
  g_test_add_func ("/stones/replay/questions-about-a-cell", test_questions_about_a_cell);
  return g_test_run ();
}
