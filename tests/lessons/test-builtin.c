/* Each claim is a phrase of a note or a private note, with its numbers worked out by the solvers.
 */

#include "decks.h"

#include "base/sf-number.h"
#include "engine/sf-opponent.h"
#include "engine/sf-play.h"
#include "game/sf-read.h"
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
  if (!strstr (slide->note, phrase) && !strstr (slide->private_note, phrase))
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

/* Of another position under the rules of the slide. With `id` NULL, the slide's solver does it. */
static SfSolution
solve (const char *text, const char *id)
{
  g_autoptr (SfPosition) position =
      sf_read_text (game, text, strlen (text), NULL, NULL, NULL, NULL);
  g_autoptr (SfBudget) fresh = sf_budget_new (NULL);
  g_autoptr (SfSolution) found =
      sf_solver_run (id ? sf_solver_find (game, id, NULL) : slide->solver,
                     &(SfProblem){ position, slide->problem.rules }, fresh, NULL, NULL);

  return (SfSolution){
    .value = found->value, .grundy = found->grundy, .calls = found->calls, .states = found->states
  };
}

static SfSolution
run (const char *id)
{
  g_autofree char *text = sf_position_format (slide->problem.position);

  return solve (text, id);
}

static SfCell
cell_at (gint64 row, gint64 column)
{
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);

  return sf_table_get_cell (table, row, column);
}

/* Where stones are taken from the front. */
static gint64
lead (gint64 i)
{
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);

  return sf_table_get_cell (table, i, table->n_columns - 1).value;
}

/* The score of the `count` stones from place `i` on. */
static gint64
gain (gsize i, gsize count)
{
  gint64 sum = 0;

  while (count-- > 0)
    sum += sf_position_get_cell (slide->problem.position, i + count);
  return sum;
}

static void
claim_three_moves (guint i)
{
  claim ("worth %s − %s, %s − %s and %s − %s.", N (gain (i, 1)), N (lead (i + 1)), N (gain (i, 2)),
         N (lead (i + 2)), N (gain (i, 3)), N (lead (i + 3)));
}

static gint64
grundy (gint64 size)
{
  return cell_at (size, 2).value;
}

static void
assert_only_best_move (const char *text)
{
  g_autoptr (SfVariation) move = sf_variation_parse (text);

  g_assert_cmpuint (solution->n_best_moves, ==, 1);
  g_assert_true (sf_move_equal (solution->best_moves[0], move->moves[0]));
}

static SfStatus
play_greedily (void)
{
  g_autoptr (SfVariation) played = sf_variation_copy (sf_variation_empty ());

  while (sf_problem_get_status (&slide->problem, played).n_moves > 0) {
    g_autoptr (SfVariation) before = played;

    played = sf_variation_extend (before, sf_choose_greedy_move (&slide->problem, before));
  }
  if (slide->played->length > 0)
    g_assert_true (sf_variation_equal (played, slide->played));
  return sf_problem_get_status (&slide->problem, played);
}

/* The largest final lead of Player 1. */
static gint64
find_best_against_greedy (const SfVariation *played)
{
  SfStatus status = sf_problem_get_status (&slide->problem, played);
  g_autoptr (GArray) moves = sf_problem_list_moves (&slide->problem, played, 0, status.n_moves);
  gint64 best = moves->len > 0 ? G_MININT64 : status.scores[0] - status.scores[1];

  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);
    g_autoptr (SfVariation) next = sf_variation_extend (played, move);
    gint64 result = find_best_against_greedy (next);

    if (sf_player_at_turn (played->length) == SF_PLAYER_ONE ||
        sf_move_equal (move, sf_choose_greedy_move (&slide->problem, played)))
      best = MAX (best, result);
  }
  return best;
}

static void
check_stone_game (void)
{
  SfStatus end;

  turn_to (2);
  end = sf_problem_get_status (&slide->problem, slide->played);
  claim ("Player 1 lost %s to %s.", N (end.scores[0]), N (end.scores[1]));
  g_assert_cmpint (solution->value, ==, end.scores[0] - end.scores[1]);

  turn_to (3);
  claim ("After %s to %s, Player 1’s lead is %s and Player 2’s is +%s.", N (end.scores[0]),
         N (end.scores[1]), N (end.scores[0] - end.scores[1]), N (end.scores[1] - end.scores[0]));
  claim ("a lead of %s for Player 2", N (solve ("1 2 6 3", NULL).value));
  claim ("worth 4 − 6 = %s.", N (end.scores[0] - end.scores[1]));

  turn_to (5);
  assert_only_best_move ("0+1");

  turn_to (6);
  claim ("can win by %s.", N (outcome_after ("0+2")));
  g_assert_true (outcome_after ("0+1") <= 0 && outcome_after ("0+3") <= 0);

  turn_to (7);
  claim ("1, 2, 3, 5, for example, taking three stones wins by %s.", N (outcome_after ("0+3")));
}

