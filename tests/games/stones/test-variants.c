/* Growing takes and scoring the rest, against a search that shares nothing with the game's code. */

#include "stones-reference.h"

#include "base/sf-error.h"
#include "engine/sf-dp.h"

#include <math.h>

#define LONGEST 48

typedef struct {
  SfProblem problem;
  gint64 values[LONGEST];
  guint n;
  guint fewest; /* 0 for a growing take */
  guint most;
  gboolean ends;
  gboolean rest;
  guint first_m;
  GHashTable *known; /* Result by its state */
} Variant;

typedef struct {
  gint64 lead;
  gint64 scores[2]; /* of the player to move, and of the other */
  double calls;
  guint n_moves;
  guint n_best;
  SfMove best;
} Result;

static gint64
add_up (const Variant *self, guint low, guint high)
{
  gint64 sum = 0;

  while (low < high)
    sum += self->values[low++];
  return sum;
}

static const Result *
search (Variant *self, guint low, guint high, guint m)
{
  gpointer state = GUINT_TO_POINTER (low << 16 | high << 8 | m);
  Result *result = g_hash_table_lookup (self->known, state);

  if (result)
    return result;
  result = g_new0 (Result, 1);
  result->calls = 1;
  for (guint k = MAX (self->fewest, 1); k <= MIN (self->fewest ? self->most : 2 * m, high - low);
       k++) {
    for (guint back = 0; back <= (self->ends && k < high - low); back++) {
      guint from = back ? low : low + k;
      guint to = back ? high - k : high;
      gint64 left = add_up (self, from, to);
      gint64 gain = self->rest ? left : add_up (self, low, high) - left;
      const Result *reply = search (self, from, to, self->fewest ? 1 : MAX (m, k));

      result->calls += reply->calls;
      if (result->n_moves++ == 0 || gain - reply->lead > result->lead) {
        result->lead = gain - reply->lead;
        result->scores[0] = gain + reply->scores[1];
        result->scores[1] = reply->scores[0];
        result->best = (SfMove){ back ? to : low, k };
        result->n_best = 0;
      }
      result->n_best += gain - reply->lead == result->lead;
    }
  }
  g_hash_table_insert (self->known, state, result);
  return result;
}

static Variant
draw_variant (guint32 seed, guint longest)
{
  g_autoptr (GRand) rand = start_random_test (seed);
  Variant self = { .n = draw_below (rand, longest + 1), .first_m = 1, .rest = TRUE };
  g_autofree char *take = NULL;
  gint64 scale = seed % 5 == 0 ? SF_STONES_MAX_MAGNITUDE / 9 / MAX (self.n * self.n, 1) : 1;

  if (seed % 2 == 0) {
    self.rest = g_rand_boolean (rand);
    self.first_m = g_rand_boolean (rand) ? 1 : 1 + draw_below (rand, self.n / 2 + 3);
  } else {
    self.fewest = 1 + draw_below (rand, 2);
    self.most = self.fewest + draw_below (rand, 5);
    self.ends = g_rand_boolean (rand);
  }
  for (guint i = 0; i < self.n; i++)
    self.values[i] = g_rand_int_range (rand, -9, 10) * scale;

  take = self.fewest ? g_strdup_printf ("%u-%u", self.fewest, self.most) : g_strdup ("growing");
  self.problem = make_row (take, self.ends ? "ends" : "front", self.values, self.n);
  self.problem.position->carry = self.first_m > 1 ? self.first_m : 0;
  change_rule (&self.problem, "score", self.rest ? "rest" : "taken");
  log_problem (&self.problem);
  self.known = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return self;
}

static void
variant_clear (Variant *self)
{
  sf_problem_clear (&self->problem);
  g_hash_table_unref (self->known);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Variant, variant_clear)

static void
check_solver (Variant *self, const SfSolver *solver)
{
  const Result *expected = search (self, 0, self->n, self->first_m);
  g_autoptr (SfSolution) solution = solve_with (solver->id, &self->problem);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  double prediction;

  g_assert_cmpint (solution->value, ==, expected->lead);
  g_assert_cmpmem (solution->scores, sizeof solution->scores, expected->scores,
                   sizeof expected->scores);
  g_assert_true (sf_move_equal (solution->best_moves[0], expected->best));
  if (!(solver->flags & SF_SOLVER_CUTS))
    g_assert_cmpuint (solution->n_best_moves, ==, expected->n_best);
  if (solver->predict_calls && solver->predict_calls (&self->problem, budget, &prediction))
    g_assert_cmpint (llround (pow (10, prediction)), ==, (gint64) solution->calls);
  else
    g_assert_true (!solver->predict_calls || self->fewest > 1);
}

