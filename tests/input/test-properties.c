/* A known position is written in a random shape and read back, whole or with one cell spoiled. */

#include "games/flip/sf-flip.h"
#include "games/stones/sf-stones.h"
#include "input/reading.h"

#define N_ROUNDS 4000
#define MOST_CELLS 40
#define PICK(array) ((array)[g_rand_int_range (generator, 0, G_N_ELEMENTS (array))])

typedef struct {
  const char *head;
  const char *between;
  const char *tail;
} Shape;

typedef struct {
  const SfGame *game;
  const Shape *shapes;
  gsize n_shapes;
  gint64 (*write_cell) (GString *text);
  const char *faults[8];
} Writer;

static GRand *generator;

static const Shape stone_shapes[] = {
  { "", " ", "" },
  { "", ";", ";\n" },
  { "", "\t", "\n" },
  { "\n", "\n\n", "\n" },
  { "[", " ,", ",]" },
  { "{\n  ", ", // and\n  ", "\n};" },
  { "Input: row = [", ", ", "]\nOutput: 4\nExplanation: 1 + 3" },
  { "```c\nlong row[] = { ", ",\n", " };\n```\n" },
  { "[\"", "\", \"", "\"]" },
  { "Quiz 4\n\nvalue\n", "\n", "\n" },
  { "i,stone,dp\n0,", ",\n1,", ",-3\n2,,0\n" },
  { "who\tValue\n\"A\tB\"\t", "\nC\t", "" },
};

static const Shape flip_shapes[] = {
  { "", "", "" },      { "", " ", "\n" },      { "\"", "", "\"" },
  { "[", ",\n", "]" }, { "# +-\n", "\n", "" }, { "Input: s = `", "", "`\nOutput: -" },
};

static gint64
write_stone (GString *text)
{
  static const char *const minuses[] = { "-", "-", "−", "–", "\\-", "－" };
  static const char *const pluses[] = { "", "", "", "+" };
  static const char *const endings[] = { "", "", "", ".0", ".00", "e0", "\u200B", "E+00" };
  static const gint64 scales[] = { 1, 1, 1, 1000, 100000000001 };
  gint64 value = g_rand_int_range (generator, -999, 1000) * PICK (scales);

  g_string_append_printf (text, "%s%" G_GINT64_FORMAT "%s",
                          value < 0 ? PICK (minuses) : PICK (pluses), ABS (value), PICK (endings));
  return value;
}

static gint64
write_sign (GString *text)
{
  static const char *const signs[] = { "+", "-", "＋", "−", "+{1}", "\\-", "\u2060+", "-+{0}" };
  int index = g_rand_int_range (generator, 0, G_N_ELEMENTS (signs));

  g_string_append (text, signs[index]);
  return index % 2 == 0;
}

static const Writer writers[] = {
  { &sf_stones_game,
    stone_shapes,
    G_N_ELEMENTS (stone_shapes),
    write_stone,
    { "2.5", "7-", "NaN", "seven", "1e-3", "#REF!", "4ß", "−" } },
  { &sf_flip_game,
    flip_shapes,
    G_N_ELEMENTS (flip_shapes),
    write_sign,
    { "0", "x", "*", "±", "=", "~", "—", "😀" } },
};

static GBytes *
encode (const char *text)
{
  static const char *const charsets[] = { "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE" };
  gsize size;
  char *bytes = g_convert (text, -1, g_str_has_prefix (text, "\uFEFF") ? PICK (charsets) : "UTF-8",
                           "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (bytes, size);
}

static void
append_with_line_end (GString *text, const char *part, const char *line_end)
{
  g_autoptr (GString) copy = g_string_new (part);

  g_string_replace (copy, "\n", line_end, 0);
  g_string_append (text, copy->str);
}

static void
run_round (const Writer *writer, const char *fault)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  const Shape *shape = &writer->shapes[g_rand_int_range (generator, 0, (int) writer->n_shapes)];
  const char *line_end = PICK (line_ends);
  g_autoptr (GString) text = g_string_new (g_rand_boolean (generator) ? "\uFEFF" : "");
  int length = g_rand_int_range (generator, 2, MOST_CELLS);
  int spoiled = fault ? g_rand_int_range (generator, 1, length) : -1;
  g_auto (Reading) reading = { NULL };
  g_autoptr (GBytes) bytes = NULL;
  gint64 cells[MOST_CELLS];
  gsize place = 0;

  for (int i = 0; i < length; i++) {
    append_with_line_end (text, i == 0 ? shape->head : shape->between, line_end);
    if (i == spoiled) {
      place = g_utf8_strlen (text->str, -1);
      g_string_append (text, fault);
    } else {
      cells[i] = writer->write_cell (text);
    }
  }
  append_with_line_end (text, shape->tail, line_end);
  bytes = encode (text->str);
  reading =
      read_stream (writer->game, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  if (fault) {
    g_assert_error (reading.error, SF_ERROR, SF_ERROR_INPUT);
    assert_contains (reading.error->message, fault);
    g_assert_cmpuint (reading.report.error_start, <=, place);
    g_assert_cmpuint (reading.report.error_start + 1, >=, place);
    g_assert_cmpuint (reading.report.error_end, >=, place + g_utf8_strlen (fault, -1));
  } else {
    g_autoptr (SfPosition) expected = sf_position_new (writer->game, cells, length, NULL);

    g_assert_no_error (reading.error);
    g_assert_true (sf_position_equal (reading.position, expected));
  }
}

static void
test_shapes (gconstpointer data)
{
  const Writer *writer = data;

  generator = g_rand_new_with_seed (1);
  for (int i = 0; i < N_ROUNDS; i++)
    run_round (writer, i % 2 ? PICK (writer->faults) : NULL);
  g_rand_free (generator);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/properties/stones", &writers[0], test_shapes);
  g_test_add_data_func ("/properties/flip", &writers[1], test_shapes);
  return g_test_run ();
}
