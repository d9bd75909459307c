#include "session/sf-hints.h"
#include "session/sf-review.h"
#include "waiting.h"

static SfSession *
open_match (const SfProblem *problem, SfOpponent opponent, SfPlayer computer)
{
  SfSession *session = open_session (problem);

  g_object_set (sf_session_get_match (session), "opponent", opponent, "computer", computer, NULL);
  sf_session_set_mode (session, SF_MODE_PLAY);
  return session;
}

static const SfPly *
get_current_ply (SfMatch *match)
{
  return sf_match_get_ply (match, sf_match_get_variation (match)->length);
}

/* FALSE once the game is over. */
static gboolean
wait_for_turn (SfMatch *match)
{
  WAIT_UNTIL (get_current_ply (match) &&
              (sf_match_awaits_move (match) || get_current_ply (match)->status.n_moves == 0));
  return sf_match_awaits_move (match);
}

static void
check_costs (SfMatch *match, const SfProblem *problem, SfPlayer faultless)
{
  const SfVariation *record = sf_match_get_record (match);

  for (guint i = 0; i < record->length; i++) {
    g_autoptr (SfVariation) before = sf_variation_new (record->moves, i);
    g_autoptr (SfVariation) after = sf_variation_new (record->moves, i + 1);
    gint64 cost = ABS (brute_outcome (problem, before) - brute_outcome (problem, after));

    g_assert_cmpint (sf_match_get_ply (match, i)->outcome, ==, brute_outcome (problem, before));
    g_assert_cmpint (sf_match_get_cost (match, i), ==, cost);
    g_assert_true (cost == 0 || sf_player_at_turn (i) != faultless);
  }
}

static SfPlayer
find_winner_after (const SfProblem *problem, const SfVariation *record, guint n_moves)
{
  g_autoptr (SfVariation) played = sf_variation_new (record->moves, n_moves);

  return sf_outcome_get_winner (brute_outcome (problem, played));
}

/* The result stands from the decisive move on, and that move was a mistake. */
static void
check_review (SfMatch *match, const SfProblem *problem)
{
  const SfVariation *record = sf_match_get_record (match);
  g_auto (SfReview) review = sf_review_match (match);

  for (guint n_moves = (guint) (review.decisive + 1); n_moves <= record->length; n_moves++)
    g_assert_cmpint (find_winner_after (problem, record, n_moves), ==, review.winner);
  if (review.decisive >= 0)
    g_assert_cmpint (sf_match_get_cost (match, (guint) review.decisive), >, 0);
  else
    g_assert_false (review.can_retry);
}

static void
test_seeded_matches (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 400; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    SfOpponent opponent = round % 5 <= SF_OPPONENT_PERSON ? round % 5 : SF_OPPONENT_PERFECT;
    SfPlayer computer = round % 2;
    g_autoptr (SfSession) session = open_match (&problem, opponent, computer);
    SfMatch *match = sf_session_get_match (session);
    gint64 end;

    while (wait_for_turn (match)) {
      if (draw_below (rand, 5) == 0 && sf_match_can_undo (match))
        sf_match_undo (match);
      sf_match_play (match, draw_move (&problem, sf_match_get_variation (match), rand));
    }
    g_assert_true (sf_problem_is_legal_variation (&problem, sf_match_get_record (match)));
    check_costs (match, &problem, opponent == SF_OPPONENT_PERFECT ? computer : SF_PLAYER_NONE);

    check_review (match, &problem);

    end = brute_outcome (&problem, sf_match_get_record (match));
    g_assert_cmpint (get_current_ply (match)->outcome, ==, end);
    if (opponent == SF_OPPONENT_PERFECT)
      g_assert_cmpint (sf_value_for (computer, end), >=,
                       sf_value_for (computer, brute_outcome (&problem, sf_variation_empty ())));
  }
}

static void
expect_moves (SfMatch *match, guint made, guint recorded)
{
  wait_for_turn (match);
  g_assert_cmpuint (sf_match_get_variation (match)->length, ==, made);
  g_assert_cmpuint (sf_match_get_record (match)->length, ==, recorded);
}

