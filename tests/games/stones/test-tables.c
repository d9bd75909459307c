#include "stones-reference.h"

#include "base/sf-number.h"
#include "games/stones/sf-stones-rules.h"

static SfCell
get_value (SfTable *table, guint low, guint high)
{
  return sf_table_get_cell (table, low, table->grid ? high : table->n_columns - 1);
}

static void
check_explanation (const Reference *reference, SfTable *table, guint low, guint high)
{
  g_auto (SfExplanation) explanation = sf_table_explain (table, get_value (table, low, high).key);
  Options options = reference_list (reference, low, high);
  Option best = reference_list_best (reference, low, high).at[0];
  g_autofree char *ending = g_strdup_printf (" = %s", sf_number (best.worth).text);
  g_autofree char *best_term = g_strdup_printf ("%s − %s", sf_number (best.gain).text,
                                                sf_number_operand (best.gain - best.worth).text);
  guint n_read = 0;

  g_assert_true (g_str_has_suffix (explanation.formula, ending));
  g_assert_true (options.length == 0 || strstr (explanation.formula, best_term));
  g_assert_cmpuint (explanation.span.start, ==, low);
  g_assert_cmpuint (explanation.span.length, ==, high - low);

  for (guint i = 0; i < options.length; i++) {
    Option option = options.at[i];
    SfDependency dependency = explanation.dependencies[n_read];

    if (table->grid && option.low == option.high)
      continue;
    g_assert_cmpuint (dependency.key, ==, get_value (table, option.low, option.high).key);
    g_assert_false (get_value (table, option.low, option.high).unknown);
    g_assert_cmpint (dependency.decisive, ==, sf_move_equal (option.move, best.move));
    n_read++;
  }
  g_assert_cmpuint (explanation.n_dependencies, ==, n_read);
}

static void
check_working (const Reference *reference, SfTable *table, guint low)
{
  Options options = reference_list (reference, low, reference->n);

  if (reference_list (reference, 0, reference->n).length > 6) {
    g_assert_cmpint (table->n_columns, ==, 4);
    g_assert_cmpint (sf_table_get_cell (table, low, 2).value, ==,
                     reference_list_best (reference, low, reference->n).at[0].move.width);
    return;
  }

  for (guint i = 0; i + 3 < table->n_columns; i++) {
    SfCell cell = sf_table_get_cell (table, low, 2 + i);
    gboolean legal = i < options.length;

    g_assert_cmpint (cell.kind, ==, legal ? SF_CELL_WORKING : SF_CELL_EMPTY);
    g_assert_cmpint (cell.value, ==, options.at[i].worth);
    g_assert_cmpint (cell.best, ==, legal && cell.value == reference->leads[low][reference->n]);
  }
}

/* Returns how many of its values were stored. */
static guint
check_table (const Reference *reference, SfTable *table, gboolean stores_base_cases)
{
  guint n_known = 0;

  for (guint row = 0; row < table->n_rows; row++) {
    for (guint column = 0; column < table->n_columns; column++) {
      SfCell cell = sf_table_get_cell (table, row, column);
      guint high = table->grid ? column : reference->n;
      gint64 place[2];

      g_assert_cmpint (g_utf8_strlen (cell.text, -1), <=,
                       sf_table_get_column (table, column).width);
      if (cell.kind == SF_CELL_GIVEN)
        g_assert_cmpint (cell.value, ==, reference->values[row]);
      if (cell.kind != SF_CELL_VALUE || cell.unknown)
        continue;

      n_known += stores_base_cases || reference_list (reference, row, high).length > 0;
      g_assert_cmpint (cell.value, ==, reference->leads[row][high]);
      g_assert_true (sf_table_locate (table, cell.key, &place[0], &place[1]));
      g_assert_true (place[0] == row && place[1] == column);
      check_explanation (reference, table, row, high);
      if (!table->grid)
        check_working (reference, table, row);
    }
  }
  return n_known;
}

static void
test_brute_force (void)
{
  for (guint32 seed = 0; seed < 800; seed++) {
    g_autoptr (Reference) reference = reference_new (seed / 2, MAX_STONES);
    g_autoptr (SfSolution) solution = solve_with (seed % 2 ? "memo" : "table", &reference->problem);
    g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);

    g_assert_cmpint (table->grid, ==, reference->ends);
    g_assert_cmpuint (check_table (reference, table, seed % 2 == 0), ==, solution->states);
  }
}

