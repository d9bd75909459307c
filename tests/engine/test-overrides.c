/* Every game with its tuned paths, against the same game on the engine alone. */

#include "engine/sf-overrides.h"
#include "sampling.h"

#define ROUNDS 16
#define MAX_CALLS 5000

static void
assert_same_moves (const SfMove *tuned, guint n_tuned, const SfMove *plain, guint n_plain)
{
  g_autoptr (SfVariation) left = sf_variation_new (tuned, n_tuned);
  g_autoptr (SfVariation) right = sf_variation_new (plain, n_plain);
  g_autofree char *tuned_text = sf_variation_to_string (left);
  g_autofree char *plain_text = sf_variation_to_string (right);

  g_assert_cmpstr (tuned_text, ==, plain_text);
}

static void
assert_same_lists (GArray *tuned, GArray *plain)
{
  assert_same_moves ((SfMove *) tuned->data, tuned->len, (SfMove *) plain->data, plain->len);
  g_array_unref (tuned);
  g_array_unref (plain);
}

static SfSolution *
solve (const SfSolver *solver, const SfProblem *problem)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  budget->max_calls = MAX_CALLS;
  return sf_solver_run (solver, problem, budget, NULL, NULL);
}

/* Returns whether it was solved within the budget. */
static gboolean
compare_solutions (const SfSolver *solver, const SfProblem *tuned, const SfProblem *plain)
{
  g_autoptr (SfSolution) left = solve (solver, tuned);
  g_autoptr (SfSolution) right = solve (solver, plain);

  g_assert_cmpint (left != NULL, ==, right != NULL);
  if (!left)
    return FALSE;
  g_assert_cmpint (left->value, ==, right->value);
  g_assert_cmpint (left->scores[0], ==, right->scores[0]);
  g_assert_cmpint (left->grundy, ==, right->grundy);
  g_assert_cmpuint (left->calls, ==, right->calls);
  g_assert_cmpuint (left->states, ==, right->states);
  assert_same_moves (left->best_moves, left->n_best_moves, right->best_moves, right->n_best_moves);
  return TRUE;
}

static void
compare_play (const SfProblem *tuned, const SfProblem *plain, gboolean solvable, GRand *rand)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfSolution) left = solvable ? solve_for_views (tuned) : NULL;
  g_autoptr (SfSolution) right = solvable ? solve_for_views (plain) : NULL;
  g_autoptr (SfVariation) variation = sf_variation_new (NULL, 0);

  while (variation->length < 5) {
    g_autoptr (SfVariation) before = g_steal_pointer (&variation);
    guint64 n_moves = sf_problem_get_status (plain, before).n_moves;
    guint64 skip = draw_below (rand, (gint64) n_moves + 1);

    g_assert_cmpuint (sf_problem_get_status (tuned, before).n_moves, ==, n_moves);
    assert_same_lists (sf_problem_list_moves (tuned, before, skip, 5),
                       sf_problem_list_moves (plain, before, skip, 5));
    if (solvable)
      assert_same_lists (sf_solution_list_best_moves (left, before, skip % 3, 20, budget, NULL),
                         sf_solution_list_best_moves (right, before, skip % 3, 20, budget, NULL));
    if (n_moves == 0)
      break;
    variation = sf_variation_extend (before, draw_move (plain, before, rand));
  }
}

static void
test_overrides (SfRules *rules)
{
  g_autoptr (GRand) rand = start_random_test (1);
  const SfGame *game = rules->game;
  SfGame untuned = *game;

  untuned.overrides = &(SfOverrides){ 0 };
  for (int round = 0; round < ROUNDS; round++) {
    gsize length = draw_below (rand, round % 2 ? 150 : 20);
    g_auto (SfProblem) tuned = { draw_position (game, length, rand), sf_rules_ref (rules) };
    g_auto (SfProblem) plain = { sf_position_ref (tuned.position),
                                 sf_rules_new (&untuned, sf_rules_find_preset (rules)) };
    gboolean solvable = FALSE;

    log_problem (&tuned);
    for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
      if (compare_solutions (*solver, &tuned, &plain) && *solver == game->default_solver (rules))
        solvable = TRUE;
    }
    compare_play (&tuned, &plain, solvable, rand);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_preset ("/overrides/match-the-engine", test_overrides);
  return g_test_run ();
}
