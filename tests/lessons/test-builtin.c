/* Each claim is a phrase of a note, with its numbers worked out by the solvers. */

#include "decks.h"

#include "base/sf-number.h"
#include "engine/sf-opponent.h"
#include "engine/sf-play.h"
#include "lessons/sf-builtin-lessons.h"
#include "teach/sf-narrator.h"

#define N(value) sf_number (value).text
#define GROUPED(count) sf_number_grouped (count).text

static SfDeck *deck;
static const SfSlide *slide;
static const SfGame *game;
static SfBudget *budget;
static SfSolution *solution;
static SfTrace *trace;

static void
turn_to (guint number)
{
  g_clear_pointer (&solution, sf_solution_unref);
  g_clear_pointer (&trace, sf_trace_unref);
  slide = sf_deck_get_slide (deck, number - 1);
  game = slide->problem.rules->game;
  solution = sf_solve_for_views (&slide->problem, budget, NULL);
  if (slide->mode == SF_MODE_STEP)
    trace = sf_solver_trace (slide->solver, &slide->problem, budget, NULL);
}

G_GNUC_PRINTF (1, 2)
static void
claim (const char *format, ...)
{
  g_autofree char *phrase = NULL;
  va_list arguments;

  va_start (arguments, format);
  phrase = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!strstr (slide->note, phrase))
    g_assert_cmpstr (slide->note, ==, phrase);
}

static gint64
outcome_after (const char *moves)
{
  g_autoptr (SfVariation) variation = sf_variation_parse (moves);
  gint64 outcome;

  g_assert_true (sf_solution_get_outcome (solution, variation, budget, &outcome, NULL));
  return outcome;
}

static SfSolution
run (const char *id)
{
  g_autoptr (SfBudget) fresh = sf_budget_new (NULL);
  g_autoptr (SfSolution) found =
      sf_solver_run (sf_solver_find (game, id, NULL), &slide->problem, fresh, NULL, NULL);

  return (SfSolution){ .calls = found->calls, .states = found->states };
}

static SfCell
cell_at (gint64 row, gint64 column)
{
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);

  return sf_table_get_cell (table, row, column);
}

static void
check_greedy (void)
{
  g_autoptr (SfVariation) played = NULL;
  SfStatus end;

  turn_to (2);
  played = sf_variation_copy (slide->played);
  for (played->length = 0; played->length < slide->played->length; played->length++)
    g_assert_true (sf_move_equal (sf_choose_greedy_move (&slide->problem, played),
                                  slide->played->moves[played->length]));
  end = sf_problem_get_status (&slide->problem, played);
  claim ("Player 1 loses %s to %s.", N (end.scores[0]), N (end.scores[1]));

  turn_to (3);
  g_assert_true (sf_move_equal (solution->best_moves[0], slide->node->moves[0]));
  claim ("Player 1 wins %s to %s.", N (solution->scores[0]), N (solution->scores[1]));

  turn_to (5);
  claim ("opponent a lead of %s.", N (cell_at (3, slide->column).value));
  claim ("two scores less, and wins by %s.", N (outcome_after ("0+2")));

  turn_to (6);
  claim ("can win by %s,", N (solution->value));
  g_assert_cmpint (outcome_after ("0+1"), <, 0);
}

static void
check_recursion_to_table (void)
{
  guint on_last_stone = 0;

  turn_to (3);
  for (guint i = 0; i < trace->calls->len; i++)
    on_last_stone += g_str_equal (sf_trace_label_call (trace, i).name, "lead(3)");
  claim ("Player 2 wins by %s,", N (-solution->value));
  claim ("took %u calls", trace->calls->len);
  claim ("out %u times", on_last_stone);

  turn_to (4);
  g_assert_cmpint (sf_trace_get_event (trace, slide->step)->site, ==, SF_SITE_HIT);
  claim ("The %s calls shrink to %u.", GROUPED (run ("recursion").calls), trace->calls->len);

  turn_to (6);
  claim ("On %zu stones, recursion makes %s calls and the memo makes %s.",
         slide->problem.position->length, GROUPED (run ("recursion").calls),
         GROUPED (run ("memo").calls));
  claim ("fills %s cells", GROUPED (solution->states));
}

static void
check_alpha_beta (void)
{
  gint64 bound;

  turn_to (2);
  claim ("wins by %s.", N (outcome_after ("0+1")));

  turn_to (3);
  bound = outcome_after ("0+2 2+1");
  claim ("lead to %s. That is less than %s,", N (bound), N (solution->value));

  turn_to (4);
  g_assert_cmpint (sf_trace_get_event (trace, slide->step)->site, ==, SF_SITE_CUTOFF);

  turn_to (5);
  claim ("at most %s. Its true value is %s,", N (bound), N (outcome_after ("0+2")));

  turn_to (6);
  claim ("these %zu stones, alpha-beta cuts %s calls down to %s. A memo needs only %s,",
         slide->problem.position->length, GROUPED (run ("recursion").calls),
         GROUPED (run ("alpha-beta").calls), GROUPED (run ("memo").calls));
}

