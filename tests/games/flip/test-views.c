#include "flip-reference.h"

static GArray *
mark (SfSolution *solution, const SfVariation *variation, gsize first, gsize count)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (SfMark));

  sf_solution_mark_board (solution, variation, first, count, marks);
  return marks;
}

static SfCell
get_value (SfTable *table, SfKey key)
{
  gint64 row;
  gint64 column;
  SfCell cell;

  g_assert_true (sf_table_locate (table, key, &row, &column));
  cell = sf_table_get_cell (table, row, column);
  g_assert_cmpint (cell.kind, ==, SF_CELL_VALUE);
  g_assert_cmpuint (cell.key, ==, key);
  return cell;
}

/* The runs cover the pluses once, and the main line is played to its end. */
static void
check_marks (Case *sample, SfSolution *solution, const SfVariation *variation)
{
  g_autoptr (GArray) marks = mark (solution, variation, 0, G_MAXSIZE);
  g_autofree char *uncovered = case_play (sample, variation);
  g_autofree char *text = g_strdup (sample->text);
  g_autoptr (GArray) left = NULL;

  for (guint i = 0; i < marks->len; i++) {
    SfMark *found = &g_array_index (marks, SfMark, i);
    SfMove move = { found->span.start, found->span.length };
    char **target = found->player == SF_PLAYER_NONE ? &uncovered : &text;
    g_autofree char *before = *target;

    if (found->player != SF_PLAYER_NONE) {
      g_autoptr (GArray) moves =
          case_wins (sample, text) ? case_list_best (sample, text) : case_list_moves (sample, text);

      g_assert_cmpuint (variation->length, ==, 0);
      assert_page (&move, 1, moves, 0, 1);
    }
    *target = case_flip (before, move);
  }

  left = case_list_moves (sample, text);
  g_assert_null (strchr (uncovered, '+'));
  g_assert_true (variation->length > 0 || left->len == 0);
}

static void
test_oracle (void)
{
  g_autoptr (GRand) rand = start_random_test (9);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  for (int i = 0; i < 300; i++) {
    g_autoptr (Case) sample = i % 2 == 0 ? case_new_random (rand, 11) : case_new_padded (rand, 11);
    g_autoptr (SfSolution) solution = case_solve_for_views (sample);

    for (gsize round = 0; round < 4; round++) {
      g_autoptr (SfVariation) variation = case_draw_variation (sample, rand);
      g_autofree char *text = case_play (sample, variation);
      g_autoptr (GArray) best = case_list_best (sample, text);
      g_autoptr (GArray) page =
          sf_solution_list_best_moves (solution, variation, round % 2, 5, budget, NULL);
      gint64 value;

      g_assert_true (
          solution->solver->oracle->evaluate (solution, variation, budget, &value, NULL));
      g_assert_cmpint (value, ==, case_wins (sample, text) ? 1 : -1);
      assert_page ((SfMove *) page->data, page->len, best, round % 2, 5);
      check_marks (sample, solution, variation);
    }
  }
}

static void
test_long_main_line (void)
{
  g_autoptr (GRand) rand = start_random_test (12);

  for (int i = 0; i < 4; i++) {
    g_autofree char *text = draw_string (rand, 1000, i < 2 ? 0.9 : 1);
    g_autoptr (Case) sample = case_new (text, i % 2 ? "1,2" : "2", i == 1, FALSE);
    g_autoptr (SfSolution) solution = case_solve_for_views (sample);
    g_autoptr (GArray) marks = mark (solution, sf_variation_empty (), 0, 1000);
    g_autoptr (GArray) left = NULL;
    SfMark last = g_array_index (marks, SfMark, marks->len - 1);

    for (guint k = 0; k < marks->len; k++) {
      SfMark move = g_array_index (marks, SfMark, k);
      g_autofree char *before = text;

      text = case_flip (before, (SfMove){ move.span.start,
                                          move.player == SF_PLAYER_NONE ? 0 : move.span.length });
    }
    left = case_list_moves (sample, text);
    g_assert_cmpuint (left->len, ==, 0);
    g_assert_cmpint (last.player, ==, sf_solution_get_winner (solution));
  }
}

static void
check_grundy_table (Case *sample, SfSolution *solution, SfTableStyle style)
{
  g_autoptr (SfTable) table = sf_solution_new_table (solution, style);
  g_autofree guint *g = work_out_values (sample->widths, 100);

  get_value (table, sf_table_find_variation (table, sf_variation_empty ()));
  for (gint64 row = 0; row < table->n_rows; row++) {
    for (gint64 column = 0; column < table->n_columns; column++) {
      SfCell cell = sf_table_get_cell (table, row, column);
      g_auto (SfExplanation) explanation = { 0 };

      g_assert_cmpint (cell.kind, ==, sf_table_get_column (table, column).kind);
      if (cell.kind != SF_CELL_VALUE || (table->grid && cell.key > 100))
        continue;

      g_assert_cmpint (get_value (table, cell.key).value, ==,
                       cell.key <= 100 ? g[cell.key] : case_get_grundy (sample, sample->text));
      explanation = sf_table_explain (table, cell.key);
      g_assert_true (g_str_has_suffix (explanation.formula, cell.text));
      for (guint i = 0; i < explanation.n_dependencies; i++)
        g_assert_cmpuint (get_value (table, explanation.dependencies[i].key).key, <, cell.key);
    }
  }
}