static void
check_greedy (void)
{
  SfStatus end;

  turn_to (2);
  end = play_greedily ();
  claim ("Player 1 loses %s to %s.", N (end.scores[0]), N (end.scores[1]));

  turn_to (3);
  assert_only_best_move ("4+1");
  claim ("Player 1 wins %s to %s.", N (solution->scores[0]), N (solution->scores[1]));

  turn_to (5);
  claim ("of %s, and 3 − %s = %s.", N (lead (3)), N (lead (3)), N (outcome_after ("0+3")));
  claim ("of %s, and 2 − (%s) = %s.", N (lead (2)), N (lead (2)), N (outcome_after ("0+2")));

  turn_to (6);
  end = play_greedily ();
  g_assert_cmpint (slide->opponent, ==, SF_OPPONENT_WEAK);
  g_assert_cmpint (end.scores[0], <, end.scores[1]);
  claim ("you can win by %s.", N (find_best_against_greedy (sf_variation_empty ())));
  claim ("perfect opponent would win by %s.", N (-solution->value));

  turn_to (7);
  claim ("the 4 loses by %s, and taking the 2 wins by %s.", N (-outcome_after ("0+1")),
         N (outcome_after ("3+1")));
}

static void
check_recursion (void)
{
  guint on_last_stone = 0;

  turn_to (2);
  claim ("lead(2) = %s and lead(1) = %s.", N (lead (2)), N (lead (1)));
  claim ("3 − 7 = %s, and 10 − 0 = %s.", N (outcome_after ("0+1")), N (outcome_after ("0+2")));

  turn_to (3);
  assert_only_best_move ("0+2");

  turn_to (6);
  claim ("worth 7 − 0 = %s.", N (sf_trace_get_event (trace, slide->step)->value));

  turn_to (7);
  claim ("better of 3 − %s and %s − 0.", N (lead (3)),
         N (sf_trace_get_event (trace, slide->step)->value));

  turn_to (8);
  for (guint i = 0; i < trace->calls->len; i++)
    on_last_stone += g_str_equal (sf_trace_label_call (trace, i).name, "lead(3)");
  claim ("took %u calls", trace->calls->len);
  claim ("out %u times", on_last_stone);

  turn_to (9);
  claim ("lead(1) = %s, lead(2) = %s and lead(3) = %s.", N (lead (1)), N (lead (2)), N (lead (3)));
  claim_three_moves (0);

  turn_to (10);
  claim ("%zu stones take %s calls", slide->problem.position->length,
         GROUPED (run ("recursion").calls));
  claim ("%s calls, whatever", GROUPED (solve ("1 2 3 4 5", "recursion").calls));
}

static void
check_recursion_to_table (void)
{
  turn_to (2);
  g_assert_cmpint (sf_trace_get_event (trace, slide->step)->site, ==, SF_SITE_HIT);
  claim ("%s is asked for",
         sf_trace_label_call (trace, sf_trace_get_event (trace, slide->step)->call).name);

  turn_to (4);
  claim ("worth 3 − %s = %s.", N (lead (3)), N (gain (2, 1) - lead (3)));
  claim ("10 − 0 = %s.", N (sf_trace_get_event (trace, slide->step)->value));

  turn_to (6);
  claim_three_moves (slide->row);

  turn_to (7);
  claim ("On %zu stones", slide->problem.position->length);
  claim ("recursion makes **%s** calls", GROUPED (run ("recursion").calls));
  claim ("memo, it makes **%s**", GROUPED (run ("memo").calls));
  claim ("fills **%s** cells", GROUPED (solution->states));

  turn_to (8);
  claim ("is %s, %s, %s, %s, %s.", N (lead (0)), N (lead (1)), N (lead (2)), N (lead (3)),
         N (lead (4)));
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
  claim ("sure of %s. Taking two stones is worth %s minus", N (solution->value), N (gain (0, 2)));
  claim ("is %s, the move is worth %s: no better", N (gain (0, 2) - solution->value),
         N (solution->value));
  claim ("is %s, the move is worth %s: worse", N (gain (0, 2) - bound), N (bound));

  turn_to (6);
  claim ("β = %s − %s = %s,", N (gain (0, 2)), N (solution->value),
         N (gain (0, 2) - solution->value));

  turn_to (9);
  claim ("risen to %s.", N (sf_trace_get_event (trace, slide->step)->value));
  g_assert_cmpint (sf_trace_get_event (trace, g_array_index (slide->stops, guint32, 2))->site, ==,
                   SF_SITE_CUTOFF);
  claim ("whether %s reaches it",
         N (sf_trace_get_event (trace, g_array_index (slide->stops, guint32, 1))->value));

  turn_to (10);
  claim ("at most %s.", N (bound));
  g_assert_cmpint (outcome_after ("0+2"), <, bound);

  turn_to (11);
  claim ("row of %zu stones", slide->problem.position->length);
  g_assert_cmpuint (run ("alpha-beta").calls, <, run ("recursion").calls);
  g_assert_cmpuint (10 * run ("memo").calls, <, run ("alpha-beta").calls);

  turn_to (12);
  claim ("taking one is worth %s.", N (outcome_after ("0+1")));
  claim ("α = %s, and two stones score %s.\nSo Player 2’s β = 5 − 13 = %s.",
         N (outcome_after ("0+1")), N (gain (0, 2)), N (gain (0, 2) - outcome_after ("0+1")));
}

