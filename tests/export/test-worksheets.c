#include "exporting.h"

#include "base/sf-error.h"
#include "export/sf-worksheets.h"
#include "render/sf-typeset.h"

static GStrv
read_sheets (const SfWorksheetOptions *options)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sheets = NULL;
  g_autoptr (GBytes) key = NULL;
  GStrv texts = g_new0 (char *, 3);

  sf_worksheets_make (options, budget, &sheets, &key, &error);
  g_assert_no_error (error);
  texts[0] = read_pdf (sheets);
  texts[1] = read_pdf (key);
  return texts;
}

/* The words of the sheets and of the key. */
static GStrv
make_sheets (SfRules *rules, guint n_sheets, guint64 seed, SfPositionFilter filter)
{
  SfRandomOptions random = sf_random_get_defaults (rules->game);

  random.length = sf_worksheets_suggest_length (rules);
  random.filter = filter;
  return read_sheets (&(SfWorksheetOptions){ rules, random, n_sheets, seed });
}

static void
test_a_page_a_sheet (SfRules *rules)
{
  g_auto (GStrv) texts = NULL;

  if (!need_program ("pdftotext"))
    return;
  texts = make_sheets (rules, 3, 7, SF_FILTER_ANY);
  g_assert_cmpuint (count_matches (texts[0], "\f"), ==, 3);
  g_assert_cmpuint (count_matches (texts[0], "Name:"), ==, 3);
  g_assert_cmpuint (count_matches (texts[1], "Answers to worksheet"), ==, 3);
}

static void
test_seeds (void)
{
  g_autoptr (SfRules) rules = make_rules ("stones", NULL);
  g_auto (GStrv) first = NULL;
  g_auto (GStrv) again = NULL;
  g_auto (GStrv) other = NULL;

  if (!need_program ("pdftotext"))
    return;
  first = make_sheets (rules, 4, 1, SF_FILTER_SECOND_WINS);
  again = make_sheets (rules, 4, 1, SF_FILTER_SECOND_WINS);
  other = make_sheets (rules, 4, 2, SF_FILTER_SECOND_WINS);
  g_assert_cmpstrv (first, again);
  g_assert_cmpint (strncmp (first[0], other[0], strstr (first[0], "Sheet 1") - first[0]), !=, 0);
  g_assert_cmpuint (count_matches (first[0], "Player 2 wins"), ==, 0);
  g_assert_cmpuint (count_matches (first[1], "Player 2 wins"), ==, 4);
}

static char *
read_key_without_footers (const SfWorksheetOptions *options)
{
  g_auto (GStrv) texts = read_sheets (options);
  g_auto (GStrv) pages = g_regex_split_simple ("Sheet \\d[^\\f]*|\\s", texts[1], 0, 0);

  return g_strjoinv ("", pages);
}