static void
check_memo_table (Case *sample, const char *solver, GRand *rand)
{
  g_autoptr (SfSolution) solution = case_solve (sample, solver);
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_FOLDED);

  g_assert_cmpint (table->n_rows, ==, solution->states);
  g_assert_cmpint (table->style, ==, SF_TABLE_PLAIN);
  for (gint64 row = 0; row < table->n_rows; row++) {
    SfCell position = sf_table_get_cell (table, row, 1);
    gint64 value = get_value (table, position.key).value;
    g_auto (SfExplanation) explanation = sf_table_explain (table, position.key);

    g_assert_cmpint (g_utf8_strlen (position.text, -1), <=, sf_table_get_column (table, 1).width);
    if (strcmp (solver, "memo") == 0 && strlen (sample->text) <= 40 && *sample->text)
      g_assert_cmpint (value > 0, ==, case_wins (sample, position.text));
    if (explanation.n_dependencies == 0)
      g_assert_cmpint (value > 0, ==, sample->misere);
    for (guint i = 0; i < explanation.n_dependencies; i++)
      g_assert_cmpint (get_value (table, explanation.dependencies[i].key).value, ==, -value);
  }

  for (int round = 0; round < 5; round++) {
    g_autoptr (SfVariation) variation = case_draw_variation (sample, rand);
    g_autofree char *text = case_play (sample, variation);
    SfKey key = sf_table_find_variation (table, variation);

    if (key != SF_NO_KEY || variation->length == 0)
      g_assert_cmpint (get_value (table, key).value > 0, ==, case_wins (sample, text));
  }
}

static void
test_tables (void)
{
  g_autoptr (GRand) rand = start_random_test (10);

  for (int i = 0; i < 200; i++) {
    g_autoptr (Case) sample = i % 3 != 0 ? case_new_random (rand, 9) : case_new_padded (rand, 9);
    g_autoptr (SfSolution) solution = case_solve_for_views (sample);

    if (!sample->misere)
      check_grundy_table (sample, solution, (SfTableStyle) (i / 3 % 3));
    check_memo_table (sample, "memo", rand);
    check_memo_table (sample, "runs", rand);
  }
}

static void
test_example (void)
{
  g_autoptr (Case) sample = case_new (sf_flip_game.example, "2", FALSE, FALSE);
  g_autoptr (SfSolution) solution = case_solve_for_views (sample);
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  g_autoptr (SfTable) folded = sf_solution_new_table (solution, SF_TABLE_FOLDED);
  g_autoptr (GArray) marks = mark (solution, sf_variation_empty (), 8, 1);
  g_auto (SfExplanation) six = sf_table_explain (table, 6);
  g_auto (SfExplanation) four = sf_table_explain (table, sf_table_find_cell (table, 8));
  g_autoptr (GString) exceptions = g_string_new (NULL);

  g_assert_cmpint (table->n_rows, ==, 7);
  g_assert_cmpstr (sf_table_get_cell (table, 6, 1).text, ==, "{0, 1, 2}");
  g_assert_cmpstr (six.formula, ==,
                   "g(6) = mex(g(0) xor g(4), g(1) xor g(3), …)\n     = mex(2, 1, 0) = 3");
  g_assert_cmpuint (four.span.start, ==, 7);
  g_assert_cmpstr (g_array_index (marks, SfMark, 0).label, ==, "g(4) = 2");

  g_assert_cmpint (folded->n_columns, ==, 35);
  for (guint n = 0; n < 176; n++) {
    if (get_value (folded, n).exception)
      g_string_append_printf (exceptions, " %u", n);
  }
  g_assert_cmpstr (exceptions->str, ==, " 0 1 15 17 18 32 35 52");
}

static void
test_giant_run (void)
{
  g_autoptr (Case) sample = case_new_run (SF_FLIP_MAX_LENGTH, "2", TRUE, FALSE);
  g_autoptr (SfSolution) solution = case_solve_for_views (sample);
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  g_autoptr (SfVariation) variation = sf_variation_parse ("50000+2 150000000+2");
  g_autoptr (GArray) marks = mark (solution, variation, 7, 30);
  g_autofree guint *g = work_out_values (sample->widths, 200);

  g_assert_cmpint (table->n_rows, ==, SF_FLIP_MAX_LENGTH);
  g_assert_cmpint (get_value (table, 199999998).value, ==, g[102 + 199999998 % 34]);
  g_assert_cmpint (solution->grundy, ==, g[102 + 199999998 % 34] == 0);
  g_assert_cmpuint (marks->len, ==, 1);
  g_assert_cmpuint (g_array_index (marks, SfMark, 0).span.start, ==, 150000002);
  g_assert_cmpuint (g_array_index (marks, SfMark, 0).span.length, ==, 50049998);
  g_assert_cmpuint (sf_table_find_variation (table, variation), ==, 149949998);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flip/views/oracle", test_oracle);
  g_test_add_func ("/flip/views/long-main-line", test_long_main_line);
  g_test_add_func ("/flip/views/tables", test_tables);
  g_test_add_func ("/flip/views/example", test_example);
  g_test_add_func ("/flip/views/giant-run", test_giant_run);
  return g_test_run ();
}
