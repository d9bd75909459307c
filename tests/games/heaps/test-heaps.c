/* The heap games against their definition, at their limits, and in words. */

#include "base/sf-error.h"
#include "engine/impartial/sf-grundy.h"
#include "heaps-reference.h"
#include "teach/sf-narrator.h"

#define EXA "1000000000000000000"

static char *
draw_rule (GRand *rand)
{
  static const char *const named[] = {
    "any", "1-3", "2-5", "1,3,4", "2,4-6,9", "squares", "grundy"
  };

  if (g_rand_boolean (rand))
    return g_strdup (DRAW_FROM (rand, named));
  return g_strdup_printf ("%d.%03o", draw_below (rand, 5) == 0 ? 4 : 0, draw_below (rand, 512));
}

static char *
list_best_moves (const SfSolution *solution)
{
  GString *moves = g_string_new (NULL);

  for (guint i = 0; i < solution->n_best_moves; i++) {
    SfMove move = solution->best_moves[i];

    g_string_append_printf (moves, "%u:%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT ";", move.at,
                            move.width, move.offset);
  }
  return g_string_free (moves, solution->value < 0);
}

static void
test_against_search (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 300; round++) {
    g_autofree char *rule = draw_rule (rand);
    guint sizes[] = { draw_below (rand, 7), draw_below (rand, 3), draw_below (rand, 5) };
    g_autofree char *text = g_strdup_printf ("%u, %u, %u", sizes[0], sizes[1], sizes[2]);
    g_auto (SfProblem) problem = make_heaps (rule, round % 2, text);
    g_autofree char *expected = search_heaps (rule, round % 2, sizes, G_N_ELEMENTS (sizes));

    log_problem (&problem);
    for (const SfSolver *const *solver = HEAPS->solvers; *solver; solver++) {
      g_autoptr (SfSolution) solution = solve_heaps (&problem, (*solver)->id, NULL);
      g_autofree char *found = solution ? list_best_moves (solution) : NULL;

      if (*solver == HEAPS->default_solver (problem.rules))
        g_assert_cmpstr (found, ==, expected);
      else if (solution)
        g_assert_true (expected ? found && g_str_has_prefix (expected, found) : !found);
      else
        g_assert_true (round % 2 && *solver == &sf_heaps_grundy);
    }
  }
}

static void
check_values (const char *rule, guint last)
{
  g_autofree char *text = g_strdup_printf ("%u", last);
  g_auto (SfProblem) problem = make_heaps (rule, FALSE, text);
  g_autoptr (SfSolution) solution = solve_heaps (&problem, "grundy", NULL);
  g_autofree guint *g = work_out_heap_values (rule, last);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *found = list_best_moves (solution);
  guint n_moves = 0;

  log_problem (&problem);
  for (guint n = 0; n <= last; n++)
    g_assert_cmpuint (sf_grundy_values_get (sf_solution_get_grundy_sum (solution)->values, n), ==,
                      g[n]);

  for (guint take = 0; take <= last; take++) {
    guint digit = get_digit (rule, take);
    guint rest = last - take;

    for (guint a = 0;
         2 * a + (*rule == 'g') <= rest && n_moves < SF_MAX_BEST_MOVES && digit >> (a > 0 ? 2 : 0);
         a++) {
      if (digit >> ((a > 0) + (rest > 0)) & 1 && g[a] == g[rest - a] && ++n_moves)
        g_string_append_printf (expected, "0:%u:%u;", take, a);
    }
  }
  g_assert_cmpstr (found ? found : "", ==, expected->str);
}

/* Far enough for periods, formulas and sparse spaces to take over. */
static void
test_values (void)
{
  static const char *const rules[] = { "0.16",   "0.56",    "0.6", "0.007",  "0.127",
                                       "grundy", "squares", "any", "7-1200", "3,10-400,900" };
  g_autoptr (GRand) rand = start_random_test (2);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    check_values (rules[i], 3000);
  for (guint code = 0; code < 1024; code++) {
    g_autofree char *rule = g_strdup_printf ("%u.%03o", code / 512 * 4, code % 512);

    check_values (rule, 60 + draw_below (rand, code % 16 == 0 ? 600 : 60));
  }
}

static void
test_periods (void)
{
  static const struct {
    const char *code;
    gsize start;
    gsize period;
  } known[] = { { "0.137", 52, 34 }, { "0.156", 3479, 349 }, { "0.16", 105351, 149459 } };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    g_auto (SfProblem) problem = make_heaps (known[i].code, FALSE, EXA);
    g_autoptr (SfSolution) solution = solve_heaps (&problem, "grundy", NULL);
    const SfGrundyValues *values = sf_solution_get_grundy_sum (solution)->values;

    g_assert_cmpuint (values->period_start, ==, known[i].start);
    g_assert_cmpuint (values->period, ==, known[i].period);
  }
}

/* Values are kept with the rules, and must be the same however they came to be there. */
static void
test_cached_values (void)
{
  static const gint64 sizes[] = { 4500, 4200, 4501, 12, 6000, 5000 };
  g_auto (SfProblem) problem = make_heaps ("grundy", FALSE, "0");
  g_autofree guint *g = work_out_heap_values ("grundy", 6000);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    gint64 size = sizes[i];
    g_autoptr (SfPosition) position = sf_position_new (HEAPS, &size, 1, NULL);
    g_autoptr (SfSolution) solution =
        solve_heaps (&(SfProblem){ position, problem.rules }, "grundy", NULL);

    g_assert_cmpint (solution->grundy, ==, g[size]);
  }
}

