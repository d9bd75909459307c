#include "flip-reference.h"

#include "engine/impartial/sf-grundy.h"
#include "games/flip/fast/sf-flip-tally.h"

#include <math.h>

/* The textbook search, to count its calls. `memo` may be NULL. */
static gboolean
search (const Case *sample, const char *text, GHashTable *memo, guint64 *calls)
{
  g_autoptr (GArray) moves = case_list_moves (sample, text);
  gboolean wins = moves->len == 0 && sample->misere;
  gpointer known;

  ++*calls;
  if (memo && g_hash_table_lookup_extended (memo, text, NULL, &known))
    return known != NULL;
  for (guint i = 0; i < moves->len && !wins; i++) {
    g_autofree char *after = case_flip (text, g_array_index (moves, SfMove, i));

    wins = !search (sample, after, memo, calls);
  }
  if (memo)
    g_hash_table_insert (memo, g_strdup (text), GINT_TO_POINTER (wins));
  return wins;
}

static void
check_counts (const Case *sample, const SfSolution *solution)
{
  gboolean stores = solution->solver->flags & SF_SOLVER_STORES;
  g_autoptr (GHashTable) memo = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  guint64 calls = 0;
  double predicted;

  search (sample, sample->text, stores ? memo : NULL, &calls);
  g_assert_cmpuint (solution->calls, ==, calls);
  g_assert_cmpuint (solution->states, ==, g_hash_table_size (memo));
  if (solution->solver->predict_calls) {
    g_assert_true (solution->solver->predict_calls (&sample->problem, budget, &predicted));
    g_assert_cmpuint (llround (pow (10, predicted)), ==, calls);
  }
}

static void
check_solver (Case *sample, const char *id)
{
  g_autoptr (SfSolution) solution = case_solve (sample, id);
  g_autoptr (GArray) best = case_list_best (sample, sample->text);
  g_autofree char *summary = sf_solution_summarize (solution);
  gboolean is_default = solution->solver == sf_flip_game.default_solver (sample->problem.rules);

  g_assert_cmpint (solution->value, ==, case_wins (sample, sample->text) ? 1 : -1);
  g_assert_cmpint (g_str_has_prefix (summary, "Flipping"), ==, best->len > 0);
  if (g_str_equal (id, "grundy"))
    g_assert_cmpint (solution->grundy, ==, case_get_grundy (sample, sample->text));

  if (is_default) {
    assert_page (solution->best_moves, solution->n_best_moves, best, 0, SF_MAX_BEST_MOVES);
  } else if (g_str_equal (id, "runs")) {
    g_assert_cmpuint (solution->n_best_moves, ==, best->len > 0);
    g_assert_true (best->len == 0 || has_move (best, solution->best_moves[0]));
  } else {
    assert_page (solution->best_moves, solution->n_best_moves, best, 0, 1);
    check_counts (sample, solution);
  }
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = start_random_test (4);

  for (int i = 0; i < 500; i++) {
    g_autoptr (Case) sample = i % 2 == 0 ? case_new_random (rand, 10) : case_new_padded (rand, 11);

    if (strlen (sample->text) < 9 || sample->widths->len == 1)
      check_solver (sample, "recursion");
    check_solver (sample, "memo");
    check_solver (sample, "runs");
    if (!sample->misere)
      check_solver (sample, "grundy");
  }
}

/* Past 40 symbols `runs` leaves out the runs that cancel, and below that it does not. */
static void
test_cancelling_runs (void)
{
  g_autoptr (GRand) rand = start_random_test (5);
  const char *const widths[] = { "2", "1,2", "3", "2,3", "1", "4", "1,3" };
  g_autofree char *padding = g_strnfill (41, '-');

  for (guint i = 0; i < 140; i++) {
    const char *width = widths[i % G_N_ELEMENTS (widths)];
    g_autofree char *text =
        draw_string (rand, width[0] == '1' ? 22 : 38, g_rand_double_range (rand, 0.6, 1));
    g_autofree char *padded = g_strconcat (text, padding, NULL);
    g_autoptr (Case) plain = case_new (text, width, FALSE, TRUE);
    g_autoptr (Case) sifted = case_new (padded, width, FALSE, TRUE);
    g_autoptr (SfSolution) expected = case_solve (plain, "runs");
    g_autoptr (SfSolution) found = case_solve (sifted, "runs");

    g_assert_cmpint (found->value, ==, expected->value);
    g_assert_cmpmem (found->best_moves, found->n_best_moves * sizeof (SfMove), expected->best_moves,
                     expected->n_best_moves * sizeof (SfMove));
  }
}

static void
test_wide_search (void)
{
  g_autoptr (GRand) rand = start_random_test (6);

  for (guint i = 0; i < 16; i++) {
    g_autofree char *text = draw_string (rand, g_rand_int_range (rand, 64, 160), 0.99);
    g_autoptr (Case) sample = case_new (text, i % 2 ? "64" : "60,70", i % 4 >= 2, i % 8 >= 4);

    check_solver (sample, "memo");
    check_solver (sample, "runs");
  }
}

