#include "games/flip/sf-flip.h"
#include "games/stones/sf-stones.h"
#include "input/reading.h"
#include "input/sf-reader.h"

typedef struct {
  const char *text;
  const char *cells;
  const char *note; /* part of it, or NULL for no note */
  SfReadOptions options;
} Accepted;

/* ⟦ and ⟧ mark what the editor is to underline, and are no part of the text. */
typedef struct {
  const char *text;
  const char *message;
  SfReadOptions options;
} Refused;

static const Accepted accepted_stones[] = {
  { "  8\t-5 ; 0,\n\n6;", "8 -5 0 6", "one row" },
  { "8,5", "8 5" },
  { "8,5, 6", "8 5 6" },
  { "8,5,6 4", "8 5 6 4" },
  { "8,5 6,4,1", "8 5 6 4 1", "“8,5” was read as separate" },
  { "``", "" },
  { "8,5,,,", "8 5" },
  { "08 05 -0", "8 5 0" },
  { "{ }", "" },
  { "\"\"", "" },
  { "(8,)", "8" },
  { "[100,200,300]", "100 200 300" },
  { "100,200,300", "100 200 300", "separate values" },
  { "\"8 5\"", "8 5" },
  { "'8,5'", "8 5" },
  { "```8 5```", "8 5" },
  { "‘8’, “-5”, \"12,000\"", "8 -5 12000" },
  { "80e-1 .5E1 6. 0e999999999999 1_000 2'000", "8 5 6 0 1000 2000" },
  { "9007199254740993.0", "9007199254740993" },
  { "8.000 5.000", "8 5", "“8.000” was read as 8" },
  { "8\u200B5\u00A0\u2212６\u2028\\-4", "85 -6 -4", "one row" },
  { "\\[8, 5\\]", "8 5" },
  { "【８、５】", "8 5" },
  { "[\n\t8, // first\n\t\t5  # second\n]", "8 5" },
  { "# caf\xE9\n8 5", "8 5" },
  { "std::vector<long> row{8, 5};", "8 5", "Only" },
  { "int[] a = new int[] {8, 5};", "8 5", "Only" },
  { "a := []int{8, 5}", "8 5", "Only" },
  { "let a = vec![8, 5];", "8 5", "Only" },
  { "a <- c(8, 5)", "8 5", "Only" },
  { "np.array([ 8,  5])", "8 5", "Only" },
  { "{\n  \"stones\": [8, 5]\n}", "8 5", "Only" },
  { "Example 2:\n**Input:** `piles = [8,5]`\n**Output:** 3", "8 5", "Only" },
  { "Input: n = 2, a[] = {8, 5} Output: 8", "8 5", "Only “{8, 5}” was read" },
  { "Input: [8]\nOutput: 8\n\nInput: [5]\nOutput: 5", "8", "Only “[8]” was read" },
  { "Sample Input 1\n2\n8 5\nSample Output 1\n13", "8 5", "number of stones" },

  { "check (best ({8, 5}), 3, 4);", "8 5", "Only “{8, 5}” was read" },
  { "def test(a, b, c):\n    self.assertEqual(f([8, 5, 6]), 7)\n", "8 5 6", "Only" },
  { "assert f([8, 5]) is not None\n13\n", "8 5", "Only" },
  { "long a[2] = {\n8,\n5\n};", "8 5", "Only" },
  { "int a [1] = {8}; // [6, 4]", "8", "Only" },
  { "assert f([]) == 0", "", "Only" },
  { "n = 0, a = {}", "", "Only" },
  { "/** 8, 5 */", "8 5" },
  { "std::vector<int> row{};\n", "", "Only" },
  { "row = 8", "8", "Only" },
  { "| row | wanted |\n|---|---|\n| [8, 5] | 13 |", "8 5", "Only" },
  { "| 8 5 6 | 19 |", "8 5 6", "Only" },
  { "8 5 6 -> 19", "8 5 6", "Only “8 5 6”" },
  { "Eingabe: 8 5 6, Ausgabe: 19", "8 5 6", "Only" },
  { "Ввод:\n3\n8 5 6\nВывод:\n19", "8 5 6", "number of stones" },
  { "// 入力: [8, 5]\n// 出力: 13", "8 5", "Only" },
  { "Ada's row is [8, 5], isn't it?", "8 5", "Only" },
  { "```\n8 5\n```\ngives\n```\n13\n```", "8 5", "Only" },
  { "Input: [8, 5]\nOutput: 3\nExplanation: [5] is left.", "8 5", "Only" },

  { "2 8 5", "8 5", NULL, { .count_line = SF_COUNT_LINE_SKIP } },
  { "2\n8,5", "8 5", "number of stones" },
  { "4\n8 5\n6 4", "8 5 6 4", "number of stones" },
  { "1\n3\n8 5 6", "8 5 6", "first two lines" },
  { "2\n8\n5", "2 8 5", "could be" },
  { "[2,\n8, 5]", "2 8 5" },
  { "4\n8 5", "4 8 5", "one row" },
  { "0", "", NULL, { .count_line = SF_COUNT_LINE_SKIP } },
  { "2\n8 5\n6 4", "2 8 5 6 4", "one row", { .count_line = SF_COUNT_LINE_KEEP } },

  { "Stone\n2\n8\n5", "2 8 5" },
  { "points\n8\n5", "8 5", "“points”" },
  { "Round 2\n8 5 6", "8 5 6", "“Round 2”" },
  { "Saved: 2031-05-04\nvalue\n8\n5", "8 5", "“value”" },
  { "Marks (saved 2031-05-04)\n\nvalue\n8\n5", "8 5", "“value”" },
  { "Marks,,\n,,\nwho,points,why\nAda,8,\"a, b\nc\"\n,,\nBen,5,", "8 5", "“points”" },
  { "Marks\n\"\"\nvalue\n8\n5", "8 5", "“value”" },
  { "Marks\n\"\"\npoints\n8\n5", "8 5", "“points”" },
  { "tag,value\n---\n#red,8\n# old,7\nOutput: low,5", "8 5", "“value”" },
  { "who,n,value\n甲，乙,1,8\n丙、丁,2,5", "8 5", "“value”" },
  { "who,value\n“A,8\n\"B”, C\",5", "8 5", "“value”" },
  { "who；value\nA；“8”\nB；5", "8 5", "“value”" },
  { "who;points\nAda (1, 2);8\nJos\xE9;5", "8 5", "“points”" },
  { "Marks (1, 2)\n8\n5", "8 5", "“Marks (1, 2)”" },
  { "who,value\nA\u2028B,8\nC,5", "8 5", "“value”" },
  { "# Title\n\n[1, 2]\n\n| i | stone |\n|---|---|\n| 0 | 8 |", "8", "“stone”" },
  { "sep=;\n8;5", "8 5" },
  { "#,value\n#1,8\n#2,5", "8 5", "“value”" },
  { "i,stone,take 1,dp\n0,-8,-13,-3\n1,5,,5\n2,,,0\n", "-8 5", "“stone”" },
  { "i,stone,dp\n0,,0\n", "", "“stone”" },
  { "value\tstone\n1\t8\n\t5", "8 5", "“stone”" },
  { "n;value\n1;8,00\n2;1 200\n3;1.200,0", "8 1200 1200", "“value”" },
  { "| i | value |\n|--:|:--|\n| 0 | 8 |\n| 1 | 5 |", "8 5", "“value”" },
  { "i   stone\n0       8\n1      -5", "8 -5", "“stone”" },
  { "id  stone\n#1  8\nb  5\nc  6", "8 5 6", "“stone”" },
  { "id  stone\n#1  8\n#2  5\n#3  6", "8 5 6", "“stone”" },
  { "note,stone\n(see,8\nabove,5", "8 5", "“stone”" },
  { "Case #1: 8\n5\n6", "8 5 6", "Only" },
  { "who,points\nAda,8\nBen,5\nTotal,13", "8 5", "“Total,13” was skipped" },
  { "a,Größe\n1,8\n2,5", "8 5", NULL, { .column = "GRÖSSE" } },
  { "a,a\n1,8\n2,5", "8 5", NULL, { .column = "2" } },
  { "who,2030,2031\nAda,1,8", "8", NULL, { .column = "2031" } },
};