static void
test_huge_heaps (void)
{
  static const struct {
    const char *rule;
    gboolean misere;
    const char *sizes;
    const char *moves;
  } cases[] = {
    { "any", FALSE, EXA ", 1", "0:999999999999999999:0;" },
    { "any", TRUE, "1, " EXA ", 1", "1:999999999999999999:0;" },
    { "any", TRUE, EXA ", 1, " EXA, "1:1:0;" },
    { "any", TRUE, EXA ", " EXA, NULL },
    { "1-3", FALSE, "999999999999999999", "0:3:0;" },
    { "1-999999999", FALSE, EXA ", 5", "0:999999995:0;1:5:0;" },
    { "0.77", FALSE, "0, " EXA ", 0, " EXA, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (SfProblem) problem = make_heaps (cases[i].rule, cases[i].misere, cases[i].sizes);
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
    g_auto (SfExplanation) explanation =
        sf_table_explain (table, sf_table_find_variation (table, sf_variation_empty ()));
    g_autoptr (GArray) late =
        sf_problem_list_moves (&problem, sf_variation_empty (), G_MAXUINT32, 1);
    g_autofree char *found = list_best_moves (solution);

    g_assert_cmpstr (found, ==, cases[i].moves);
    g_assert_cmpint (table->n_rows, <, 1000);
    g_assert_nonnull (strstr (explanation.formula, "g("));
    g_assert_cmpuint (late->len, ==, *cases[i].rule != '1');
  }
}

static void
test_limits (void)
{
  static const struct {
    const char *rule;
    const char *size;
    const char *solver;
    const char *named;
  } cases[] = {
    { "0.007", "200001", "grundy", "200,000" },
    { "squares", "1000001", "grundy", "1,000,000" },
    { "grundy", EXA, "grundy", "1,000,000" },
    { "any", EXA, "memo", "1,000,000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (SfProblem) problem = make_heaps (cases[i].rule, FALSE, cases[i].size);
    g_autoptr (GError) error = NULL;

    g_assert_null (solve_heaps (&problem, cases[i].solver, &error));
    g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
    g_assert_nonnull (strstr (error->message, cases[i].named));
  }
}

static void
test_codes (void)
{
  static const char *const forms[][2] = {
    { ".137", "0.137" }, { " 0·1370 ", "0.137" }, { "0,07", "0.07" },     { "4", "4.0" },
    { "4.", "4.0" },     { "０.７７", "0.77" },   { "Grundy", "grundy" },
  };
  static const char *const faults[][2] = {
    { "0.18", "8 at place 2" }, { "1.7", "starts with" }, { "137", "starts with" },
    { "0.1.3", "neither" },     { "nim", "neither" },
  };
  g_autoptr (SfRules) nim = sf_rules_new (HEAPS, NULL);
  g_autoptr (SfRules) subtraction = sf_rules_with (nim, "take", "2", NULL);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (SfRules) rules = sf_rules_with (nim, "code", forms[i][0], NULL);

    g_assert_cmpstr (rules->values[1].text, ==, forms[i][1]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_assert_null (sf_rules_with (nim, "code", faults[i][0], &error));
    g_assert_nonnull (strstr (error->message, faults[i][1]));
    g_clear_error (&error);
  }
  g_assert_null (sf_rules_with (subtraction, "code", "0.7", &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_USAGE);
}

static void
test_words (void)
{
  g_auto (SfProblem) problem = make_heaps ("4.106", FALSE, "9");
  g_autoptr (SfState) state = sf_state_new (&problem, NULL);
  g_autofree char *explained = HEAPS->wording->explain_rule (problem.rules, 1);

  g_assert_cmpstr (
      explained, ==,
      "4 before the point: split a heap in two without taking any.\n"
      "1 at place 1: take 1 counter if it is a whole heap.\n"
      "6 at place 3: take 3 counters from a larger heap, and split the rest if you like.");
  g_assert_cmpstr (sf_state_name_move (state, (SfMove){ 0, 3 }, SF_WORDS_BRIEF).text, ==,
                   "3 from the 9");
  g_assert_cmpstr (sf_state_name_move (state, (SfMove){ 0, 3, 2 }, SF_WORDS_FULL).text, ==,
                   "take 3 from the heap of 9 to leave 2 and 4");
}

/* A call deep in a replay names its move by the heaps as they then stand. */
static void
test_moves_in_a_replay (void)
{
  g_auto (SfProblem) problem = make_heaps ("any", FALSE, "4");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTrace) trace = sf_solver_trace (&sf_heaps_recursion, &problem, budget, NULL);
  g_auto (SfNarration) third = sf_trace_narrate (trace, 2);

  g_assert_cmpstr (sf_trace_label_call (trace, 2).move, ==, "1 from the 3");
  g_assert_nonnull (strstr (third.sentence, "take 1 from the heap of 3."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/heaps/against-search", test_against_search);
  g_test_add_func ("/heaps/values", test_values);
  g_test_add_func ("/heaps/periods", test_periods);
  g_test_add_func ("/heaps/cached-values", test_cached_values);
  g_test_add_func ("/heaps/huge-heaps", test_huge_heaps);
  g_test_add_func ("/heaps/limits", test_limits);
  g_test_add_func ("/heaps/codes", test_codes);
  g_test_add_func ("/heaps/words", test_words);
  g_test_add_func ("/heaps/moves-in-a-replay", test_moves_in_a_replay);
  return g_test_run ();
}