static void
test_example (void)
{
  g_auto (SfProblem) problem = PROBLEM ("1-3", "front", 4, -2, 6, 1, -8, 3, 9, 2);
  g_autoptr (SfSolution) solution = solve_for_views (&problem);
  g_autoptr (SfSolution) plain = solve_with ("recursion", &problem);
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_FOLDED);
  g_autoptr (SfVariation) variation = sf_variation_new (&(SfMove){ 0, 3 }, 1);
  g_auto (SfExplanation) explanation = sf_table_explain (table, sf_table_find_cell (table, 0));

  g_assert_null (sf_solution_new_table (plain, SF_TABLE_PLAIN));
  g_assert_cmpint (table->style, ==, SF_TABLE_PLAIN);
  g_assert_cmpint (table->n_rows, ==, 9);
  g_assert_cmpstr (sf_table_get_column (table, 4).title, ==, "3 stones");
  g_assert_cmpstr (sf_table_get_cell (table, 3, 3).text, ==, "−21");
  g_assert_cmpuint (sf_table_find_variation (table, variation), ==,
                    sf_table_get_cell (table, 3, 0).key);
  g_assert_cmpstr (explanation.formula, ==, "dp[0] = max(4 − 5, 2 − 7, 8 − (−1)) = 9");
  g_assert_cmpstr (
      explanation.sentence, ==,
      "What a move scores, minus how far ahead the opponent then finishes. Best: take 3 stones (4, −2, 6).");
}

static void
test_unreached_cell (void)
{
  g_auto (SfProblem) problem = PROBLEM ("2", "front", 1, 2, 3, 4);
  g_autoptr (SfSolution) solution = solve_with ("memo", &problem);
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  g_auto (SfExplanation) explanation = sf_table_explain (table, get_value (table, 1, 4).key);

  g_assert_true (get_value (table, 1, 4).unknown);
  g_assert_cmpstr (explanation.formula, ==, "dp[1] = ?");
}

/* With thousands of moves, the search for the best one passes over whole blocks of them. */
static void
test_many_moves (void)
{
  static const char *const takes[] = { "any", "3-2500,4000-7000" };

  for (gsize t = 0; t < G_N_ELEMENTS (takes); t++) {
    g_auto (SfProblem) problem = make_random_problem (takes[t], "front", 12000, 3);
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
    g_autofree gint64 *leads = g_new (gint64, 12001);
    SfStones row = sf_stones_unpack (&problem);

    for (guint i = 0; i <= 12000; i++)
      leads[i] = get_value (table, i, 12000).value;

    for (guint i = 0; i < 11000; i += 97) {
      guint k = 1;

      while ((t == 1 && (k < 3 || (k > 2500 && k < 4000))) ||
             sf_stones_gain (&row, (SfInterval){ i, row.length }, (SfMove){ i, k }) -
                     leads[i + k] !=
                 leads[i])
        k++;
      g_assert_cmpint (sf_table_get_cell (table, i, 2).value, ==, k);
    }
  }
}

static GArray *
mark (SfSolution *solution, gsize first, gsize count)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (SfMark));

  sf_solution_mark_board (solution, sf_variation_empty (), first, count, marks);
  return marks;
}

static void
test_main_line (void)
{
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, MAX_STONES);
    g_autoptr (SfSolution) solution = solve_for_views (&reference->problem);
    g_autoptr (GArray) marks = mark (solution, 0, G_MAXSIZE);
    Options variation = reference_main_line (reference);

    g_assert_cmpuint (marks->len, ==, variation.length);
    for (guint turn = 0; turn < variation.length; turn++) {
      SfMark found = g_array_index (marks, SfMark, turn);

      g_assert_cmpuint (found.span.start, ==, variation.at[turn].move.at);
      g_assert_cmpuint (found.span.length, ==, variation.at[turn].move.width);
      g_assert_cmpuint (found.turn, ==, turn);
      g_assert_cmpint (found.player, ==, turn % 2);
    }
  }
}

static void
test_marks_in_view (void)
{
  for (int ends = 0; ends < 2; ends++) {
    g_auto (SfProblem) problem = make_random_problem ("1-3", ends ? "ends" : "front", 700, 9);
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    g_autoptr (GArray) all = mark (solution, 0, 700);

    for (gsize first = 0; first < 710; first += 7) {
      g_autoptr (GArray) some = mark (solution, first, 20);
      guint n_seen = 0;

      for (guint turn = 0; turn < all->len; turn++) {
        SfMark expected = g_array_index (all, SfMark, turn);

        if (expected.span.start >= first + 20 ||
            expected.span.start + expected.span.length <= first)
          continue;
        g_assert_cmpuint (g_array_index (some, SfMark, n_seen).span.start, ==, expected.span.start);
        g_assert_cmpuint (g_array_index (some, SfMark, n_seen).turn, ==, turn);
        n_seen++;
      }
      g_assert_cmpuint (some->len, ==, n_seen);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stones/tables/brute-force", test_brute_force);
  g_test_add_func ("/stones/tables/example", test_example);
  g_test_add_func ("/stones/tables/unreached-cell", test_unreached_cell);
  g_test_add_func ("/stones/tables/many-moves", test_many_moves);
  g_test_add_func ("/stones/tables/main-line", test_main_line);
  g_test_add_func ("/stones/tables/marks-in-view", test_marks_in_view);
  return g_test_run ();
}
