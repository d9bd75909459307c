#include "stones-reference.h"

#include "base/sf-error.h"
#include "engine/sf-opponent.h"
#include "game/sf-read.h"

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
assert_list (GArray *moves, Options expected)
{
  assert_moves ((SfMove *) moves->data, moves->len, expected);
  g_array_unref (moves);
}

static Options
second_of (Options options)
{
  return (Options){ { options.at[1] }, options.length > 1 };
}

static void
check_legality (const Reference *reference, const SfVariation *variation, Options options)
{
  const SfProblem *problem = &reference->problem;
  guint n_legal = 0;
  guint n_clickable = 0;

  for (guint i = 0; i < options.length; i++)
    g_assert_true (sf_problem_is_legal_move (problem, variation, options.at[i].move));
  g_assert_false (sf_problem_is_legal_move (problem, variation, (SfMove){ G_MAXUINT32, 1 }));
  g_assert_false (sf_problem_is_legal_move (problem, variation, (SfMove){ 0, G_MAXUINT32 }));

  for (guint at = 0; at <= reference->n; at++) {
    g_autoptr (GArray) clicked = list_moves_at (problem, variation, at);

    for (guint width = 0; width <= reference->n + 1; width++)
      n_legal += sf_problem_is_legal_move (problem, variation, (SfMove){ at, width });
    for (guint i = 0; i < clicked->len; i++) {
      g_assert_true (
          sf_problem_is_legal_move (problem, variation, g_array_index (clicked, SfMove, i)));
      g_assert_true (sf_span_covers (STONES->logic->get_span (g_array_index (clicked, SfMove, i)),
                                     at, reference->n));
    }
    n_clickable += clicked->len;
  }
  g_assert_cmpuint (n_legal, ==, options.length);
  g_assert_cmpuint (n_clickable, ==, options.length);
}

static void
check_position (const Reference *reference, SfSolution *solution, const SfVariation *variation,
                guint low, guint high)
{
  const SfProblem *problem = &reference->problem;
  Options options = reference_list (reference, low, high);
  Options best = reference_list_best (reference, low, high);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfPosition) rest = sf_problem_get_position_after (problem, variation);
  g_autoptr (SfPosition) expected =
      sf_position_new (STONES, reference->values + low, high - low, NULL);
  g_autoptr (SfState) state = sf_state_new (problem, variation);
  guint richest = 0;
  gint64 value;

  assert_list (sf_problem_list_moves (problem, variation, 0, G_MAXSIZE), options);
  assert_list (sf_problem_list_moves (problem, variation, 1, 1), second_of (options));
  assert_list (sf_solution_list_best_moves (solution, variation, 0, G_MAXSIZE, budget, NULL), best);
  assert_list (sf_solution_list_best_moves (solution, variation, 1, 1, budget, NULL),
               second_of (best));
  check_legality (reference, variation, options);
  g_assert_true (sf_position_equal (rest, expected));
  g_assert_true (solution->solver->oracle->evaluate (solution, variation, budget, &value, NULL));
  g_assert_cmpint (value, ==, reference->leads[low][high]);

  for (guint i = 0; i < options.length; i++) {
    g_assert_cmpint (sf_state_get_gain (state, options.at[i].move), ==, options.at[i].gain);
    if (options.at[i].gain > options.at[richest].gain)
      richest = i;
  }
  g_assert_true (
      sf_move_equal (sf_choose_greedy_move (problem, variation), options.at[richest].move));
}

static void
test_random_games (void)
{
  for (guint32 seed = 0; seed < 600; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, MAX_STONES);
    g_autoptr (SfSolution) solution = solve_for_views (&reference->problem);
    Option now = { .high = reference->n };
    SfMove moves[MAX_STONES];
    gint64 scores[2] = { 0 };

    for (guint turn = 0;; turn++) {
      g_autoptr (SfVariation) variation = sf_variation_new (moves, turn);
      Options options = reference_list (reference, now.low, now.high);
      SfStatus status;

      check_position (reference, solution, variation, now.low, now.high);
      status = sf_problem_get_status (&reference->problem, variation);
      g_assert_cmpmem (status.scores, sizeof scores, scores, sizeof scores);
      g_assert_cmpuint (status.n_moves, ==, options.length);
      if (options.length == 0)
        break;

      now = options.at[(seed + turn) % options.length];
      moves[turn] = now.move;
      scores[turn % 2] += now.gain;
    }
  }
}

