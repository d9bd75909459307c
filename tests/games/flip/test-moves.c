#include "flip-reference.h"

#include "base/sf-error.h"
#include "game/sf-read.h"

static void
assert_cells (const SfPosition *position, const char *text)
{
  g_assert_cmpuint (position->length, ==, strlen (text));
  for (gsize i = 0; i < position->length; i++)
    g_assert_cmpint (sf_position_get_cell (position, i), ==, text[i] == '+');
  g_assert_cmphex (((guint64 *) position->cells)[position->length / 64] >> position->length % 64,
                   ==, 0);
}

static void
check_clicks (const Case *sample, const SfVariation *variation, const GArray *all)
{
  gsize length = sample->problem.position->length;
  g_autoptr (GArray) offered = g_array_new (FALSE, FALSE, sizeof (SfMove));

  for (guint32 cell = 0; cell <= length; cell++) {
    g_autoptr (GArray) moves = list_moves_at (&sample->problem, variation, cell);

    for (guint i = 0; i < moves->len; i++) {
      g_assert_true (has_move (all, g_array_index (moves, SfMove, i)));
      g_assert_true (
          sf_span_covers (FLIP->logic->get_span (g_array_index (moves, SfMove, i)), cell, length));
    }
    g_array_append_vals (offered, moves->data, moves->len);
    for (SfMove move = { cell, 0 }; move.width < 7; move.width++)
      g_assert_cmpint (sf_problem_is_legal_move (&sample->problem, variation, move), ==,
                       has_move (all, move));
  }
  for (guint i = 0; i < all->len; i++)
    g_assert_true (has_move (offered, g_array_index (all, SfMove, i)));
}

static void
check_moves (const Case *sample, GRand *rand)
{
  g_autoptr (SfVariation) variation = case_draw_variation (sample, rand);
  g_autofree char *text = case_play (sample, variation);
  g_autoptr (GArray) all = case_list_moves (sample, text);
  g_autoptr (SfPosition) after = sf_problem_get_position_after (&sample->problem, variation);
  SfStatus status;

  for (int round = 0; round < 6; round++) {
    gsize skip = round == 0 ? 0 : g_rand_int_range (rand, 0, (int) all->len + 2);
    gsize max = round == 0 ? G_MAXSIZE : 7;
    g_autoptr (GArray) page = sf_problem_list_moves (&sample->problem, variation, skip, max);

    assert_page ((SfMove *) page->data, page->len, all, skip, max);
  }

  assert_cells (after, text);
  status = sf_problem_get_status (&sample->problem, variation);
  g_assert_cmpuint (status.n_moves, ==, all->len);
  if (after->length <= 14)
    g_assert_cmpstr (status.thumbnail.caption, ==, text);
  check_clicks (sample, variation, all);
}

static void
test_moves (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int i = 0; i < 500; i++) {
    g_autoptr (Case) sample = case_new_random (rand, i % 4 == 0 ? 200 : 12);

    check_moves (sample, rand);
  }
}

static void
test_wide_moves (void)
{
  g_autoptr (GRand) rand = start_random_test (2);
  const char *const widths[] = { "63", "64", "65", "30,130" };

  for (guint i = 0; i < 40; i++) {
    g_autofree char *text = draw_string (rand, g_rand_int_range (rand, 60, 400), 0.99);
    g_autoptr (Case) sample = case_new (text, widths[i % 4], i % 8 >= 4, FALSE);

    check_moves (sample, rand);
  }
}

static guint64
get_identity (const Case *sample, const char *moves)
{
  g_autoptr (SfVariation) variation = sf_variation_parse (moves);
  SfStatus status;

  status = sf_problem_get_status (&sample->problem, variation);
  return status.key;
}

static void
test_identity (void)
{
  g_autoptr (Case) sample = case_new ("++++++", "1,2", TRUE, FALSE);

  g_assert_cmpuint (get_identity (sample, "0+2 3+1"), ==, get_identity (sample, "3+1 1+1 0+1"));
  g_assert_cmpuint (get_identity (sample, "5+2"), ==, get_identity (sample, "0+1 5+1"));
  g_assert_cmpuint (get_identity (sample, "0+2"), !=, get_identity (sample, "1+2"));
  g_assert_cmpuint (get_identity (sample, "0+2 2+2 4+2"), !=, get_identity (sample, "start"));
}

