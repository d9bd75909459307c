/* The quick way of reading against the careful one, and cancellation. */

#include "game/sf-read.h"
#include "games/flip/sf-flip.h"
#include "games/stones/sf-stones.h"
#include "input/reading.h"
#include "input/sf-decode.h"
#include "input/sf-numbers.h"
#include "input/sf-signs.h"

#define N_ROUNDS 3000
#define SEVERAL_CHUNKS 150000

typedef struct {
  const SfGame *game;
  const char *head; /* "#" for a count line */
  const char *between;
  const char *tail;
} Shape;

static const Shape shapes[] = {
  { &sf_stones_game, "", " ", "" },     { &sf_stones_game, "\uFEFF", "\r\n", "\r\n" },
  { &sf_stones_game, "#", " ", " \n" }, { &sf_stones_game, "#", "\n", "" },
  { &sf_stones_game, "[", ", ", "]" },  { &sf_stones_game, " [\n", ",\n  ", "\n]\n" },
  { &sf_stones_game, "", ",", "," },    { &sf_stones_game, "\n", "\t", "\n7 8" },
  { &sf_flip_game, "", "", "\n" },      { &sf_flip_game, "\"", "", "\"" },
  { &sf_flip_game, "\n", " ", "" },
};

static GString *
write_plain (GRand *random, const Shape *shape, int length)
{
  GString *text = g_string_new (NULL);
  int shortest_shift = g_rand_boolean (random) ? 54 : 18;

  if (g_str_equal (shape->head, "#"))
    g_string_printf (text, "%d\n", length);
  else
    g_string_assign (text, shape->head);
  for (int i = 0; i < length; i++) {
    gint64 value = (gint64) ((guint64) g_rand_int (random) << 32 | g_rand_int (random));

    g_string_append (text, i > 0 ? shape->between : "");
    if (shape->game == &sf_flip_game)
      g_string_append_c (text, value % 4 ? '+' : '-');
    else
      g_string_append_printf (text, "%" G_GINT64_FORMAT,
                              value /
                                  ((gint64) 1 << g_rand_int_range (random, shortest_shift, 63)));
  }
  return g_string_append (text, shape->tail);
}

/* Returns whether the quick way took the text. */
static gboolean
compare_ways (const SfGame *game, const GString *text, SfCountLine count_line)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text->str, text->len, NULL);
  g_autoptr (SfChunks) chunks = sf_chunks_new (stream, NULL, NULL);
  g_auto (Reading) quick = { NULL };
  g_auto (Reading) careful = { NULL };
  SfText source = { .reader = game->reader,
                    .options.count_line = count_line,
                    .report = &quick.report };
  g_autoptr (GString) marked = NULL;
  SfSequence cells;

  if (game->reader->kind == SF_READ_SIGNS
          ? !sf_signs_read_plain (&source, chunks, &cells, NULL)
          : !sf_plain_numbers_read (&source, chunks, &cells, NULL)) {
    g_autoptr (GBytes) all = sf_chunks_read_all (chunks, NULL);

    g_assert_cmpmem (g_bytes_get_data (all, NULL), g_bytes_get_size (all), text->str, text->len);
    g_assert_null (quick.report.note);
    return FALSE;
  }

  /* A character that cannot be seen changes nothing, but only the careful way knows it. */
  marked = g_string_append (g_string_new_len (text->str, (gssize) text->len), "\u200B");
  careful = read_text (game, marked->str, marked->len, &source.options);
  quick.position = sf_position_new_take (game, cells.length, cells.data, cells.n_bytes);
  assert_same_reading (&careful, &quick);
  return TRUE;
}

static void
test_common_shapes_are_quick (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (GString) text = write_plain (random, &shapes[i], SEVERAL_CHUNKS);

    g_assert_true (compare_ways (shapes[i].game, text, SF_COUNT_LINE_GUESS));
  }
}