static void
test_splice (void)
{
  g_auto (SfProblem) problem = PROBLEM ("1-3", "front", 4, -2, 0, 1000);
  g_autoptr (SfPosition) edited =
      sf_position_splice (problem.position, 1, 2, (gint64[]){ 7 }, 1, NULL);
  g_autoptr (SfPosition) empty = sf_position_splice (problem.position, 0, 4, NULL, 0, NULL);
  static const gint64 too_large[] = { SF_STONES_MAX_MAGNITUDE - 1005, G_MININT64, G_MAXINT64 };
  g_autoptr (GError) too_long = NULL;

  assert_text (sf_position_format (problem.position), "4, -2, 0, 1000");
  assert_text (sf_position_format (edited), "4, 7, 1000");
  assert_text (sf_position_format (empty), "[]");

  for (gsize i = 0; i < G_N_ELEMENTS (too_large); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (sf_position_splice (problem.position, 0, 0, &too_large[i], 1, &error));
    g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
  }
  g_assert_null (
      sf_position_splice (problem.position, 0, 0, too_large, SF_STONES_MAX_LENGTH - 3, &too_long));
  g_assert_error (too_long, SF_ERROR, SF_ERROR_LIMIT);
}

static void
test_format_reads_back (void)
{
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (Reference) reference = reference_new (seed, MAX_STONES);
    g_autofree char *text = sf_position_format (reference->problem.position);
    g_autoptr (SfPosition) read =
        sf_read_text (STONES, text, strlen (text), NULL, NULL, NULL, NULL);

    g_assert_nonnull (read);
    g_assert_true (sf_position_equal (read, reference->problem.position));
  }
}

static void
test_m_is_kept (void)
{
  g_auto (SfProblem) problem = PROBLEM ("growing", "front", 1, 2, 3, 4, 5, 6, 7, 8);
  g_autoptr (SfVariation) variation =
      sf_variation_new ((SfMove[]){ { 0, 2 }, { 2, 3 }, { 5, 1 } }, 3);
  g_autoptr (SfPosition) rest = sf_problem_get_position_after (&problem, variation);
  g_autoptr (SfPosition) plain = parse_position (STONES, "7 8 (M=1)");
  g_autoptr (SfPosition) emptied = sf_position_splice (rest, 0, 2, NULL, 0, NULL);
  g_autoptr (SfPosition) empty = parse_position (STONES, "[] (M=3)");
  static const char *const spellings[] = { "7, 8 (M=3)", "7 8 (m = 3)\n", "piles = [7,8], M = 3",
                                           "i,stone\r\n0,7\r\n1,8\r\n(M=3),\r\n" };

  assert_position (rest, "7, 8 (M=3)");
  assert_position (plain, "7, 8");
  g_assert_false (sf_position_equal (rest, plain));
  g_assert_true (sf_position_equal (emptied, empty));
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autoptr (SfPosition) read = parse_position (STONES, spellings[i]);

    g_assert_true (sf_position_equal (read, rest));
  }
}

static void
assert_summary (SfProblem problem, const char *expected)
{
  g_autoptr (SfSolution) solution = solve_with ("table", &problem);

  assert_text (sf_solution_summarize (solution), expected);
  sf_problem_clear (&problem);
}

