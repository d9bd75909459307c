#include "checker/sf-subproblems.h"

#include "checker/sf-interpretation.h"

#include <glib/gi18n.h>

#define LARGEST_FAILURE 24
/* Some further inputs are recorded, to tell the interpretations apart. */
#define N_SAMPLES 12
#define SMALLEST_SAMPLE 4
#define LARGEST_SAMPLE 7
#define MOST_SHOWN 6

/* A record of the failing input, with its subproblem. */
typedef struct {
  const SfRecord *record;
  SfSubgame part;
} Row;

static void
clear_row (gpointer data)
{
  sf_subgame_clear (&((Row *) data)->part);
}

static GPtrArray *
choose_inputs (const SfTester *tester, const SfTestCase *failure)
{
  GPtrArray *inputs = sf_test_cases_new ();

  g_ptr_array_add (inputs, sf_test_case_new (failure->values, failure->length));
  for (guint i = tester->answered->len; i > 0 && inputs->len <= N_SAMPLES; i--) {
    const SfTestCase *input = tester->answered->pdata[i - 1];
    guint64 size = sf_judge_get_size (tester->judge, input);
    guint64 largest = tester->judge->kind == SF_ARGUMENT_LIST ? LARGEST_SAMPLE : 2 * LARGEST_SAMPLE;

    if (size >= SMALLEST_SAMPLE && size <= largest)
      g_ptr_array_add (inputs, sf_test_case_new (input->values, input->length));
  }
  return inputs;
}

/* A table is filled from its smallest subproblem on. */
static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (int) ((const Row *) a)->part.span.length - (int) ((const Row *) b)->part.span.length;
}

static GArray *
list_rows (const SfInterpretation *meaning, const SfJudge *judge, GArray *records,
           const SfTestCase *input)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, clear_row);
  for (guint i = 0; i < records->len; i++) {
    Row row = { &g_array_index (records, SfRecord, i) };

    if (row.record->input == input &&
        sf_interpretation_locate (meaning, judge, row.record, &row.part))
      g_array_append_val (rows, row);
  }
  if (meaning->example->is_cell)
    g_array_sort (rows, compare_rows);
  return rows;
}

/* An argument that names nothing is left out. */
static char *
name_record (const SfInterpretation *meaning, const SfRecord *record)
{
  GString *name = g_string_new (record->name);

  for (guint i = 0; record->arguments[i]; i++) {
    gboolean matters =
        i == meaning->places[0] || i == meaning->places[1] || (int) i == meaning->turn;

    g_string_append_printf (name,
                            record->is_cell ? "[%s]"
                            : i == 0        ? "(%s"
                                            : ", %s",
                            matters ? record->arguments[i] : "…");
  }
  return g_string_free (g_string_append (name, record->is_cell ? "" : ")"), FALSE);
}

/* Names the best move, and one that gives the program's value. */
static char *
compare_moves (const SfInterpretation *meaning, SfJudge *judge, const Row *row)
{
  SfProblem problem = { row->part.position, judge->rules };
  const SfVariation *start = sf_variation_empty ();
  g_autoptr (SfSolution) solution = sf_solve_for_views (&problem, judge->budget, NULL);
  g_autoptr (GArray) moves = sf_problem_list_moves (&problem, start, 0, SF_MAX_BEST_MOVES);
  g_autoptr (GArray) hints =
      solution ? sf_solution_list_hints (solution, start, moves, judge->budget, NULL) : NULL;
  g_autofree char *best = NULL;
  g_autofree char *right = NULL;
  gint64 returned;

  if (!hints || meaning->quantity == SF_MEANS_GRUNDY)
    return NULL;
  if (moves->len == 0)
    return g_strdup (_ ("There is no move here."));
  if (solution->n_best_moves == 0)
    return g_strdup (_ ("Every move here leaves the opponent a win."));
  best = sf_problem_name_move (&problem, start, solution->best_moves[0], SF_WORDS_SUBJECT);
  if (meaning->quantity == SF_MEANS_WIN)
    /* Translators: %s is a move, as "Taking 2 stones (4, 7)". */
    return g_strdup_printf (_ ("%s wins."), best);

  right = g_strdup (
      sf_quantity_format (meaning->quantity, sf_interpretation_convert (meaning, row->record,
                                                                        solution, solution->value))
          .text);
  for (guint i = 0; i < hints->len && sf_record_get_number (row->record, &returned); i++) {
    const SfHint *hint = &g_array_index (hints, SfHint, i);
    g_autofree char *move = sf_problem_name_move (&problem, start, hint->move, SF_WORDS_SUBJECT);

    if (sf_interpretation_convert (meaning, row->record, solution, hint->value) == returned)
      /* Translators: the first and third %s are moves, as "Taking 2 stones (4, 7)". */
      return g_strdup_printf (_ ("%s gives your %s. %s is better, and gives %s."), move,
                              sf_quantity_format (meaning->quantity, returned).text, best, right);
  }
  /* Translators: the first %s is a move, as "Taking 2 stones (4, 7)". */
  return g_strdup_printf (_ ("No move gives your value. %s is best, and gives %s."), best, right);
}