static void
test_undo_and_redo (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 30);
  g_autoptr (SfSession) session = open_match (&problem, SF_OPPONENT_PERFECT, SF_PLAYER_ONE);
  g_autoptr (GRand) rand = start_random_test (2);
  SfMatch *match = sf_session_get_match (session);

  for (guint made = 1; made < 5; made += 2) {
    expect_moves (match, made, made);
    g_assert_cmpint (sf_match_can_undo (match), ==, made > 1);
    sf_match_play (match, (SfMove){ 0, 29 });
    sf_match_play (match, draw_move (&problem, sf_match_get_variation (match), rand));
    sf_match_play (match, draw_move (&problem, sf_match_get_variation (match), rand));
    g_assert_cmpuint (sf_match_get_variation (match)->length, ==, made + 1);
  }
  expect_moves (match, 5, 5);
  sf_match_undo (match);
  expect_moves (match, 3, 5);
  sf_match_redo (match);
  expect_moves (match, 5, 5);
  g_assert_false (sf_match_can_redo (match));

  sf_match_jump (match, 1);
  sf_match_play (match, draw_move (&problem, sf_match_get_variation (match), rand));
  expect_moves (match, 3, 3);

  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 0, 1, 0 });
  g_assert_null (sf_match_get_ply (match, 0));
  expect_moves (match, 1, 1);
}

static void
test_computer_waits_outside_play (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 9);
  g_autoptr (SfSession) session = open_match (&problem, SF_OPPONENT_PERFECT, SF_PLAYER_TWO);
  g_autoptr (GRand) rand = start_random_test (4);
  SfMatch *match = sf_session_get_match (session);

  wait_for_turn (match);
  sf_match_play (match, draw_move (&problem, sf_variation_empty (), rand));
  sf_session_set_mode (session, SF_MODE_EXPLORE);
  run_main_loop_for (GRACE_MS);
  g_assert_cmpuint (sf_match_get_variation (match)->length, ==, 1);
  sf_session_set_mode (session, SF_MODE_PLAY);
  expect_moves (match, 2, 2);
}

static void
test_review_and_retry (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "4 -2 6 1 -8 3 9 2");
  g_autoptr (SfSession) session = open_match (&problem, SF_OPPONENT_PERFECT, SF_PLAYER_TWO);
  SfMatch *match = sf_session_get_match (session);
  g_auto (SfReview) review = { 0 };

  wait_for_turn (match);
  sf_match_play (match, (SfMove){ 0, 1 });
  expect_moves (match, 2, 2);
  g_assert_false (sf_match_reveals_cost (match, 0));
  sf_match_play (match, (SfMove){ 3, 2 });
  expect_moves (match, 4, 4);
  g_assert_true (sf_match_reveals_cost (match, 0));

  review = sf_review_match (match);
  g_assert_cmpstr (review.headline.text, ==, "You lost by 21");
  g_assert_cmpstr (review.account, ==,
                   "The game turned on your 1st move. You could have won by 9.");
  g_assert_true (review.can_retry);

  sf_match_retry (match, (guint) review.decisive);
  expect_moves (match, 0, 4);
  sf_match_play (match, (SfMove){ 0, 3 });
  expect_moves (match, 2, 2);
  g_assert_true (sf_match_reveals_cost (match, 0));
  g_assert_false (sf_match_reveals_cost (match, 1));
}

static void
check_hints (SfHints *hints, SfSolution *solution, const SfVariation *variation)
{
  const SfProblem *problem = &solution->problem;
  g_autoptr (GArray) moves = list_all_moves (problem, variation);
  const SfHint *found;
  guint n_found;

  g_assert_null (sf_hints_get (hints, solution, variation, &n_found));
  sf_hints_request (hints, solution, variation, moves);
  WAIT_UNTIL ((found = sf_hints_get (hints, solution, variation, &n_found)));
  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);
    g_autoptr (SfVariation) after = sf_variation_extend (variation, move);
    const SfHint *hint = found;

    while (!sf_move_equal (hint->move, move))
      g_assert_true (++hint < found + n_found);
    g_assert_cmpint (hint->value, ==,
                     (variation->length % 2 ? -1 : 1) * brute_outcome (problem, after));
    g_assert_cmpint (hint->best, ==, brute_is_best (problem, variation, move));
  }
}

static void
test_hints (void)
{
  g_autoptr (GRand) rand = start_random_test (3);

  for (int round = 0; round < 100; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfSession) session = open_match (&problem, SF_OPPONENT_PERSON, SF_PLAYER_TWO);
    SfMatch *match = sf_session_get_match (session);
    g_autoptr (SfHints) hints = sf_hints_new ();

    while (wait_for_turn (match)) {
      check_hints (hints, sf_match_get_solution (match), sf_match_get_variation (match));
      sf_match_play (match, draw_move (&problem, sf_match_get_variation (match), rand));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/seeded", test_seeded_matches);
  add_test_for_each_game ("/match/undo-and-redo", test_undo_and_redo);
  add_test_for_each_game ("/match/computer-waits-outside-play", test_computer_waits_outside_play);
  g_test_add_func ("/match/review-and-retry", test_review_and_retry);
  g_test_add_func ("/match/hints", test_hints);
  return g_test_run ();
}