static const Refused refused_stones[] = {
  { "8, 5, ⟦-⟧", "Column 7: “-” needs a number right after it." },
  { "⟦[⟧8,", "Column 1: This “[” is not closed. Add “]” at the end." },
  { "a = ⟦\"⟧", "not closed" },
  { "⟦[1]⟧ 8 5 6", "not a number" },
  { "⟦[1]⟧ -8", "not a number" },
  { "[8, 5⟦)⟧", "does not match" },
  { "8 ⟦5]⟧", "not a number" },
  { "[8] ⟦[5]⟧", "one position at a time" },
  { "a = [8]\nb = ⟦[5]⟧", "Line 2, column 5: “[8]” and “[5]”" },
  { "[[8], ⟦[5]⟧]", "one position at a time" },
  { "⟦a =⟧", "no values" },
  { "8 5 ⟦[6, 4]⟧", "one position at a time" },
  { "f([8, 5])\nf(⟦[6, 4]⟧)\n", "one position at a time" },
  { "n = 2, a = [8, ⟦x⟧]", "not a number" },
  { "int a[2] = {⟦x⟧, y};", "not a number" },
  { "assert f(⟦row⟧) == 8", "not a number" },
  { "Ada: 8\n⟦Ben:⟧ 5", "not a number" },
  { "s = \"⟦++++⟧\"\nwanted = 1", "not a number" },
  { "\uFEFF−８ ⟦fünf⟧\r\n6", "Line 1, column 4: “fünf” is not a number." },
  { "8\r\n\r5\n ⟦0x1F⟧", "Line 4, column 2" },
  { "⟦x⟧ 8 5", "not a number" },
  { "⟦8x⟧\n5", "not a number" },
  { "⟦NaN⟧\n5", "not a number" },
  { "8\n⟦#N/A⟧\n5", "not a number" },
  { "8 ⟦...⟧ 5", "not a number" },
  { "⟦8-5⟧", "not a number" },
  { "⟦--8⟧", "not a number" },
  { "8 ⟦5\x1B⟧", "“5U+001B”" },
  { "8 ⟦\x96"
    "5⟧",
    "not UTF-8" },
  { "⟦1e-1⟧", "not a whole number" },
  { "⟦8.0000000000000000001⟧", "not a whole number" },
  { "⟦8−⟧", "ends in a minus" },
  { "⟦(8)⟧", "negative" },
  { "⟦(8)⟧\n5", "negative" },
  { "⟦,⟧8", "missing" },
  { "8, ⟦;⟧5", "missing" },
  { "8\t⟦\t⟧5", "missing" },
  { "⟦8,5⟧ 6", "one number or several" },
  { "⟦8,5⟧\n6,5", "one number or several" },
  { "6\n⟦-8,500⟧\n4", "one number or several" },
  { "[⟦8,500⟧, 6]", "one number or several" },
  { "⟦8,000⟧", "without commas" },
  { "6 ⟦8 050⟧", "without spaces" },
  { "⟦8\u202F500⟧; 6", "without spaces" },
  { "⟦\"8,5\"⟧\n\"6\"", "one number or several" },

  { "⟦2⟧\n2\n8 5\n1\n6", "2 cases" },
  { "⟦3⟧\n8 5\n6 4\n1 2", "3 cases" },
  { "⟦2⟧\n8 5\n3\n6 4 1\n0", "2 cases" },
  { "⟦3⟧\n8 5", "The count is 3, but 2 values follow.", { .count_line = SF_COUNT_LINE_SKIP } },
  { "⟦3⟧ 8 5", "The count is 3", { .count_line = SF_COUNT_LINE_SKIP } },

  { "⟦who,points⟧\n", "no values" },
  { "⟦a,b,c⟧\n1,x,2", "Choose one of them: a, c." },
  { "⟦value,value⟧\n1,2", "Choose one of them: 1, 2." },
  { "⟦a,b⟧\n1,2", "“z” does not name one column", { .column = "z" } },
  { "⟦a⟧\n1\n2", "“z” does not name one column", { .column = "z" } },
  { "⟦value⟧\n1 2 3", "no column “z”", { .column = "z" } },
  { "a,⟦b⟧\n1,", "no values under “b”", { .column = "b" } },
  { "a,⟦value⟧\n1,\n2,", "no values under “value”" },
  { "value\n8\n⟦---⟧\n5", "not a number" },
  { "Ada 8\n⟦Ben⟧ 5\n6", "not a number" },
  { "value\n⟦eight⟧\n5", "not a number" },
  { "value\n⟦1 200⟧\n5", "not a number" },
  { "value\n⟦1,200⟧\n5", "one number or several" },
  { "points\n⟦about⟧ 8\n5", "not a number" },
  { "points,who\n⟦eight⟧,Ada\n5,Ben", "not a number" },
  { "points,who\n⟦,Ada⟧\n5,Ben", "missing" },
  { "i,stone\n0,8\n⟦1⟧\n2,5", "missing" },
  { "i,stone\n0,1,⟦200⟧", "no header above it" },
  { "i;stone\n0;⟦1,200⟧", "one number or several" },
  { "i;stone\n0;⟦8,5⟧", "not a whole number" },
  { "stone,why\n8, ⟦\"⟧open\n5,x", "not closed" },
};