static char *
get_formula (const SfInterpretation *meaning, SfJudge *judge, const Row *row)
{
  g_autoptr (SfPosition) whole = sf_judge_new_position (judge, row->record->input);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfTable) table = NULL;
  g_auto (SfExplanation) explanation = { NULL };

  if (row->part.key == SF_NO_KEY || meaning->quantity != SF_MEANS_LEAD || meaning->for_first)
    return NULL;
  solution = sf_solve_for_views (&(SfProblem){ whole, judge->rules }, judge->budget, NULL);
  if (!solution)
    return NULL;
  table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  explanation = sf_table_explain (table, row->part.key);
  return g_strdup (explanation.formula);
}

/* Returns whether the row is right. One that is a repeat is not added. */
static gboolean
add_subproblem (GArray *list, const SfInterpretation *meaning, const Row *row,
                const SfSolution *solution)
{
  gint64 expected = sf_interpretation_convert (meaning, row->record, solution, solution->value);
  gint64 number;
  gboolean is_number = sf_record_get_number (row->record, &number);
  SfSubproblem subproblem = {
    .name = name_record (meaning, row->record),
    .returned = g_strdup (is_number ? sf_quantity_format (meaning->quantity, number).text
                                    : row->record->value),
    .expected = g_strdup (sf_quantity_format (meaning->quantity, expected).text),
    .right = is_number && (meaning->quantity == SF_MEANS_WIN ? number != 0 : number) == expected,
  };

  for (guint i = 0; i < list->len && subproblem.right; i++) {
    if (g_str_equal (g_array_index (list, SfSubproblem, i).name, subproblem.name)) {
      sf_subproblem_clear (&subproblem);
      return TRUE;
    }
  }
  if (list->len == MOST_SHOWN)
    g_array_remove_index (list, 0);
  g_array_append_val (list, subproblem);
  return subproblem.right;
}

static void
report_rows (const SfInterpretation *meaning, SfJudge *judge, GArray *rows, SfCheckReport *report)
{
  g_autoptr (GArray) list = sf_subproblems_new ();

  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index (rows, Row, i);
    g_autoptr (SfSolution) solution =
        sf_judge_solve (judge, judge->rules, row->part.position, NULL);

    if (!solution)
      return;
    if (!add_subproblem (list, meaning, row, solution)) {
      report->subproblems = g_steal_pointer (&list);
      report->line = row->record->line;
      report->convention = g_strdup (sf_quantity_describe (meaning->quantity, meaning->for_first));
      report->formula = get_formula (meaning, judge, row);
      report->remark = compare_moves (meaning, judge, row);
      return;
    }
  }
  if (rows->len > 0)
    report->remark = g_strdup_printf (
        /* Translators: %s is the name of a function or a table in the user's program. */
        _ ("Every value of “%s” is right on this input, so look at how the answer is made from them."),
        meaning->example->name);
}

gboolean
sf_subproblems_find (SfTester *tester, const SfTestCase *failure, SfCheckReport *report,
                     GError **error)
{
  g_autoptr (GPtrArray) inputs = choose_inputs (tester, failure);
  g_autoptr (GArray) records = sf_records_new ();
  g_autoptr (GArray) rows = NULL;
  SfInterpretation meaning;

  if (sf_judge_get_size (tester->judge, failure) > LARGEST_FAILURE)
    return TRUE;
  /* A memo that outlives a case would hide the calls. */
  sf_program_restart (tester->program);
  for (guint i = 0; i < inputs->len; i++) {
    SfTestCase *input = inputs->pdata[i];
    g_auto (GStrv) lines = sf_program_record (tester->program, input, error);

    if (!lines)
      return FALSE;
    if (input->end != SF_END_REPLIED)
      return TRUE;
    sf_records_add (records, input, lines);
  }

  if (sf_interpretation_infer (tester->judge, inputs, records, &meaning)) {
    rows = list_rows (&meaning, tester->judge, records, inputs->pdata[0]);
    report_rows (&meaning, tester->judge, rows, report);
  }
  return TRUE;
}
