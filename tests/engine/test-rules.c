/* What the engine relies on in the rules of every game. */

#include "sampling.h"

#define ROUNDS 40

/* Every move is legal, makes progress, and is undone without a trace. */
static void
check_moves (SfState *state, const GArray *moves)
{
  SfKey key = sf_state_get_key (state);
  guint64 progress = state->logic->get_progress (state);
  SfMoveIter iter = { 0 };

  for (guint i = 0; i < moves->len; i++) {
    g_assert_true (sf_state_next_move (state, &iter));
    g_assert_true (sf_move_equal (iter.move, g_array_index (moves, SfMove, i)));
    g_assert_true (state->logic->is_legal (state, iter.move));
    g_assert_false (sf_move_is_none (iter.move));

    sf_state_apply (state, iter.move);
    g_assert_cmpuint (sf_state_get_key (state), !=, key);
    g_assert_cmpuint (state->logic->get_progress (state), >, progress);
    sf_state_has_move (state);
    sf_state_undo (state, iter.move);
    g_assert_cmpuint (sf_state_get_key (state), ==, key);
  }
  g_assert_false (sf_state_next_move (state, &iter));
  g_assert_cmpuint (sf_state_count_moves (state), ==, moves->len);
}

static void
check_no_other_move_is_legal (SfState *state, const GArray *moves)
{
  guint n_legal = 0;

  for (guint32 at = 0; at < 24; at++) {
    for (guint64 width = 0; width < 12; width++) {
      for (guint64 offset = 0; offset < 6; offset++)
        n_legal += state->logic->is_legal (state, (SfMove){ at, width, offset });
    }
  }
  g_assert_cmpuint (n_legal, ==, moves->len);
  g_assert_false (state->logic->is_legal (state, (SfMove){ G_MAXINT32, G_MAXINT64, G_MAXINT64 }));
}

static void
check_position_after (const SfProblem *problem, const SfVariation *variation)
{
  g_auto (SfProblem) rest = { sf_problem_get_position_after (problem, variation),
                              sf_rules_ref (problem->rules) };
  gint64 scores[2];

  sf_problem_get_scores (problem, variation, scores);
  g_assert_cmpint (brute_outcome (problem, variation) - scores[0] + scores[1], ==,
                   sf_value_for (sf_player_at_turn (variation->length),
                                 brute_outcome (&rest, sf_variation_empty ())));
}

static void
test_along_random_games (SfRules *rules)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < ROUNDS; round++) {
    g_auto (SfProblem) problem = draw_problem_under (rules, rand);
    g_autoptr (SfVariation) variation = sf_variation_new (NULL, 0);

    for (;;) {
      g_autoptr (SfVariation) before = g_steal_pointer (&variation);
      g_autoptr (SfState) state = sf_state_new (&problem, before);
      g_autoptr (GArray) moves = list_all_moves (&problem, before);

      check_moves (state, moves);
      check_no_other_move_is_legal (state, moves);
      check_position_after (&problem, before);
      if (moves->len == 0)
        break;
      variation = sf_variation_extend (before, draw_move (&problem, before, rand));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_preset ("/rules/along-random-games", test_along_random_games);
  return g_test_run ();
}
