#include "exporting.h"

#include "base/sf-error.h"
#include "export/sf-exercise.h"
#include "export/sf-handout.h"
#include "export/sf-worksheets.h"
#include "render/sf-typeset.h"

static void
test_replay (SfRules *rules)
{
  /* Three heaps take more steps than a replay has pages. */
  g_autoptr (SfSlide) slide = draw_slide (rules, g_str_equal (rules->game->id, "heaps") ? 1 : 3);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  if (!need_program ("pdftotext"))
    return;
  for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
    g_autoptr (SfTrace) trace = NULL;
    g_autoptr (GBytes) pdf = NULL;
    g_autofree char *text = NULL;

    if (!sf_solver_supports (*solver, rules, NULL))
      continue;
    slide->solver = *solver;
    trace = sf_solver_trace (*solver, &slide->problem, budget, NULL);
    pdf = sf_export_replay (slide, SF_PAPER_A4, budget, NULL);
    text = read_pdf (pdf);
    g_assert_cmpuint (count_matches (text, "\f"), ==, trace->events->len);
    g_assert_cmpuint (count_matches (text, ", step "), ==, trace->events->len);
  }
}

static void
test_long_replay (void)
{
  g_autoptr (SfSlide) slide = make_slide ("flip", NULL, "+{14}");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;

  choose_solver (slide, "recursion");
  g_assert_null (sf_export_replay (slide, SF_PAPER_A4, budget, &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
}

static void
test_handout_of_all_modes (SfRules *rules)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_slide_unref);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;

  if (!need_program ("pdftotext"))
    return;
  for (SfMode mode = 0; mode < SF_N_SLIDE_MODES; mode++) {
    SfSlide *slide = draw_slide (rules, 6);

    slide->mode = mode;
    g_ptr_array_add (slides, slide);
  }
  pdf = sf_export_handout ("", (SfSlide **) slides->pdata, slides->len, SF_PAPER_A4, budget, NULL);
  text = read_pdf (pdf);
  g_assert_cmpuint (count_matches (text, "The thickest line"), ==, 1);
  g_assert_cmpuint (count_matches (text, ", step 1 of"), ==, 1);
  g_assert_cmpuint (count_matches (text, rules->game->name), >=, SF_N_SLIDE_MODES);
}

static void
test_handout (void)
{
  g_autoptr (SfSlide) small = make_slide ("stones", NULL, "1 2 3 7");
  g_autoptr (SfSlide) large = make_slide ("flip", NULL, "+{100000}");
  g_autoptr (SfSlide) hopeless = make_slide ("flip", NULL, "+{60}");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;

  if (!need_program ("pdftotext"))
    return;
  choose_solver (hopeless, "memo");
  budget->max_calls = 12345;
  pdf = sf_export_handout ("<b>&amp;", (SfSlide *[]){ hopeless, large, small }, 3, SF_PAPER_LETTER,
                           budget, NULL);
  text = read_pdf (pdf);
  assert_contains (text, "<b>&amp;");
  assert_contains (text, "12,345");
  assert_contains (text, "Only a part is shown.");
  assert_contains (text, "Player 2 wins by 1");
}

/* The words of the sheets and of the key. */
static GStrv
make_sheets (SfRules *rules, guint n_sheets, guint64 seed, SfPositionFilter filter)
{
  SfWorksheetOptions options = { rules,
                                 { sf_worksheets_suggest_length (rules),
                                   sf_random_get_defaults (rules->game).low,
                                   sf_random_get_defaults (rules->game).high, filter },
                                 n_sheets,
                                 seed };
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sheets = NULL;
  g_autoptr (GBytes) key = NULL;
  GStrv texts = g_new0 (char *, 3);

  sf_worksheets_make (&options, budget, &sheets, &key, &error);
  g_assert_no_error (error);
  texts[0] = read_pdf (sheets);
  texts[1] = read_pdf (key);
  return texts;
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
  g_autoptr (SfExercise) exercise = sf_exercise_new (&slide->problem, budget, NULL);
  g_autoptr (SfPages) pages = sf_pages_new (SF_PAPER_A4, FALSE);
  g_autoptr (GError) error = NULL;

  sf_pages_turn (pages, "");
  g_assert_true (sf_exercise_add_answers (exercise, 1, pages, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_false (sf_exercise_add_answers (exercise, 1, pages, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_preset ("/pages/replay", test_replay);
  g_test_add_func ("/pages/long-replay", test_long_replay);
  add_for_each_preset ("/pages/handout-of-all-modes", test_handout_of_all_modes);
  g_test_add_func ("/pages/handout", test_handout);
  g_test_add_func ("/pages/seeds", test_seeds);
  g_test_add_func ("/pages/sheets-differ", test_sheets_differ);
  g_test_add_func ("/pages/wrapping", test_wrapping);
  add_for_each_preset ("/pages/a-page-a-sheet", test_a_page_a_sheet);
  g_test_add_func ("/pages/wrapped-direction", test_wrapped_lines_keep_their_direction);
  g_test_add_func ("/pages/working-is-whole-or-fails", test_working_is_whole_or_fails);
  return g_test_run ();
}
