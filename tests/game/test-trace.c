#include "sampling.h"

static gboolean
ends_call (const SfEvent *event)
{
  return event->site == SF_SITE_BASE || event->site == SF_SITE_HIT || event->site == SF_SITE_WIN ||
         event->site == SF_SITE_RETURN;
}

static void
check_counts (const SfTrace *trace)
{
  g_autoptr (GHashTable) called = g_hash_table_new (g_int64_hash, g_int64_equal);
  SfCounts expected = { 0 };

  for (guint32 step = 0; step < trace->events->len; step++) {
    const SfEvent *event = sf_trace_get_event (trace, step);
    SfCounts counts = sf_trace_count (trace, step);

    if (event->site == SF_SITE_CALL) {
      expected.calls++;
      expected.repeats += !g_hash_table_add (called, (gpointer) &event->key);
    }
    expected.stores += event->stores;
    expected.hits += event->site == SF_SITE_HIT;
    expected.cuts += event->site == SF_SITE_CUTOFF;
    g_assert_cmpmem (&counts, sizeof counts, &expected, sizeof expected);
    if (event->stores)
      g_assert_cmpuint (sf_trace_find_store (trace, event->key), ==, step);
  }
}

/* The first step after `step` at which this many more calls have ended than begun. */
static guint32
climb (const SfTrace *trace, guint32 step, int levels)
{
  while (levels > 0 && step + 1 < trace->events->len) {
    const SfEvent *event = sf_trace_get_event (trace, ++step);

    levels += (event->site == SF_SITE_CALL) - ends_call (event);
  }
  return step;
}

static void
check_over_and_out (const SfTrace *trace)
{
  guint32 last = trace->events->len - 1;

  for (guint32 step = 0; step < last; step++) {
    guint32 over = step + 1;

    if (trace->calls->len == 0) {
      while (over <= last && !sf_trace_get_event (trace, over)->stores)
        over++;
      over = over > last ? step + 1 : over;
      g_assert_cmpuint (sf_trace_step_out (trace, step), >=, over);
    } else {
      if (sf_trace_get_event (trace, over)->site == SF_SITE_CALL)
        over = climb (trace, over, 1) + 1;
      g_assert_cmpuint (sf_trace_step_out (trace, step), ==, climb (trace, step, 1));
    }
    g_assert_cmpuint (sf_trace_step_over (trace, step), ==, MIN (over, last));
  }
}

static void
test_against_a_plain_walk (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 120; round++) {
    g_auto (SfProblem) problem = round == 0 ? make_problem (STONES, 11) : draw_problem (rand);

    for (const SfSolver *const *solver = problem.position->game->solvers; *solver; solver++) {
      guint32 cap = round % 2 ? 1 + draw_below (rand, 40) : SF_MAX_STEPS;
      g_autoptr (SfBudget) budget = sf_budget_new (NULL);
      g_autoptr (SfTrace) trace = sf_trace_new (&problem, *solver, cap);
      g_autoptr (SfSolution) solution = sf_solver_run (*solver, &problem, budget, trace, NULL);

      if (!sf_solver_supports (*solver, problem.rules, NULL))
        continue;
      g_assert_cmpint (solution->value, ==, brute_outcome (&problem, sf_variation_empty ()));
      g_assert_cmpuint (trace->events->len, >, 0);
      g_assert_true (trace->complete ? trace->events->len <= cap : trace->events->len == cap);
      check_counts (trace);
      check_over_and_out (trace);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/against-a-plain-walk", test_against_a_plain_walk);
  return g_test_run ();
}