static void
test_solvers (void)
{
  for (guint32 seed = 0; seed < 600; seed++) {
    g_auto (Variant) variant = draw_variant (seed, 9);

    for (const SfSolver *const *solver = STONES->solvers; *solver; solver++)
      check_solver (&variant, *solver);
  }
}

static void
test_long_rows (void)
{
  for (guint32 seed = 0; seed < 120; seed++) {
    g_auto (Variant) variant = draw_variant (seed, LONGEST);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    double prediction;

    check_solver (&variant, &sf_stones_tabulation);
    check_solver (&variant, &sf_stones_memo);
    g_assert_true (sf_stones_recursion.predict_calls (&variant.problem, budget, &prediction));
    g_assert_cmpfloat_with_epsilon (
        prediction, log10 (search (&variant, 0, variant.n, variant.first_m)->calls), 1e-9);
  }
}

/* The grid shows just the states that play can reach, under the table and under the memo. */
static void
test_growing_table (void)
{
  for (guint32 seed = 0; seed < 120; seed += 2) {
    g_auto (Variant) variant = draw_variant (seed, LONGEST);
    g_autoptr (SfSolution) solution = solve_with (seed % 4 ? "memo" : "table", &variant.problem);
    g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
    guint64 n_cells = 0;

    search (&variant, 0, variant.n, variant.first_m);
    for (guint i = 0; i < variant.n; i++) {
      for (guint m = variant.first_m; m <= variant.first_m + variant.n; m++) {
        const Result *reached =
            g_hash_table_lookup (variant.known, GUINT_TO_POINTER (i << 16 | variant.n << 8 | m));
        gint64 column = m - variant.first_m + 1;
        SfCell cell =
            column < table->n_columns ? sf_table_get_cell (table, i, column) : (SfCell){ 0 };

        g_assert_cmpint (cell.kind, ==, reached ? SF_CELL_VALUE : SF_CELL_EMPTY);
        g_assert_cmpint (cell.value, ==, reached ? reached->lead : 0);
        g_assert_false (cell.unknown);
        n_cells += reached != NULL;
      }
    }
    g_assert_cmpuint (solution->states, ==, n_cells);
  }
}

static void
assert_refused (const SfProblem *problem, const char *words)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (sf_solver_run (&sf_stones_tabulation, problem, budget, NULL, &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_limits (void)
{
  g_auto (SfProblem) longest =
      make_random_problem ("growing", "front", SF_STONES_MAX_LENGTH_GROWING, 0);
  g_auto (SfProblem) too_long =
      make_random_problem ("growing", "front", SF_STONES_MAX_LENGTH_GROWING + 1, 9);
  g_auto (SfProblem) largest = PROBLEM ("1", "front", 0, 0, 0, SF_STONES_MAX_MAGNITUDE / 4);
  g_auto (SfProblem) too_large = PROBLEM ("1", "front", -1, 0, 0, SF_STONES_MAX_MAGNITUDE / 4);
  g_autoptr (SfSolution) of_longest = solve_with ("table", &longest);
  g_autoptr (SfSolution) of_largest = NULL;

  change_rule (&largest, "score", "rest");
  change_rule (&too_large, "score", "rest");
  of_largest = solve_with ("table", &largest);
  g_assert_cmpuint (of_longest->n_best_moves, ==, 2);
  g_assert_cmpint (of_largest->scores[0], ==, SF_STONES_MAX_MAGNITUDE / 2);
  assert_refused (&too_long, "5,000");
  assert_refused (&too_large, "times the sum");
}

/* With thousands of moves, the search for the best one passes over whole blocks of them. */
static void
test_many_moves_scoring_rest (void)
{
  g_auto (SfProblem) problem = make_random_problem ("2-6000", "front", 7000, 3);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfState) state = NULL;

  change_rule (&problem, "score", "rest");
  solution = solve_with ("table", &problem);
  state = sf_state_new (&problem, NULL);
  for (guint32 i = 0; i < 6900; i += 97) {
    SfMoveIter iter = { 0 };

    while (sf_state_next_move (state, &iter) &&
           sf_dp_try_move (solution->store, state, iter.move) < sf_dp_get (solution->store, state))
      continue;
    g_assert_true (sf_move_equal (sf_dp_get_best_move (solution->store, state), iter.move));
    sf_state_apply (state, (SfMove){ i, 97 });
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stones/variants/solvers", test_solvers);
  g_test_add_func ("/stones/variants/long-rows", test_long_rows);
  g_test_add_func ("/stones/variants/growing-table", test_growing_table);
  g_test_add_func ("/stones/variants/limits", test_limits);
  g_test_add_func ("/stones/variants/many-moves", test_many_moves_scoring_rest);
  return g_test_run ();
}