static void
check_nim (void)
{
  for (guint number = 2; number <= 3; number++) {
    turn_to (number);
    claim ("Player %d wins", sf_solution_get_winner (solution) + 1);
  }

  turn_to (4);
  claim ("it is %s, and taking %s from the heap of %s evens", N (solution->grundy),
         N (solution->best_moves[0].width),
         N (sf_position_get_cell (slide->problem.position, solution->best_moves[0].at)));

  turn_to (5);
  g_assert_true (solution->value > 0 && solution->n_best_moves == 1);

  turn_to (6);
  claim ("Nim heaps of %s, %s and %s.", cell_at (5, 2).text, cell_at (6, 2).text,
         cell_at (7, 2).text);
  claim ("Player %d wins", sf_solution_get_winner (solution) + 1);
}

static void
check_sprague_grundy (void)
{
  g_autoptr (SfTable) table = NULL;

  turn_to (2);
  g_assert_true (solution->n_best_moves == 1 && solution->best_moves[0].at == 1);

  turn_to (3);
  claim ("On %zu pluses the search makes %s calls", slide->problem.position->length,
         GROUPED (run ("recursion").calls));
  claim ("store %s positions", GROUPED (run ("memo").states));

  turn_to (4);
  claim ("Player %d wins", sf_solution_get_winner (solution) + 1);
  g_assert_cmpint (outcome_after ("0+2 5+2"), <, 0);

  turn_to (5);
  claim ("lead to %s, %s and %s, so g(6) = %s.", N (cell_at (4, 2).value),
         N (cell_at (1, 2).value ^ cell_at (3, 2).value),
         N (cell_at (2, 2).value ^ cell_at (2, 2).value), N (solution->grundy));

  turn_to (6);
  claim ("%s xor %s = %s, so Player %d wins", cell_at (6, 2).text, cell_at (4, 2).text,
         N (solution->grundy), sf_solution_get_winner (solution) + 1);

  turn_to (7);
  table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  claim ("From 53 pluses on, the values repeat with period 34.");
  g_assert_true (strstr (table->note, "34") && strstr (table->note, "53"));
  claim ("g(%s) = %s, and Player %d wins", GROUPED (slide->problem.position->length),
         N (solution->grundy), sf_solution_get_winner (solution) + 1);
}

static void
check_classic_mistakes (void)
{
  turn_to (1);
  claim ("real answer is %s,", N (solution->value));

  turn_to (2);
  claim ("Player 2 wins by %s.", N (-solution->value));

  turn_to (3);
  g_assert_cmpint (cell_at (slide->row, slide->column).value, <, -10000);
  claim ("Player 1 wins by %s.", GROUPED (solution->value));

  turn_to (4);
  claim ("lead of %s does not", GROUPED (solution->value));

  turn_to (5);
  claim ("%zu stones put %u calls", slide->problem.position->length,
         sf_trace_get_call (trace, sf_trace_get_event (trace, slide->step)->call)->depth + 1);

  turn_to (6);
  claim ("the 3 loses by %s, and taking the 2 wins by %s.", N (-outcome_after ("0+1")),
         N (outcome_after ("4+1")));

  turn_to (7);
  g_assert_true (cell_at (1, 2).value == 0 && cell_at (5, 2).value == 0 &&
                 cell_at (9, 2).value == 0);
  g_assert_cmpint (solution->value, >, 0);
  claim ("But %zu pluses win.", slide->problem.position->length);
}

static void (*const checks[]) (void) = {
  check_greedy, check_recursion_to_table, check_alpha_beta,
  check_nim,    check_sprague_grundy,     check_classic_mistakes,
};

static void
test_lesson (gconstpointer data)
{
  const char *const *name = data;

  deck = sf_builtin_lesson_load (*name);
  budget = sf_budget_new (NULL);
  g_assert_nonnull (deck);

  for (guint number = 1; number <= deck->slides->len; number++) {
    turn_to (number);
    g_assert_true (*slide->title && *slide->note);
    g_assert_true (slide->row < 0 || cell_at (slide->row, slide->column).kind == SF_CELL_VALUE);
  }
  g_assert_cmpint (name - sf_builtin_lessons, <, G_N_ELEMENTS (checks));
  checks[name - sf_builtin_lessons]();

  g_clear_pointer (&budget, sf_budget_unref);
  g_clear_pointer (&deck, sf_deck_unref);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autofree char *path = g_strconcat ("/lesson/builtin/", *name, NULL);

    g_test_add_data_func (path, name, test_lesson);
  }
  return g_test_run ();
}