static const Accepted accepted_flip[] = {
  { "+ +,-\r\n\t+", "++-+", "one string" },
  { "---", "---" },
  { "''", "" },
  { "[]", "" },
  { "+{0}", "" },
  { "-{2}+{ 3 }＋｛２｝", "--+++++" },
  { "{+{2}}", "++" },
  { "\"+\"", "+" },
  { "\"+\",\"-\"", "+-" },
  { "String s = \"+\\-–\";", "+--", "Only" },
  { "(\"-++\", True),", "-++", "Only" },
  { "assert not wins('+') # i++", "+", "Only" },
  { "---\nСтрока: ++-+\nОтвет: да", "++-+", "Only" },
  { "s=--+", "--+", "Only" },
  { "// a - b\n~~~ text\n+- # one + one\n~~~\nExplanation: + -", "+-", "Only" },
};

static const Refused refused_flip[] = {
  { "+−⟦o⟧+", "Column 3: “o” is neither + nor −." },
  { "++\n+⟦—⟧", "Line 2, column 2" },
  { "++⟦/⟧/--", "neither" },
  { "⟦{⟧", "not closed" },
  { "⟦\"⟧++", "not closed" },
  { "+⟦{1⟧", "count in braces" },
  { "+⟦{}⟧-", "count in braces" },
  { "+⟦{-1}⟧", "count in braces" },
  { "+{2}{⟦2⟧}", "neither" },
  { "\"++\", ⟦\"--\"⟧", "one position at a time" },
  { "assert f(\"++⟦x⟧+\") == 1", "neither" },
  { "⟦s =⟧", "no + or −" },
  { "-⟦+{200000000}⟧", "limit" },
};