static void
test_splice_and_format (void)
{
  g_autoptr (GRand) rand = start_random_test (3);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SfPosition) position = sf_position_new (&sf_flip_game, NULL, 0, NULL);

  for (int round = 0; round < 300; round++) {
    g_autofree char *written = sf_position_format (position);
    g_autoptr (SfPosition) read =
        sf_read_text (&sf_flip_game, written, strlen (written), NULL, NULL, NULL, NULL);
    g_autofree char *added = draw_string (rand, g_rand_int_range (rand, 0, 100), round % 3 / 2.0);
    int at = g_rand_int_range (rand, 0, (int) text->len + 1);
    int n_removed = g_rand_int_range (rand, 0, (int) text->len - at + 1);
    gint64 cells[100];

    assert_cells (read, text->str);
    for (gsize i = 0; added[i]; i++)
      cells[i] = added[i] == '+';
    sf_position_unref (position);
    position = sf_position_splice (read, at, n_removed, cells, strlen (added), NULL);
    g_string_insert (g_string_erase (text, at, n_removed), at, added);
    assert_cells (position, text->str);
  }
}

static void
test_longest_string (void)
{
  g_autoptr (Case) sample = case_new_run (SF_FLIP_MAX_LENGTH, "2", FALSE, FALSE);
  g_autofree char *text = sf_position_format (sample->problem.position);
  g_autoptr (GArray) last =
      sf_problem_list_moves (&sample->problem, sf_variation_empty (), SF_FLIP_MAX_LENGTH - 2, 5);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (text, ==, "+{200000000}");
  g_assert_cmpuint (last->len, ==, 1);
  g_assert_cmpuint (g_array_index (last, SfMove, 0).at, ==, SF_FLIP_MAX_LENGTH - 2);
  g_assert_null (sf_position_splice (sample->problem.position, 0, 0, &(gint64){ 1 }, 1, &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
}

static void
test_words (void)
{
  g_autoptr (Case) plain = case_new ("++++", "2", FALSE, FALSE);
  g_autoptr (Case) ring = case_new ("++++", "1,3,4", TRUE, TRUE);
  g_autofree char *brief = sf_rules_describe (plain->problem.rules, SF_WORDS_BRIEF);
  g_autofree char *full = sf_rules_describe (ring->problem.rules, SF_WORDS_FULL);
  g_autofree char *wrapped =
      sf_problem_name_move (&ring->problem, sf_variation_empty (), (SfMove){ 3, 3 }, SF_WORDS_FULL);
  g_autoptr (GVariant) fields =
      g_variant_ref_sink (FLIP->notation->export_move (NULL, (SfMove){ 1, 2 }));
  g_autofree char *printed = g_variant_print (fields, FALSE);

  g_assert_cmpstr (brief, ==, "Flip 2 in a row");
  g_assert_cmpstr (full, ==,
                   "Flip 1, 3 or 4 neighbouring pluses into minuses, in turn. "
                   "The last symbol is next to the first. Whoever cannot move wins.");
  g_assert_cmpstr (wrapped, ==, "flip cells 3–1");
  g_assert_cmpstr (printed, ==, "{'at': <int64 1>, 'width': <int64 2>}");
  g_assert_true (sf_rules_find_preset (plain->problem.rules) == &sf_flip_game.presets[0]);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flip/moves/random", test_moves);
  g_test_add_func ("/flip/moves/wide", test_wide_moves);
  g_test_add_func ("/flip/moves/identity", test_identity);
  g_test_add_func ("/flip/moves/splice-and-format", test_splice_and_format);
  g_test_add_func ("/flip/moves/longest-string", test_longest_string);
  g_test_add_func ("/flip/moves/words", test_words);
  return g_test_run ();
}