static void
check_two_coordinates (void)
{
  turn_to (3);
  claim ("worth 9 − 4 = %s,", N (sf_trace_get_event (trace, slide->step)->value));

  turn_to (4);
  claim ("worth 4 − %s and 2 − (%s).", N (solve ("9 1 2", NULL).value),
         N (solve ("4 9 1", NULL).value));

  turn_to (6);
  assert_only_best_move ("0+1");

  turn_to (7);
  claim ("dp[4][1] = 1 − %s = %s.", N (cell_at (4, 1).value), N (1 - cell_at (4, 1).value));
  claim ("dp[5][2] = 2 − %s = %s.", N (cell_at (5, 2).value),
         N (sf_trace_get_event (trace, slide->step)->value));

  turn_to (8);
  claim ("the lead is %s if M is 1, but %s if M is 2.", N (cell_at (3, 1).value),
         N (cell_at (3, 2).value));
}

/* What the Python program in the note prints, or the name of its error. With `row`, it is run on
 * that in place of its own. */
static char *
run_program (const char *row)
{
  g_auto (GStrv) parts = g_regex_split_simple ("```(?:python)?\n", slide->note, 0, 0);
  g_autoptr (GRegex) input = g_regex_new ("(?<=^row = ).*", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *source = g_regex_replace (input, parts[1], -1, 0, row ? row : "\\0", 0, NULL);
  g_autoptr (GSubprocess) python =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL,
                        "python3", "-c", source, NULL);
  g_autofree char *output = NULL;
  const char *last_line;

  g_assert_true (g_subprocess_communicate_utf8 (python, NULL, NULL, &output, NULL, NULL));
  last_line = strrchr (g_strchomp (output), '\n');
  if (last_line)
    return g_strndup (last_line + 1, strcspn (last_line + 1, ":"));
  return g_strdup (N (g_ascii_strtoll (output, NULL, 10)));
}

static void
check_classic_mistakes (void)
{
  static const guint programs[] = { 1, 2, 3, 5, 6 };

  for (guint i = 0; i < G_N_ELEMENTS (programs); i++) {
    g_autofree char *printed = NULL;
    g_autofree char *on_easy_row = NULL;

    turn_to (programs[i]);
    printed = run_program (NULL);
    if (i == 0) {
      g_assert_cmpstr (printed, ==, N (solution->value));
      claim ("prints **%s**, which is right", printed);
    } else if (i + 1 < G_N_ELEMENTS (programs)) {
      claim ("prints **%s**, but the lead is %s.", printed, N (solution->value));
    } else {
      claim ("stops with **%s**", printed);
    }

    /* The exercise at the end: this row exposes none of them. */
    on_easy_row = run_program ("[1, 2, 3]");
    g_assert_cmpstr (on_easy_row, ==, N (solve ("1 2 3", NULL).value));
  }
}

static void
check_nim (void)
{
  for (guint number = 2; number <= 4; number++) {
    turn_to (number);
    g_assert_cmpint (solution->grundy, ==, 0);
  }

  turn_to (6);
  claim ("xor is %s. Taking %s from the heap of %s balances", N (solution->grundy),
         N (solution->best_moves[0].width),
         N (sf_position_get_cell (slide->problem.position, solution->best_moves[0].at)));

  turn_to (7);
  g_assert_cmpint (solution->grundy, ==, 2 + 1);
  assert_only_best_move ("2+1");

  turn_to (9);
  g_assert_cmpint (solution->grundy, ==, 1);
  assert_only_best_move ("1+1");

  turn_to (10);
  assert_only_best_move ("1+1");

  turn_to (11);
  claim ("xor is %s, so take 4 from any heap", N (solution->grundy));
  g_assert_true (outcome_after ("0+4") > 0 && outcome_after ("1+4") > 0 &&
                 outcome_after ("2+4") > 0);

  turn_to (12);
  claim ("5 and 7 is %s, so let", N (solution->grundy));
}

