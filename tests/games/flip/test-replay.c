#include "flip-reference.h"
#include "teach/sf-question.h"

static void
assert_text (const char *text)
{
  g_assert_nonnull (text);
  g_assert_cmpstr (text, !=, "");
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

static void
check_questions (const SfTrace *trace, guint32 step)
{
  g_autoptr (GArray) questions = sf_trace_ask (trace, step);
  guint32 earliest = step + 1;

  if (trace->complete)
    g_assert_cmpint (questions->len > 0, ==, step + 1 < trace->events->len);
  for (guint i = 0; i < questions->len; i++) {
    const SfQuestion *question = &g_array_index (questions, SfQuestion, i);
    const SfEvent *event = sf_trace_get_event (trace, question->step);
    const char *right;

    assert_text (question->prompt);
    assert_text (question->worked);
    g_assert_cmpuint (question->step, >=, earliest);
    earliest = question->step;
    if (!question->choices) {
      g_assert_cmpint (question->answer, ==,
                       event->site == SF_SITE_OPEN ? (gint64) event->key : event->value);
      continue;
    }

    g_assert_cmpuint (g_strv_length (question->choices), >, MAX (question->answer, 1));
    for (char **choice = question->choices; *choice; choice++)
      g_assert_false (g_strv_contains ((const char *const *) choice + 1, *choice));

    right = question->choices[question->answer];
    if (g_str_has_prefix (right, "flip ")) {
      g_assert_cmpuint (g_ascii_strtoull (strrchr (right, ' '), NULL, 10), ==, event->move.at);
    } else if (g_str_has_prefix (right, "g(0) xor g(")) {
      g_assert_cmpuint (g_ascii_strtoull (right + 11, NULL, 10), ==,
                        event->key - event->move.width);
    } else if (g_str_has_suffix (question->prompt, "do now?")) {
      g_assert_cmpstr (right, ==,
                       event->site == SF_SITE_HIT    ? "looks up its answer"
                       : event->site == SF_SITE_BASE ? "finds no move"
                                                     : "tries its moves");
    } else {
      g_assert_cmpint (g_str_equal (right, "wins") || g_str_equal (right, "Player 1 wins"), ==,
                       event->value > 0);
    }
  }
}

/* The line of a call is legal on the real board, and its answer holds there. */
static void
check_call (Case *sample, const SfTrace *trace, guint32 step, const SfNarration *narration)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  const SfCall *call = sf_trace_get_call (trace, event->call);
  g_autofree char *text = case_play (sample, narration->variation);
  SfCallLabel label = sf_trace_label_call (trace, event->call);

  g_assert_cmpuint (narration->variation->length, ==, call->depth);
  g_assert_true (g_str_has_suffix (label.name, ")"));
  g_assert_cmpint (label.result[0] != '\0', ==, call->leave != SF_NO_STEP);
  if (call->leave == step)
    g_assert_cmpint (event->value > 0, ==, case_wins (sample, text));
  if (trace->solver != find_solver ("runs") && strlen (text) <= 16)
    g_assert_nonnull (strstr (label.name, text));
}

static void
check_table (SfTrace *trace, SfTable *table)
{
  guint n_filled = 0;

  for (gint64 row = 0; row < table->n_rows; row++) {
    SfCell cell = sf_table_get_cell (table, row, table->n_columns - 1);
    g_auto (SfExplanation) explanation = sf_table_explain (table, cell.key);
    gint64 found_row;
    gint64 column;

    g_assert_true (sf_table_locate (table, cell.key, &found_row, &column));
    g_assert_cmpint (found_row, ==, row);
    if (cell.step == SF_NO_STEP)
      continue;
    n_filled++;
    g_assert_cmpuint (sf_trace_get_event (trace, cell.step)->key, ==, cell.key);
    g_assert_cmpint (sf_trace_get_event (trace, cell.step)->value, ==, cell.value);
    assert_text (explanation.formula);
    assert_text (explanation.sentence);
  }
  g_assert_cmpuint (n_filled, ==, trace->stores->len);
}

static void
check_replay (Case *sample, const SfSolver *solver, guint32 max_steps)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTrace) trace = sf_trace_new (&sample->problem, solver, max_steps);
  g_autoptr (SfSolution) solution = sf_solver_run (solver, &sample->problem, budget, trace, NULL);
  g_autoptr (SfSolution) unrecorded = case_solve (sample, solver->id);
  g_autoptr (SfTable) table = sf_trace_new_table (trace);
  guint32 last = trace->events->len - 1;

  g_assert_cmpint (solution->value, ==, unrecorded->value);
  g_assert_cmpint (solution->grundy, ==, unrecorded->grundy);
  if (trace->complete) {
    g_assert_cmpint (sf_trace_get_event (trace, last)->value, ==, solution->value);
    g_assert_cmpuint (sf_trace_count (trace, last).calls, ==, solution->calls);
    g_assert_cmpuint (sf_trace_count (trace, last).stores, ==, solution->states);
  }
  if (table)
    check_table (trace, table);

  for (guint32 step = 0; step <= last; step++) {
    const SfEvent *event = sf_trace_get_event (trace, step);
    g_auto (SfNarration) narration = sf_trace_narrate (trace, step);
    g_autofree char *variables = sf_trace_list_variables (trace, event->call, step);

    assert_text (narration.headline);
    assert_text (narration.sentence);
    assert_text (variables);
    for (guint i = 0; i < narration.n_read; i++)
      g_assert_cmpuint (sf_trace_find_store (trace, narration.read[i]), <, step);
    if (event->call != SF_NO_CALL)
      check_call (sample, trace, step, &narration);
    check_questions (trace, step);
  }
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = start_random_test (11);

  for (int i = 0; i < 150; i++) {
    g_autoptr (Case) sample = i % 3 != 0 ? case_new_random (rand, 8) : case_new_padded (rand, 8);

    for (const SfSolver *const *solver = sf_flip_game.solvers; *solver; solver++) {
      if (sf_solver_supports (*solver, sample->problem.rules, NULL))
        check_replay (sample, *solver, i % 4 == 0 ? g_rand_int_range (rand, 1, 30) : 400);
    }
  }
}

static void
test_period (void)
{
  g_autoptr (Case) run = case_new_run (400, "2", FALSE, FALSE);
  g_autoptr (Case) ring = case_new_run (100, "1", TRUE, FALSE);

  check_replay (run, find_solver ("grundy"), SF_MAX_STEPS);
  check_replay (ring, find_solver ("grundy"), SF_MAX_STEPS);
}

/* Recursion has no memo to number its strings, yet must know a repeat when it meets one. */
static void
test_repeats (void)
{
  g_autoptr (Case) sample = case_new ("+++++++++", "2", TRUE, FALSE);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfSolution) memo = case_solve (sample, "memo");
  g_autoptr (SfTrace) trace =
      sf_solver_trace (find_solver ("recursion"), &sample->problem, budget, NULL);
  SfCounts counts = sf_trace_count (trace, trace->events->len - 1);

  g_assert_cmpuint (counts.repeats, >, 0);
  g_assert_cmpuint (counts.calls - counts.repeats, ==, memo->states);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flip/replay/random", test_random);
  g_test_add_func ("/flip/replay/period", test_period);
  g_test_add_func ("/flip/replay/repeats", test_repeats);
  return g_test_run ();
}