static void
test_stated_counts (void)
{
  g_autoptr (Case) four = case_new_run (4, "2", FALSE, FALSE);
  g_autoptr (Case) thirteen = case_new_run (13, "2", FALSE, FALSE);
  g_autoptr (Case) thirty = case_new_run (30, "2", FALSE, FALSE);
  g_autoptr (Case) example = case_new (sf_flip_game.example, "2", FALSE, FALSE);
  g_autoptr (SfSolution) recursion = case_solve (four, "recursion");
  g_autoptr (SfSolution) grundy = case_solve (four, "grundy");
  g_autoptr (SfSolution) winner = case_solve (thirteen, "grundy");
  g_autoptr (SfSolution) memo = case_solve (thirty, "memo");
  g_autoptr (SfSolution) shown = case_solve (example, "grundy");
  g_autofree char *summary = sf_solution_summarize (shown);

  g_assert_cmpuint (recursion->calls, ==, 4);
  g_assert_cmpint (grundy->grundy, ==, 2);
  g_assert_cmpint (winner->value, ==, 1);
  g_assert_cmpuint (memo->states, ==, 628310);
  g_assert_cmpstr (
      summary, ==,
      "Flipping cells 0–1 wins: however Player 2 goes on, Player 1 has a reply, and Player 2 runs out of moves.");
}

static void
test_values_and_periods (void)
{
  const struct {
    const char *widths;
    gsize period;
    gsize start;
    gsize last;
  } games[] = {
    { "2", 34, 53, 1000 }, { "1,2", 12, 71, 1000 }, { "2,3", 24, 142, 1000 },
    { "1", 2, 0, 100 },    { "3", 0, 0, 6000 },     { "7,10", 0, 0, 4000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (Case) sample = case_new_run (games[i].last, games[i].widths, FALSE, FALSE);
    g_autoptr (SfSolution) solution = case_solve (sample, "grundy");
    g_autofree guint *expected = work_out_values (sample->widths, games[i].last);
    const SfGrundyValues *values = ((SfGrundySum *) solution->data)->values;

    g_assert_cmpuint (values->period, ==, games[i].period);
    g_assert_cmpuint (values->period_start, ==, games[i].start);
    /* The theorem needs exactly this many. */
    if (values->period > 0)
      g_assert_cmpuint (values->n_known, ==,
                        2 * (games[i].start + games[i].period) + values->rules.most);
    for (gsize n = 0; n <= games[i].last; n++)
      g_assert_cmpuint (sf_grundy_values_get (values, n), ==, expected[n]);
  }
}

/* The xor of the runs, a symbol at a time. The string has a minus. */
static guint
xor_by_symbol (const Case *sample, const guint *g, SfMove flipped)
{
  g_autofree char *text = case_flip (sample->text, flipped);
  gsize length = strlen (text);
  gsize first = sample->ring ? strcspn (text, "-") : 0;
  guint total = 0;
  gsize run = 0;

  for (gsize i = first; i < first + length; i++) {
    total ^= text[i % length] == '+' ? 0 : g[run];
    run = text[i % length] == '+' ? run + 1 : 0;
  }
  return total ^ g[run];
}

static void
test_long_strings (void)
{
  g_autoptr (GRand) rand = start_random_test (7);
  const char *const widths[] = { "2", "1,2", "3" };
  const double shares[] = { 0.5, 0.9, 0.98, 0.998, 0.999 };

  for (guint i = 0; i < 30; i++) {
    int length = g_rand_int_range (rand, 500, 1100);
    g_autofree char *text = draw_string (rand, length, shares[i % 5]);
    g_autoptr (Case) sample = NULL;
    g_autoptr (SfSolution) solution = NULL;
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (GArray) best = NULL;
    g_autoptr (GArray) listed = NULL;
    g_autofree guint *g = NULL;

    text[g_rand_int_range (rand, 0, length)] = '-';
    sample = case_new (text, widths[i % 3], i % 2 == 1, FALSE);
    solution = case_solve_for_views (sample);
    g = work_out_values (sample->widths, length);
    g_assert_cmpint (solution->grundy, ==, xor_by_symbol (sample, g, (SfMove){ 0 }));

    best = case_list_moves (sample, text);
    for (guint k = best->len; k-- > 0;) {
      if (xor_by_symbol (sample, g, g_array_index (best, SfMove, k)) != 0)
        g_array_remove_index (best, k);
    }
    listed =
        sf_solution_list_best_moves (solution, sf_variation_empty (), 0, G_MAXSIZE, budget, NULL);
    assert_page ((SfMove *) listed->data, listed->len, best, 0, G_MAXSIZE);
  }
}

static void
test_vector_path (void)
{
  g_autoptr (GRand) rand = start_random_test (8);
  SfFlipXorFunc chosen = sf_flip_choose_xor_func ();
  guint8 values[SF_WORD_BITS] = { 0 };

  if (chosen == sf_flip_xor_inner_runs) {
    g_test_skip ("This processor has no vector path");
    return;
  }

  for (guint n = 1; n < SF_WORD_BITS; n++)
    values[n] = (guint8) g_rand_int (rand);
  for (guint round = 0; round < 3000; round++) {
    guint64 words[4] = { 0 };

    for (guint i = 0; i < 4 * SF_WORD_BITS; i++)
      sf_bits_invert (words, i, g_rand_int_range (rand, 0, 100) <= (int) (round % 100));
    g_assert_cmpuint (chosen (words, 4, values), ==, sf_flip_xor_inner_runs (words, 4, values));
  }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flip/solvers/random", test_random);
  g_test_add_func ("/flip/solvers/cancelling-runs", test_cancelling_runs);
  g_test_add_func ("/flip/solvers/wide-search", test_wide_search);
  g_test_add_func ("/flip/solvers/stated-counts", test_stated_counts);
  g_test_add_func ("/flip/solvers/values-and-periods", test_values_and_periods);
  g_test_add_func ("/flip/solvers/long-strings", test_long_strings);
  g_test_add_func ("/flip/solvers/vector-path", test_vector_path);
  return g_test_run ();
}