/* The positions are those that version 1.0 drew. */
static void
test_released_seeds (void)
{
  static const struct {
    const char *game;
    const char *rule;
    SfRandomOptions random;
    const char *positions[4];
  } cases[] = {
    { "stones",
      NULL,
      { 6, -9, 9, SF_FILTER_GREEDY_FAILS },
      { "1 4 2 2 9 -7", "-3 6 -3 4 3 -7", "6 5 4 5 5 8" } },
    { "stones",
      "take=any",
      { 14, -9, 9 },
      { "-1 -2 8 -1 -8 -4 1 4 2 2 9 -7 1 -1", "5 2 -8 3 -4 7 9 -4 -4 -8 4 -7 -1 -4" } },
    { "flip", NULL, { 14 }, { "-++++-++--+++-", "+-+-++-++++-++", "+-+-+++++-+++-" } },
    { "flip",
      NULL,
      { 20 },
      { "-++++-++--+++-+-+-++", "-++++-+++-+-+++++-++", "+-+++++-++-++++-++-+" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases) && need_program ("pdftotext"); i++) {
    g_autoptr (SfRules) rules = make_rules (cases[i].game, cases[i].rule);
    GStrv positions = (GStrv) cases[i].positions;
    g_autofree char *drawn = read_key_without_footers (
        &(SfWorksheetOptions){ rules, cases[i].random, g_strv_length (positions), 5 });
    g_autofree char *given =
        read_key_without_footers (&(SfWorksheetOptions){ rules, .positions = positions });

    g_assert_cmpstr (drawn, ==, given);
  }
}

static void
test_homework_to_order (void)
{
  g_autoptr (SfRules) rules = make_rules ("stones", NULL);
  g_auto (GStrv) texts = NULL;
  g_auto (GStrv) pages = NULL;

  if (!need_program ("pdftotext"))
    return;
  texts = read_sheets (
      &(SfWorksheetOptions){ rules,
                             { 4, 500, 599 },
                             1,
                             3,
                             .tasks = SF_TASK_TABLE | SF_TASK_WINNER,
                             (char *) "<b>Week 3",
                             (char *[]){ (char *) " Red", (char *) "", (char *) "Blue", NULL },
                             (char *[]){ (char *) "[700, −800]", (char *) " ", NULL } });
  pages = g_strsplit (texts[0], "\f", -1);
  g_assert_cmpuint (g_strv_length (pages), ==, 4 + 1);
  for (guint i = 0; i < 4; i++) {
    *strstr (pages[i], "stoneflip-cli") = '\0';
    assert_contains (pages[i], "<b>Week 3");
    assert_contains (pages[i], i < 2 ? "Red" : "Blue");
    assert_contains (pages[i], "2. Who wins");
    assert_lacks (pages[i], "game tree");
    g_assert_true (g_regex_match_simple (i % 2 ? "\\b5\\d\\d\\b" : "−800", pages[i], 0, 0));
  }
  g_assert_cmpuint (count_matches (texts[1], "Player 1 wins by 1,500") +
                        count_matches (texts[1], "Player 1 wins by 1500"),
                    ==, 2);
}

/* Three stones of 0 or 1 make eight positions. */
static void
test_sheets_differ (void)
{
  g_autoptr (SfRules) rules = make_rules ("stones", NULL);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  for (guint n_sheets = 8; n_sheets <= 9; n_sheets++) {
    SfWorksheetOptions options = { rules, { 3, 0, 1 }, n_sheets };
    g_autoptr (GBytes) sheets = NULL;
    g_autoptr (GBytes) key = NULL;

    g_assert_cmpint (sf_worksheets_make (&options, budget, &sheets, &key, NULL), ==, n_sheets == 8);
  }
}

static void
test_wrapping (void)
{
  static const char *const texts[] = {
    "两名玩家轮流从一排石子的前端取走一到三颗石子，得分较高的一方获胜。",
    "Zugmöglichkeitenübersichtstabellenüberschrift",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (GStrv) lines = sf_text_wrap (texts[i], SF_FONT_BODY, 120);
    g_autofree char *joined = g_strjoinv ("", lines);

    g_assert_cmpuint (g_strv_length (lines), >, 2);
    g_assert_cmpstr (joined, ==, texts[i]);
  }
}

static void
test_wrapped_lines_keep_their_direction (void)
{
  g_auto (GStrv) lines =
      sf_text_wrap ("שלום Stoneflip\nStoneflip שלום\nשלום\n1 2", SF_FONT_BODY, 80);
  const char *expected[] = { "שלום", "\u200fStoneflip", "Stoneflip", "\u200eשלום", "שלום", "1 2",
                             NULL };

  g_assert_cmpstrv (lines, expected);
}

static void
test_working_is_whole_or_fails (void)
{
  g_autoptr (SfSlide) slide = make_slide ("stones", "from=ends", "3 1 4 1 5");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  g_autoptr (SfExercise) exercise = sf_exercise_new (&slide->problem, SF_ALL_TASKS, budget, NULL);
  g_autoptr (SfPages) pages = sf_pages_new (SF_PAPER_A4, FALSE);
  g_autoptr (GError) error = NULL;

  sf_pages_turn (pages, "");
  g_assert_true (sf_exercise_add_answers (exercise, (SfSheetHead){ 1, "", "" }, pages, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_false (sf_exercise_add_answers (exercise, (SfSheetHead){ 1, "", "" }, pages, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheets/seeds", test_seeds);
  g_test_add_func ("/worksheets/released-seeds", test_released_seeds);
  g_test_add_func ("/worksheets/to-order", test_homework_to_order);
  g_test_add_func ("/worksheets/sheets-differ", test_sheets_differ);
  g_test_add_func ("/worksheets/wrapping", test_wrapping);
  add_for_each_preset ("/worksheets/a-page-a-sheet", test_a_page_a_sheet);
  g_test_add_func ("/worksheets/wrapped-direction", test_wrapped_lines_keep_their_direction);
  g_test_add_func ("/worksheets/working-is-whole-or-fails", test_working_is_whole_or_fails);
  return g_test_run ();
}
