#include "scene/sf-nim-sum-figure.h"
#include "waiting.h"

static SfNimSum
find_sum (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (SfSolution) solution = solve_for_views (problem);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  SfNimSum sum;

  g_assert_true (sf_nim_sum_find (solution, variation, budget, &sum, NULL));
  return sum;
}

static void
check_sum (const SfProblem *problem, const SfVariation *variation)
{
  SfNimSum sum = find_sum (problem, variation);
  g_autoptr (GArray) moves = list_all_moves (problem, variation);
  gboolean wins = (brute_outcome (problem, variation) > 0) == (sum.mover == SF_PLAYER_ONE);

  g_assert_cmpuint (sf_nim_sum_get_others (&sum), ==, 0);
  g_assert_cmpint (sum.total != sum.goal, ==, wins);
  g_assert_cmpint (sf_nim_sum_has_move (&sum), ==, wins && moves->len > 0);
  if (sf_nim_sum_has_move (&sum)) {
    g_autoptr (SfVariation) after = sf_variation_extend (variation, sum.move);

    g_assert_true (brute_is_best (problem, variation, sum.move));
    g_assert_cmpuint (sum.total ^ sum.terms[sum.moved].value ^ sum.part_values[0] ^
                          sum.part_values[1],
                      ==, sum.goal);
    g_assert_cmpuint (find_sum (problem, after).total, ==, sum.goal);
  }
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int n_checked = 0; n_checked < 300;) {
    g_auto (SfProblem) problem = draw_problem (rand);
    SfMove move = draw_move (&problem, sf_variation_empty (), rand);
    g_autoptr (SfVariation) after = sf_variation_extend (sf_variation_empty (), move);

    if (!sf_solver_has_nim_sum (problem.rules->game->default_solver (problem.rules)))
      continue;
    check_sum (&problem, sf_variation_empty ());
    if (!sf_move_is_none (move))
      check_sum (&problem, after);
    n_checked++;
  }
}

/* The heap of the winning move has a row however far down it is, and the others still add up. */
static void
test_many_heaps (void)
{
  g_auto (SfProblem) problem = parse_problem (
      HEAPS, "1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 5 1000000000000000000");
  SfNimSum sum = find_sum (&problem, sf_variation_empty ());

  for (guint n_rows = 2; n_rows < 30; n_rows++) {
    SfNimSum few = sf_nim_sum_abridge (&sum, n_rows);
    guint64 rest = sf_nim_sum_get_others (&few);

    g_assert_true (few.has_others);
    g_assert_cmpuint (few.n_terms, ==, MIN (n_rows - 1, SF_MAX_NIM_TERMS));
    g_assert_cmpuint (few.terms[few.moved].size, ==, 1000000000000000000);
    for (guint i = 0; i < few.moved; i++)
      rest ^= few.terms[i].value;
    g_assert_cmpuint (rest, ==, 5);
  }
}

static char *
list_texts (const SfNimSum *sum, gboolean hide_answers)
{
  SfNimSumFigure figure = { .hide_answers = hide_answers };
  g_autoptr (SfScene) scene = NULL;
  GString *texts = g_string_new (NULL);

  sf_nim_sum_figure_fit (&figure, sum, (SfSize){ 0 }, 1);
  scene = sf_scene_new ((SfRect){ 0, 0, figure.size.width, figure.size.height });
  sf_nim_sum_figure_draw (&figure, scene);
  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->kind == SF_SHAPE_TEXT)
      g_string_append_printf (texts, "%s ", shape->text);
  }
  return g_string_free (texts, FALSE);
}

/* The digits of a row are drawn from the right. */
static void
test_figure (void)
{
  g_auto (SfProblem) problem = parse_problem (FLIP, "++++++-++++");
  SfNimSum sum = find_sum (&problem, sf_variation_empty ());
  g_autofree char *shown = list_texts (&sum, FALSE);
  g_autofree char *hidden = list_texts (&sum, TRUE);

  g_assert_cmpstr (shown, ==,
                   "run value 1 2 xor 1 1 odd 0 even Now 6 3 1 1 4 2 0 1 "
                   "run value 1 2 xor 0 0 even 0 even After the winning move 4 2 0 1 4 2 0 1 ");
  g_assert_cmpstr (hidden, ==, "run value 1 2 xor ? ? ? 6 ? ? ? 4 ? ? ? ");
}

static void
test_hidden_winning_heap (void)
{
  g_auto (SfProblem) problem =
      parse_problem (HEAPS, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 99");
  SfNimSum sum = find_sum (&problem, sf_variation_empty ());
  g_autofree char *shown = list_texts (&sum, FALSE);
  g_autofree char *hidden = list_texts (&sum, TRUE);

  g_assert_nonnull (strstr (shown, "99"));
  g_assert_null (strstr (hidden, "99"));
}

static SfSession *
open_nim (void)
{
  g_autoptr (SfPosition) position = parse_position (HEAPS, "3 5 7");
  SfSession *session = sf_session_new ();

  sf_session_set_game (session, HEAPS);
  sf_editor_set_position (sf_session_get_current_editor (session), position);
  return session;
}

static const SfNimSum *
wait_for_sum (SfNimSumModel *model)
{
  WAIT_UNTIL (sf_nim_sum_model_get_sum (model));
  return sf_nim_sum_model_get_sum (model);
}

static void
test_follows_the_selection (void)
{
  g_autoptr (SfSession) session = open_nim ();
  SfNimSumModel *model = sf_session_get_nim_sum_model (session);

  g_assert_cmpuint (wait_for_sum (model)->total, ==, 1);
  sf_nim_sum_model_follow_move (model);
  g_assert_null (sf_nim_sum_model_get_sum (model));
  g_assert_cmpuint (wait_for_sum (model)->total, ==, 0);
  g_assert_cmpint (wait_for_sum (model)->mover, ==, SF_PLAYER_TWO);

  sf_editor_splice (sf_session_get_current_editor (session), (SfSplice){ 2, 1, 1, 15 });
  g_assert_null (sf_nim_sum_model_get_sum (model));
  g_assert_cmpuint (wait_for_sum (model)->total, ==, 2 ^ 5 ^ 15);
}

static void
test_choice (void)
{
  g_autoptr (SfSession) session = open_nim ();
  SfNimSumModel *model = sf_session_get_nim_sum_model (session);
  g_autoptr (SfSlide) slide = sf_session_capture (session);

  g_assert_true (slide->nim_sum);
  sf_session_set_solver (session, &sf_heaps_memo);
  g_assert_false (sf_nim_sum_model_is_offered (model));
  sf_session_set_solver (session, NULL);
  sf_nim_sum_model_set_chosen (model, FALSE);

  sf_session_set_game (session, FLIP);
  g_assert_false (sf_nim_sum_model_get_chosen (model));
  sf_nim_sum_model_set_chosen (model, TRUE);
  sf_session_set_game (session, HEAPS);
  g_assert_false (sf_nim_sum_model_get_chosen (model));

  sf_session_restore (session, slide);
  g_assert_true (sf_nim_sum_model_get_chosen (model));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nim-sum/against-brute-force", test_against_brute_force);
  g_test_add_func ("/nim-sum/many-heaps", test_many_heaps);
  g_test_add_func ("/nim-sum/figure", test_figure);
  g_test_add_func ("/nim-sum/hidden-winning-heap", test_hidden_winning_heap);
  g_test_add_func ("/nim-sum/follows-the-selection", test_follows_the_selection);
  g_test_add_func ("/nim-sum/choice", test_choice);
  return g_test_run ();
}