static void
check_accepted (const SfGame *game, const Accepted *cases, gsize n_cases)
{
  for (const Accepted *form = cases; form < cases + n_cases; form++) {
    g_auto (Reading) reading = read_text (game, form->text, strlen (form->text), &form->options);
    g_auto (Reading) streamed = read_stream (game, form->text, strlen (form->text), &form->options);
    g_autofree char *cells = reading.position ? spell_cells (reading.position) : NULL;

    g_assert_cmpstr (cells ? cells : reading.error->message, ==, form->cells);
    if (form->note)
      assert_contains (reading.report.note, form->note);
    else
      g_assert_cmpstr (reading.report.note, ==, NULL);
    assert_same_reading (&reading, &streamed);
  }
}

static gsize
count_characters_before (const char *text, const char *mark)
{
  g_autofree char *valid = g_utf8_make_valid (text, strstr (text, mark) - text);

  return g_utf8_strlen (valid, -1);
}

static void
check_refused (const SfGame *game, const Refused *cases, gsize n_cases)
{
  for (const Refused *form = cases; form < cases + n_cases; form++) {
    g_autoptr (GString) text = g_string_new (form->text);
    g_auto (Reading) reading = { NULL };

    g_string_replace (text, "⟦", "", 0);
    g_string_replace (text, "⟧", "", 0);
    reading = read_stream (game, text->str, text->len, &form->options);
    assert_contains (reading.error ? reading.error->message : form->text, form->message);
    g_assert_null (reading.position);
    g_assert_cmpuint (reading.report.error_start, ==, count_characters_before (form->text, "⟦"));
    g_assert_cmpuint (reading.report.error_end, ==, count_characters_before (form->text, "⟧") - 1);
  }
}

