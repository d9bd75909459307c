#include "exporting.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "engine/sf-opponent.h"
#include "engine/sf-play.h"
#include "engine/sf-random.h"

static SfPosition *
draw (SfRules *rules, SfRandomOptions options, guint64 seed, GError **error)
{
  g_autoptr (GRand) rand = sf_random_new (seed);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  return sf_random_position (rules, &options, rand, budget, error);
}

/* Worksheets that were handed out must come out the same again. */
static void
test_fixed_seeds (void)
{
  static const char *const cases[][2] = { { "stones", "1, 1, -4, -6, 4, -1, -4, 1, -8, 3, -8, 4" },
                                          { "flip", "-+++-+-+++++" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SfRules) rules = make_rules (cases[i][0], NULL);
    g_autoptr (SfPosition) position = draw (rules, (SfRandomOptions){ 12, -9, 9 }, 42, NULL);
    g_autofree char *text = sf_position_format (position);

    g_assert_cmpstr (text, ==, cases[i][1]);
  }
}

static gboolean
is_best (const SfSolution *solution, SfMove move)
{
  for (guint i = 0; i < solution->n_best_moves; i++) {
    if (sf_move_equal (solution->best_moves[i], move))
      return TRUE;
  }
  return FALSE;
}

/* Asks the plain recursion, which the search for positions never uses. */
static gboolean
passes (const SfProblem *problem, SfPositionFilter filter)
{
  const SfGame *game = problem->rules->game;
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfSolution) solution = sf_solver_run (game->solvers[0], problem, budget, NULL, NULL);

  if (filter == SF_FILTER_ONE_BEST_MOVE)
    return solution->n_best_moves == 1;
  if (filter == SF_FILTER_GREEDY_FAILS)
    return !is_best (solution, sf_choose_greedy_move (problem, sf_variation_empty ()));
  if (filter == SF_FILTER_TIE)
    return solution->value == 0;
  return filter == SF_FILTER_FIRST_WINS ? solution->value > 0 : solution->value < 0;
}

static void
test_filters (SfRules *rules)
{
  /* Nine heaps would be too many for the recursion. */
  SfRandomOptions options = g_str_equal (rules->game->id, "heaps") ? (SfRandomOptions){ 3, 0, 5 }
                                                                   : (SfRandomOptions){ 9, -4, 6 };

  for (SfPositionFilter filter = SF_FILTER_FIRST_WINS; filter < SF_N_FILTERS; filter++) {
    options.filter = filter;
    for (guint seed = 0; seed < 20 && sf_position_filter_applies (filter, rules->game); seed++) {
      g_autoptr (GError) error = NULL;
      g_autoptr (SfPosition) position = draw (rules, options, seed, &error);
      g_autofree char *text = position ? sf_position_format (position) : NULL;

      if (!position || position->length != options.length ||
          !passes (&(SfProblem){ position, rules }, filter)) {
        g_test_fail_printf ("%s, seed %u: %s", sf_enum_to_id (SF_TYPE_POSITION_FILTER, filter),
                            seed, text ? text : error->message);
        return;
      }
    }
  }
}

static void
test_range (void)
{
  g_autoptr (SfRules) rules = make_rules ("stones", NULL);
  g_autoptr (SfPosition) position = draw (rules, (SfRandomOptions){ 6000, -2, 3 }, 1, NULL);
  guint counts[6] = { 0 };

  for (gsize i = 0; i < position->length; i++) {
    gint64 value = sf_position_get_cell (position, i);

    g_assert_true (value >= -2 && value <= 3);
    counts[value + 2]++;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 1000, 150);
}

static void
test_refusals (void)
{
  static const struct {
    const char *game;
    SfRandomOptions options;
    SfError code;
  } cases[] = {
    { "stones", { 1, 1, 9, SF_FILTER_SECOND_WINS }, SF_ERROR_BUDGET },
    { "stones", { 4, 5, 4 }, SF_ERROR_USAGE },
    { "stones", { 4, G_MININT64, G_MAXINT64 }, SF_ERROR_LIMIT },
    { "stones", { 1000000000 }, SF_ERROR_LIMIT },
    { "flip", { 4, .filter = SF_FILTER_TIE }, SF_ERROR_USAGE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SfRules) rules = make_rules (cases[i].game, NULL);
    g_autoptr (GError) error = NULL;

    g_assert_null (draw (rules, cases[i].options, 1, &error));
    g_assert_error (error, SF_ERROR, (int) cases[i].code);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/fixed-seeds", test_fixed_seeds);
  g_test_add_func ("/random/range", test_range);
  g_test_add_func ("/random/refusals", test_refusals);
  add_for_each_preset ("/random/filters", test_filters);
  return g_test_run ();
}