static void
test_words (void)
{
  g_auto (SfProblem) front = PROBLEM ("1-3", "front", 1, 2, 3, 7);
  g_auto (SfProblem) ends = PROBLEM ("2,5-7", "ends", 1, 2, 3, 7);
  g_auto (SfProblem) wide = PROBLEM ("any", "front", 1000000000000, 2000000000000, 3, 4, 5, 6, -7);
  g_autoptr (SfVariation) variation = sf_variation_new (&(SfMove){ 0, 2 }, 1);
  g_autoptr (GVariant) exported =
      g_variant_ref_sink (STONES->notation->export_move (&ends, (SfMove){ 2, 2 }));
  SfStatus status;

  assert_text (sf_rules_describe (front.rules, SF_WORDS_BRIEF), "Take 1–3, from the front");
  assert_text (
      sf_rules_describe (ends.rules, SF_WORDS_FULL),
      "Take 2 or 5–7 stones from either end, in turn. The higher total wins. Stones that are too few to take count for nobody.");
  assert_text (sf_rules_describe (front.rules, SF_WORDS_FULL),
               "Take 1, 2 or 3 stones from the front, in turn. The higher total wins.");
  assert_text (sf_problem_name_move (&front, variation, (SfMove){ 2, 1 }, SF_WORDS_BRIEF), "3");
  assert_text (sf_problem_name_move (&wide, variation, (SfMove){ 2, 5 }, SF_WORDS_BRIEF), "3 … −7");
  assert_text (sf_problem_name_move (&wide, variation, (SfMove){ 2, 5 }, SF_WORDS_FULL),
               "take 5 stones (3, …, −7)");
  assert_text (
      sf_problem_name_move (&wide, sf_variation_empty (), (SfMove){ 0, 2 }, SF_WORDS_BRIEF),
      "2 stones");
  assert_text (sf_problem_name_move (&ends, variation, (SfMove){ 2, 2 }, SF_WORDS_BRIEF), "3 7");
  assert_text (sf_problem_name_move (&ends, sf_variation_empty (), (SfMove){ 2, 2 }, SF_WORDS_FULL),
               "take the last 2 stones (3, 7)");
  assert_text (g_variant_print (exported, FALSE), "{'take': <int64 2>, 'from': <'back'>}");
  status = sf_problem_get_status (&front, variation);
  g_assert_cmpstr (status.thumbnail.caption, ==, "dp[2]");
  status = sf_problem_get_status (&ends, variation);
  g_assert_cmpstr (status.thumbnail.caption, ==, "dp[2][3]");

  assert_summary (
      PROBLEM ("1-3", "front", 4, -2, 6, 1, -8, 3, 9, 2),
      "Player 1 should take 3 stones (4, −2, 6), scoring 8. Over the rest of the game, Player 1 then scores 1 more than Player 2.");
  assert_summary (
      PROBLEM ("1-3", "front", 1, 2, 3, 7),
      "At best, Player 1 can take 3 stones (1, 2, 3), scoring 6. Over the rest of the game, Player 2 then scores 7 more than Player 1.");
  assert_summary (
      PROBLEM ("1", "ends", 5, 1, 5),
      "Player 1 should take the first stone (5), scoring 5. Player 2 can then win back only 4 of that. Taking the last stone (5) does as well.");
  assert_summary (
      PROBLEM ("1", "front", -1, -4),
      "Player 1 should take 1 stone (−1), scoring −1. Over the rest of the game, Player 1 then scores 4 more than Player 2.");
  assert_summary (PROBLEM ("2", "front", 1, 2, 9),
                  "Player 1 should take 2 stones (1, 2), scoring 3. That ends the game.");
  assert_summary (
      make_random_problem ("any", "front", 200, 0),
      "Player 1 should take 1 stone (0), scoring 0. From there on, both score the same. Many other first moves do as well.");
  assert_summary (PROBLEM ("2", "front", 5), "No move is possible, so nobody scores.");
}

static void
test_presets (void)
{
  g_autoptr (SfRules) defaults = sf_rules_new (STONES, NULL);

  g_assert_true (sf_rules_find_preset (defaults) == STONES->presets);
  for (const SfPreset *preset = STONES->presets; preset->name; preset++) {
    g_autoptr (SfRules) rules = sf_rules_new (STONES, preset);

    g_assert_true (sf_rules_find_preset (rules) == preset);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stones/moves/random-games", test_random_games);
  g_test_add_func ("/stones/moves/splice", test_splice);
  g_test_add_func ("/stones/moves/format-reads-back", test_format_reads_back);
  g_test_add_func ("/stones/moves/m-is-kept", test_m_is_kept);
  g_test_add_func ("/stones/moves/words", test_words);
  g_test_add_func ("/stones/moves/presets", test_presets);
  return g_test_run ();
}