static void
test_ways_agree (void)
{
  static const char stray[] = "0019--,, \t\n\r[]\"+.;";
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n_quick = 0;

  for (int i = 0; i < N_ROUNDS * (int) G_N_ELEMENTS (shapes); i++) {
    const Shape *shape = &shapes[i % G_N_ELEMENTS (shapes)];
    g_autoptr (GString) text =
        write_plain (random, shape, g_rand_int_range (random, 0, i % 2 ? 5 : 90));

    /* Spaces in front move everything across the borders of the blocks. */
    for (int n = g_rand_int_range (random, 0, SF_BLOCK_SIZE); n > 0 && *text->str != '\xEF'; n--)
      g_string_prepend_c (text, ' ');
    for (int n = g_rand_int_range (random, 0, 3); n > 0; n--)
      g_string_insert_c (text, g_rand_int_range (random, 0, (int) text->len + 1),
                         stray[g_rand_int_range (random, 0, sizeof stray - 1)]);
    n_quick += compare_ways (shape->game, text, g_rand_int_range (random, 0, 6) % 4 % 3);
  }
  g_assert_cmpint (n_quick, >, N_ROUNDS);
}

static void
test_number_across_chunks (void)
{
  for (int n_spaces = 65536 - 24; n_spaces <= 65536; n_spaces++) {
    g_autoptr (GString) text = g_string_new (NULL);

    g_string_printf (text, "%*s-12345678901234567 89", n_spaces, "");
    g_assert_true (compare_ways (&sf_stones_game, text, SF_COUNT_LINE_GUESS));
  }
}

static void
test_block_masks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < N_ROUNDS; round++) {
    char low = (char) g_rand_int_range (random, 1, 118);
    char high = (char) (low + (round % 2 ? 0 : 10));
    char block[SF_BLOCK_SIZE];
    guint64 expected = 0;

    for (int i = 0; i < SF_BLOCK_SIZE; i++) {
      int byte = g_rand_int_range (random, 0, 256);

      block[i] = (char) byte;
      expected |= (guint64) (byte >= low && byte <= high) << i;
    }
    g_assert_cmphex (sf_block_match_range (block, low, high), ==, expected);
    g_assert_cmphex (sf_block_match_range_portable (block, low, high), ==, expected);
  }
}

static void
test_shrinking_file (void)
{
  g_autoptr (GFileIOStream) both = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &both, NULL);
  GSeekable *seekable = G_SEEKABLE (both);
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, NULL, NULL));
  g_autoptr (SfChunks) chunks = NULL;
  g_autoptr (GError) error = NULL;
  char *blocks;

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (g_seekable_truncate (seekable, SEVERAL_CHUNKS, NULL, NULL));
  chunks = sf_chunks_new (stream, NULL, NULL);
  g_assert_cmpint (sf_chunks_next (chunks, &blocks), >, 0);
  g_assert_true (g_seekable_truncate (seekable, SEVERAL_CHUNKS - 1, NULL, NULL));
  while (sf_chunks_next (chunks, &blocks) > 0)
    continue;

  g_assert_cmpint (sf_chunks_next (chunks, &blocks), ==, -1);
  g_assert_null (sf_chunks_read_all (chunks, &error));
  assert_contains (error->message, "shorter");
}

static void
test_cancelled (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (GString) text = write_plain (random, &shapes[i], i % 2 ? 5 : 5000);
    g_autoptr (GError) error = NULL;

    g_assert_null (
        sf_read_text (shapes[i].game, text->str, text->len, NULL, NULL, cancellable, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

/* Long text is checked in pieces, whose ends fall inside these characters. */
static void
test_character_across_pieces (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) decoded = NULL;
  g_autoptr (GError) error = NULL;

  while (text->len < 3000000)
    g_string_append (text, "€");
  bytes = g_bytes_new_static (text->str, text->len);
  decoded = sf_decode_text (bytes, SF_DECODE_STRICT, NULL, NULL);
  g_assert_true (decoded == bytes);

  text->str[text->len - 1] = 'x';
  g_assert_null (sf_decode_text (bytes, SF_DECODE_STRICT, NULL, &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_INPUT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streams/common-shapes-are-quick", test_common_shapes_are_quick);
  g_test_add_func ("/streams/ways-agree", test_ways_agree);
  g_test_add_func ("/streams/number-across-chunks", test_number_across_chunks);
  g_test_add_func ("/streams/character-across-pieces", test_character_across_pieces);
  g_test_add_func ("/streams/block-masks", test_block_masks);
  g_test_add_func ("/streams/shrinking-file", test_shrinking_file);
  g_test_add_func ("/streams/cancelled", test_cancelled);
  return g_test_run ();
}