static void
check_flip_game (void)
{
  turn_to (2);
  assert_only_best_move ("1+2");

  turn_to (5);
  claim ("Rows of 1, 5 and 9 pluses are all lost. Is %zu", slide->problem.position->length);
  g_assert_true (grundy (1) == 0 && grundy (5) == 0 && grundy (9) == 0);
  g_assert_cmpint (solution->value, >, 0);

  turn_to (6);
  g_assert_cmpint (outcome_after ("3+2"), >, 0);

  turn_to (7);
  claim ("on %zu pluses it makes %s calls", slide->problem.position->length,
         GROUPED (run ("recursion").calls));
  claim ("store %s positions", GROUPED (run ("memo").states));

  turn_to (8);
  claim ("Player %d copies", sf_solution_get_winner (solution) + 1);

  turn_to (10);
  g_assert_cmpint (outcome_after ("4+2"), >, 0);

  turn_to (11);
  g_assert_true (grundy (2) > 0 && grundy (3) > 0 && grundy (4) > 0);
  claim ("2 and 3 are %s, but 2 and 4 are %s.", solve ("++-+++", NULL).value > 0 ? "won" : "lost",
         solve ("++-++++", NULL).value > 0 ? "won" : "lost");
}

static void
check_sprague_grundy (void)
{
  g_autoptr (SfTable) table = NULL;

  turn_to (5);
  claim ("have 1 xor 1 = %s:", N (solve ("++-+++", NULL).grundy));

  turn_to (6);
  claim ("lead to %s and %s, so g(4) = %s.", N (grundy (0) ^ grundy (2)),
         N (solve ("+--+", NULL).grundy), N (grundy (4)));

  turn_to (7);
  g_assert_cmpint (grundy (3), ==, grundy (1) ^ grundy (2));
  claim ("the value %s, so g(5) = %s.", N (grundy (3)), N (grundy (5)));
  claim ("lead to %s, %s and %s, so g(6) = %s.", N (grundy (4)), N (grundy (1) ^ grundy (3)),
         N (solve ("++--++", NULL).grundy), N (grundy (6)));

  turn_to (8);
  claim ("heaps of %s and %s. Since 3 xor 2 = %s, Player %d wins", N (grundy (6)), N (grundy (4)),
         N (solution->grundy), sf_solution_get_winner (solution) + 1);
  g_assert_cmpint (outcome_after ("0+2"), >, 0);

  turn_to (9);
  claim ("gives both the value %s,", N (grundy (3)));
  g_assert_cmpint (grundy (8), ==, grundy (3));

  turn_to (10);
  claim ("are %s, %s, %s, %s, %s, %s.", N (grundy (0)), N (grundy (1)), N (grundy (2)),
         N (grundy (3)), N (grundy (4)), N (grundy (5)));
  claim ("worth %s, %s and %s.", N (grundy (3)), N (grundy (4)), N (grundy (5)));
  g_assert_cmpint (outcome_after ("4+2"), >, 0);

  turn_to (11);
  table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  claim ("20 pluses took %s calls", GROUPED (solve ("+{20}", "recursion").calls));
  claim ("from 53 pluses on its values repeat with a period of 34.");
  g_assert_true (strstr (table->note, "34") && strstr (table->note, "53"));
  claim ("g(%s) = %s, and Player %d wins", GROUPED (slide->problem.position->length),
         N (solution->grundy), sf_solution_get_winner (solution) + 1);

  turn_to (12);
  for (gint64 size = 0; size <= 7; size++)
    g_assert_cmpint (grundy (size), ==, size % 4);
  claim ("like %s, %s and %s, which are balanced, so Player %d wins", N (grundy (5)),
         N (grundy (6)), N (grundy (7)), sf_solution_get_winner (solution) + 1);
}

static void (*const checks[]) (void) = {
  check_stone_game, check_greedy,          check_recursion,        check_recursion_to_table,
  check_alpha_beta, check_two_coordinates, check_classic_mistakes, check_nim,
  check_flip_game,  check_sprague_grundy,
};

static void
test_lesson (gconstpointer data)
{
  const char *const *name = data;
  SfAsks asks = 0;

  deck = sf_builtin_lesson_load (*name);
  budget = sf_budget_new (NULL);
  g_assert_nonnull (deck);

  for (guint number = 1; number <= deck->slides->len; number++) {
    turn_to (number);
    g_assert_true (*slide->title && *slide->note && *slide->private_note);
    asks |= slide->asks;
    g_assert_true (slide->row < 0 || cell_at (slide->row, slide->column).kind == SF_CELL_VALUE);
  }
  g_assert_cmpint (asks, !=, 0);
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
