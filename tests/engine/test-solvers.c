/* Every solver of every game against brute force, with all that its replay says. */

#include "sampling.h"
#include "teach/sf-listing.h"
#include "teach/sf-question.h"

#define ROUNDS 20
#define STEPS_TOLD 20

static void
check_solution (const SfSolution *solution)
{
  const SfProblem *problem = &solution->problem;
  g_autoptr (GArray) moves = list_all_moves (problem, sf_variation_empty ());
  g_autofree char *summary = sf_solution_summarize (solution);
  guint n_best = 0;

  g_assert_cmpint (solution->value, ==, brute_outcome (problem, sf_variation_empty ()));
  g_assert_cmpstr (summary, !=, "");
  for (guint i = 0; i < moves->len; i++)
    n_best += brute_is_best (problem, sf_variation_empty (), g_array_index (moves, SfMove, i));
  for (guint i = 0; i < solution->n_best_moves; i++)
    g_assert_true (brute_is_best (problem, sf_variation_empty (), solution->best_moves[i]));

  if (solution->solver->flags & SF_SOLVER_CUTS)
    g_assert_cmpuint (MIN (solution->n_best_moves, 1), ==, MIN (n_best, 1));
  else
    g_assert_cmpuint (solution->n_best_moves, ==, n_best);
}

static void
check_step (const SfTrace *trace, guint32 step)
{
  g_auto (SfNarration) narration = sf_trace_narrate (trace, step);
  g_autoptr (GArray) questions = sf_trace_ask (trace, step);
  g_autofree char *variables =
      sf_trace_list_variables (trace, sf_trace_get_event (trace, step)->call, step);

  g_assert_cmpstr (narration.headline, >, "");
  g_assert_cmpstr (narration.sentence, >, "");
  g_assert_nonnull (variables);
  g_assert_true (!narration.variation ||
                 sf_problem_is_legal_variation (&trace->problem, narration.variation));
  for (guint i = 0; i < questions->len; i++) {
    const SfQuestion *question = &g_array_index (questions, SfQuestion, i);

    g_assert_cmpuint (question->step, >, step);
    g_assert_true (!question->choices || question->answer < g_strv_length (question->choices));
  }
}

static void
check_replay (const SfTrace *trace, const SfSolution *solution, GRand *rand)
{
  g_autoptr (SfListing) listing = sf_solver_new_listing (trace->solver, trace->problem.rules);

  /* It must fit into its pane. */
  g_assert_cmpuint (listing->lines->len, <=, 10);
  for (guint i = 0; i < listing->lines->len; i++)
    g_assert_cmpint (g_utf8_strlen (sf_listing_get_line (listing, i), -1), <=, 46);

  g_assert_true (trace->complete);
  g_assert_cmpuint (trace->calls->len, ==, solution->calls);
  for (guint32 step = 0; step < trace->events->len; step++) {
    g_assert_cmpint (sf_listing_find (listing, sf_trace_get_event (trace, step)->site), >=, 0);
    if (draw_below (rand, trace->events->len) < STEPS_TOLD)
      check_step (trace, step);
  }
}

static void
test_solvers (SfRules *rules)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < ROUNDS; round++) {
    g_auto (SfProblem) problem = draw_problem_under (rules, rand);

    for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
      g_autoptr (SfBudget) budget = sf_budget_new (NULL);
      g_autoptr (SfTrace) trace = sf_trace_new (&problem, *solver, SF_MAX_STEPS);
      g_autoptr (SfSolution) plain = sf_solver_run (*solver, &problem, budget, NULL, NULL);
      g_autoptr (SfSolution) traced = sf_solver_run (*solver, &problem, budget, trace, NULL);

      g_assert_cmpint (plain != NULL, ==, sf_solver_supports (*solver, rules, NULL));
      if (!plain)
        continue;
      check_solution (plain);
      check_solution (traced);
      g_assert_cmpuint (plain->calls, ==, traced->calls);
      g_assert_cmpuint (plain->states, ==, traced->states);
      check_replay (trace, traced, rand);
    }
  }
}

static void
test_oracle (SfRules *rules)
{
  g_autoptr (GRand) rand = start_random_test (2);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  for (int round = 0; round < ROUNDS; round++) {
    g_auto (SfProblem) problem = draw_problem_under (rules, rand);
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    g_autoptr (SfVariation) variation = sf_variation_new (NULL, 0);

    for (;;) {
      g_autoptr (SfVariation) before = g_steal_pointer (&variation);
      g_autoptr (GArray) moves = list_all_moves (&problem, before);
      g_autoptr (GArray) best =
          sf_solution_list_best_moves (solution, before, 0, 1000, budget, NULL);
      guint n_best = 0;
      gint64 outcome;

      g_assert_true (sf_solution_get_outcome (solution, before, budget, &outcome, NULL));
      g_assert_cmpint (outcome, ==, brute_outcome (&problem, before));
      for (guint i = 0; i < moves->len; i++) {
        SfMove move = g_array_index (moves, SfMove, i);

        if (brute_is_best (&problem, before, move))
          g_assert_true (n_best < best->len &&
                         sf_move_equal (move, g_array_index (best, SfMove, n_best++)));
      }
      g_assert_cmpuint (best->len, ==, n_best);
      if (moves->len == 0)
        break;
      variation = sf_variation_extend (before, draw_move (&problem, before, rand));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_preset ("/solvers/against-brute-force", test_solvers);
  add_test_for_each_preset ("/solvers/oracle", test_oracle);
  return g_test_run ();
}