static void
test_stones (void)
{
  check_accepted (&sf_stones_game, accepted_stones, G_N_ELEMENTS (accepted_stones));
  check_refused (&sf_stones_game, refused_stones, G_N_ELEMENTS (refused_stones));
}

static void
test_flip (void)
{
  check_accepted (&sf_flip_game, accepted_flip, G_N_ELEMENTS (accepted_flip));
  check_refused (&sf_flip_game, refused_flip, G_N_ELEMENTS (refused_flip));
}

/* What the window turns into buttons. */
static void
test_choices (void)
{
  const char *texts[] = { "2\n8 5", "2\n8\n5", "8 5", "x;note;y\n1;a;2" };
  const SfCountLine alternatives[] = { SF_COUNT_LINE_KEEP, SF_COUNT_LINE_SKIP, SF_COUNT_LINE_GUESS,
                                       SF_COUNT_LINE_GUESS };
  const char *columns[] = { "x", "y", NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (Reading) reading = read_text (&sf_stones_game, texts[i], strlen (texts[i]), NULL);

    g_assert_cmpint (reading.report.alternative, ==, alternatives[i]);
    if (reading.position)
      g_assert_null (reading.report.columns);
    else
      g_assert_cmpstrv (reading.report.columns, columns);
  }
}

/* A game whose values are never negative, and may add up to more than 64 bits hold. */
static void
test_other_limits (void)
{
  const SfReader reader = { .max_length = 2000,
                            .max_value = 1000000000000000000,
                            .too_long = "over %s",
                            .too_large = "large",
                            .too_small = "%s is small",
                            .column_names = (const char *const[]){ "heap", NULL } };
  const char *const refusals[][3] = { { "7 ", "-1", "-1 is small" },
                                      { "7 ", "1000000000000000001", "large" },
                                      { "7 7 7 ", "", "over 2,000" } };
  const gint64 values[] = { 1000000000000000000, 99999999999999999, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    SfSequence out;
    g_autofree guint64 *totals = NULL;

    for (int n = 0; n < 2000; n++)
      g_string_append_printf (text, "%" G_GINT64_FORMAT ", ", values[i]);
    g_assert_true (
        sf_reader_read_text (&reader, text->str, text->len, NULL, &out, NULL, NULL, NULL));
    totals = out.data;
    g_assert_cmpuint (out.length, ==, 2000);
    g_assert_cmpuint (totals[2000] - totals[1999], ==, values[i]);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GError) error = NULL;
    SfSequence out;

    for (int n = 0; n < 1500; n++)
      g_string_append_printf (text, "%s ", refusals[i][0]);
    g_string_append (text, refusals[i][1]);
    g_assert_false (
        sf_reader_read_text (&reader, text->str, text->len, NULL, &out, NULL, NULL, &error));
    assert_contains (error->message, refusals[i][2]);
  }
}

static void
test_empty (void)
{
  const char *texts[] = { "", " \r\n", "\uFEFF", "# nothing\n", "```\n```", "\xFF\xFE" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (Reading) reading = read_text (&sf_stones_game, texts[i], strlen (texts[i]), NULL);

    g_assert_error (reading.error, SF_ERROR, SF_ERROR_INPUT);
    assert_contains (reading.error->message, "empty");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/forms/stones", test_stones);
  g_test_add_func ("/forms/flip", test_flip);
  g_test_add_func ("/forms/choices", test_choices);
  g_test_add_func ("/forms/other-limits", test_other_limits);
  g_test_add_func ("/forms/empty", test_empty);
  return g_test_run ();
}
