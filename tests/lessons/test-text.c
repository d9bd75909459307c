#include "decks.h"

#include "base/sf-error.h"
#include "games/sf-games.h"
#include "lessons/sf-lesson-text.h"

static char *
read_frozen (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "lessons", name, NULL),
                                      &text, NULL, NULL));
  return text;
}

static void
assert_problem (const SfSlide *slide, const char *expected)
{
  const SfGame *game = slide->problem.rules->game;
  g_autofree char *position = sf_position_format (slide->problem.position);
  g_autoptr (GString) text = g_string_new (position);

  for (guint i = 0; i < game->n_rules; i++)
    g_string_append_printf (text, " | %s", slide->problem.rules->values[i].text);
  g_string_append_printf (text, " | %s", slide->solver->id);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_frozen ("version-1.stoneflip");
  g_autoptr (SfDeck) deck = parse_deck (text);
  g_autoptr (GBytes) written = sf_lesson_text_format (deck);
  const SfSlide *slide = sf_deck_get_slide (deck, 0);
  int page;

  g_assert_cmpstr (deck->title, ==, "Week 3: games – «all keys»");
  g_assert_cmpuint (deck->slides->len, ==, 3);

  g_assert_cmpstr (slide->title, ==, " Everything at once ");
  g_assert_cmpstr (slide->note, ==, "Two lines,\na\ttab, a backslash \\ and # = ; [signs].");
  assert_problem (slide, "3, -6, 4, 0, 2000000000000 | 1,3 | ends | taken | alpha-beta");
  g_assert_cmpint (slide->mode, ==, SF_MODE_STEP);
  g_assert_true (slide->numbers == SF_NUMBERS_FINAL && !slide->compact_tree && !slide->named);
  g_assert_true (slide->hide_answers && slide->best_only && slide->merge);
  g_assert_true (slide->step == 11 && slide->row == 1 && slide->column == 4);
  assert_line (slide->node, "4+1 0+3");
  assert_line (slide->played, "0+1 2+3");
  g_assert_true (sf_unfolding_lookup (slide->unfolding, sf_variation_empty (), &page) && page == 1);

  slide = sf_deck_get_slide (deck, 1);
  assert_problem (slide, "+{100}-++ | 1,2 | true | true | runs");
  g_assert_true (slide->mode == SF_MODE_PLAY && slide->table_style == SF_TABLE_FOLDED);
  g_assert_true (slide->step == G_MAXUINT32 && slide->row == -1 && !slide->node);
  g_assert_false (slide->hide_answers || slide->best_only || slide->merge);

  slide = sf_deck_get_slide (deck, 2);
  assert_problem (slide, "\"\" | 2 | false | false | grundy");
  g_assert_true (slide->mode == SF_MODE_EXPLORE && slide->table_style == SF_TABLE_PLOT);
  assert_line (slide->node, "start");

  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
}

static void
test_version_2 (void)
{
  g_autofree char *text = read_frozen ("version-2.stoneflip");
  g_autoptr (SfDeck) deck = parse_deck (text);
  g_autoptr (GBytes) written = sf_lesson_text_format (deck);
  const SfSlide *slide = sf_deck_get_slide (deck, 0);

  assert_problem (slide, "2, 7, 9, 4, 4 | growing | front | taken | table");
  g_assert_cmpstr (slide->named->id, ==, "leetcode-1140");
  g_assert_true (slide->numbers == SF_NUMBERS_MOVER && slide->compact_tree);
  assert_line (slide->node, "0+1 1+2");

  slide = sf_deck_get_slide (deck, 1);
  assert_problem (slide, "5, 3, -1, 4, 2 | 1 | ends | rest | table");
  g_assert_true (slide->numbers == SF_NUMBERS_FINAL && !slide->compact_tree && !slide->named);

  slide = sf_deck_get_slide (deck, 2);
  assert_problem (slide, "12, 0, 7 | any | 0.137 | true | memo");
  g_assert_true (sf_move_equal (slide->played->moves[0], (SfMove){ 0, 3, 1 }));

  slide = sf_deck_get_slide (deck, 3);
  assert_problem (slide, "1000000000000000000 | 1,3,4 |  | false | grundy");
  g_assert_true (slide->nim_sum);

  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
}

static void
test_version_2_stage (void)
{
  g_autofree char *text = read_frozen ("version-2-stage.stoneflip");
  g_autoptr (SfDeck) deck = parse_deck (text);
  g_autoptr (SfDeck) old = parse_deck (HEADER STONES_SLIDE);
  const SfSlide *slide = sf_deck_get_slide (deck, 0);
  const SfStroke *stroke;

  g_assert_true (slide->kind == SF_SLIDE_TEXT && !slide->plain_note);
  g_assert_cmpstr (slide->private_note, ==, "Wait for someone to object.");
  g_assert_cmpint (sf_deck_get_slide (deck, 1)->asks, ==, SF_ASK_WINNER | SF_ASK_MOVE);
  g_assert_cmpint (sf_deck_get_slide (deck, 2)->asks, ==, SF_ASK_CELL);

  slide = sf_deck_get_slide (deck, 3);
  stroke = slide->strokes->pdata[0];
  g_assert_cmpint (slide->views, ==, SF_VIEW_BOARD | SF_VIEW_CODE | SF_VIEW_TABLE);
  g_assert_cmpstr (slide->language->id, ==, "python");
  g_assert_cmpmem (slide->stops->data, slide->stops->len * sizeof (guint32),
                   ((guint32[]){ 15, G_MAXUINT32 }), 2 * sizeof (guint32));
  g_assert_true (slide->strokes->len == 2 && stroke->click == 1 && stroke->n_points == 3);
  g_assert_cmpfloat_with_epsilon (stroke->points[1].y, 0.78, 1e-9);

  slide = sf_deck_get_slide (deck, 4);
  g_assert_true (slide->opponent == SF_OPPONENT_WEAK && slide->computer_starts && slide->hints);
  g_assert_cmpint (slide->enlarged, ==, SF_VIEW_BOARD);

  slide = sf_deck_get_slide (deck, 5);
  g_assert_true (slide->kind == SF_SLIDE_COMPARE && slide->plain_note);
  g_assert_true (sf_deck_get_slide (old, 0)->plain_note);
  assert_round_trip (deck);
}

static void
test_damaged_stage_keys (void)
{
  static const char *const cases[][2] = {
    { "Views=board, map", "“map”" }, { "Ask=why", "winner, move, cell" },
    { "Stops=9, 4", "“4”" },         { "Stops=0", "“0”" },
    { "Ink=1: 5", "“1: 5”" },        { "Ink=1: 5,1001", "1001" },
    { "Language=cobol", "cobol" },   { "Kind=film", "position, text, compare" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    char *text = g_strconcat (HEADER STONES_SLIDE, cases[i][0], NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
    g_autoptr (GError) error = NULL;

    g_assert_null (sf_lesson_text_parse (bytes, NULL, &error));
    g_assert_true (g_str_has_prefix (error->message, "Line 6 "));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static int
pick (int n)
{
  return g_test_rand_int_range (0, n);
}

static char *
random_text (void)
{
  static const char *const pieces[] = { " ",  "\n", "\r", "\t",      "\\", "n",
                                        "s",  "#",  "=",  "[Slide]", ";",  "é",
                                        "石", "\f", "%s", "\uFEFF",  "<b>" };
  GString *text = g_string_new (NULL);

  for (int left = pick (8); left > 0; left--)
    g_string_append (text, pieces[pick (G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static SfVariation *
random_line (const SfProblem *problem)
{
  SfVariation *line = sf_variation_new (NULL, 0);

  for (int left = pick (4); left > 0; left--) {
    g_autoptr (GArray) moves = sf_problem_list_moves (problem, line, 0, 20);

    if (moves->len > 0) {
      g_autoptr (SfVariation) shorter = line;

      line = sf_variation_extend (shorter, g_array_index (moves, SfMove, pick ((int) moves->len)));
    }
  }
  return line;
}

static void
init_random_problem (SfProblem *problem)
{
  const SfGame *game = sf_games[pick (2)];
  gint64 cells[12];
  int n_presets = 1;

  while (game->presets[n_presets].name)
    n_presets++;
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] = (game->scoring == &sf_scoring_points) ? pick (2000) - 1000 : pick (5) > 0;
  problem->position = sf_position_new (game, cells, pick (G_N_ELEMENTS (cells)), NULL);
  problem->rules = sf_rules_new (game, &game->presets[pick (n_presets)]);
}

static SfSlide *
random_slide (void)
{
  g_auto (SfProblem) problem = { NULL };
  g_autofree char *title = random_text ();
  g_autofree char *note = random_text ();
  g_autoptr (SfVariation) node = NULL;
  g_autoptr (SfVariation) played = NULL;
  g_autoptr (SfUnfolding) unfolding = NULL;
  const SfSolver *solver;
  int row = pick (4) - 1;

  init_random_problem (&problem);
  do
    solver = problem.rules->game->solvers[pick (4)];
  while (!sf_solver_supports (solver, problem.rules, NULL));
  node = pick (2) ? random_line (&problem) : NULL;
  played = random_line (&problem);
  unfolding = pick (2) ? sf_unfolding_with (NULL, played, pick (3) - 1) : NULL;

  return sf_slide_copy (&(SfSlide){ title, note, problem, solver, pick (SF_N_SLIDE_MODES), pick (2),
                                    pick (4) - 1, pick (3), row, row < 0 ? 0 : pick (9), node,
                                    pick (2), pick (2), unfolding, played, pick (2), pick (2) });
}

static void
test_round_trip (void)
{
  for (int round = 0; round < 500; round++) {
    g_autofree char *title = random_text ();
    g_autoptr (SfDeck) deck = sf_deck_new (title);

    for (int left = pick (4); left > 0; left--)
      g_ptr_array_add (deck->slides, random_slide ());
    assert_round_trip (deck);
  }
}

static void
test_other_editors (void)
{
  static const char *const line_ends[] = { "\r\n", "\r", " \t\n\n  " };
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autofree char *original = read_frozen ("version-1.stoneflip");
  g_autoptr (SfDeck) expected = parse_deck (original);

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends) * G_N_ELEMENTS (encodings); i++) {
    g_autoptr (GString) text = g_string_prepend (g_string_new (original), "\uFEFF");
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (SfDeck) deck = NULL;
    char *encoded;
    gsize size;

    g_string_replace (text, "\n", line_ends[i % G_N_ELEMENTS (line_ends)], 0);
    g_string_replace (text, "Game=", "game = ", 0);
    encoded = g_convert (text->str, -1, encodings[i / G_N_ELEMENTS (line_ends)], "UTF-8", NULL,
                         &size, NULL);
    bytes = g_bytes_new_take (encoded, size);
    deck = sf_lesson_text_parse (bytes, NULL, NULL);
    g_assert_nonnull (deck);
    g_assert_true (sf_lesson_text_sniff (bytes));
    assert_same_deck (deck, expected);
  }
}

static void
test_any_order (void)
{
  g_autoptr (SfDeck) deck = parse_deck (
      HEADER
      "[Slide]\nPlayed=3+1\nNote=\\alpha\nSolver=memo\nFrom=ends\nPosition=1 2 3 7\nGame=stones");

  assert_problem (sf_deck_get_slide (deck, 0), "1, 2, 3, 7 | 1-3 | ends | taken | memo");
  g_assert_cmpstr (sf_deck_get_slide (deck, 0)->note, ==, "\\alpha");
}

static void
assert_written (const SfDeck *deck, const char *expected)
{
  g_autoptr (GBytes) bytes = sf_lesson_text_format (deck);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_any_case (void)
{
  g_autoptr (SfDeck) deck = parse_deck (
      HEADER "[SLIDE]\nTitle=Ab\nGame=FLIP\nPosition=++++\nRing=TRUE\nSolver=Memo\nMode=Step\n"
             "Table=PLOT\nStep=LAST\nNode=START\nHideAnswers=True\nUnfolded=Start: Folded\n"
             "[Slide]\nGame=Stones\nPosition=1\nFrom=ENDS\nTake=Any");

  assert_written (deck, HEADER "\n[Slide]\nTitle=Ab\nGame=flip\nPosition=++++\nRing=true\n"
                               "Solver=memo\nMode=step\nHideAnswers=true\nStep=last\nTable=plot\n"
                               "Node=start\nUnfolded=start: folded\n"
                               "\n[Slide]\nGame=stones\nPosition=1\nTake=any\nFrom=ends\n");
}

#define COMMENTED_HEADER "# Week 1\n\n" HEADER "# Working title\nTitle=T\n# No author yet\n"
#define COMMENTED_A                                                                                \
  "\n# Warm-up\n\n# Two minutes\n[Slide]\nGame=stones\n# From the exam\nPosition=1\n# Take=2\n"
#define COMMENTED_B "\n# The trap\n[Slide]\nGame=flip\nPosition=++\n"

static void
test_comments (void)
{
  g_autoptr (SfDeck) deck = parse_deck (COMMENTED_HEADER COMMENTED_A COMMENTED_B
                                        "  # A default\r\nring=false\n\n# The end");

  assert_written (deck, COMMENTED_HEADER COMMENTED_A COMMENTED_B "# A default\n# The end\n");
  g_ptr_array_add (deck->slides, g_ptr_array_steal_index (deck->slides, 0));
  assert_written (deck, COMMENTED_HEADER COMMENTED_B "# A default\n# The end\n" COMMENTED_A);
}

static void
assert_refused (const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (sf_lesson_text_parse (bytes, NULL, &error));
  g_assert_true (error->domain == SF_ERROR);
  g_assert_cmpint (g_utf8_strlen (error->message, -1), <, 500);
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static void
test_damaged (void)
{
  static const char *const cases[][2] = {
    { "", "This is not a lesson*" },
    { "1 2 3 7", "This is not a lesson*" },
    { "[Stoneflip Lesson]\nTitle=x", "Line 1 *“Version” is missing*" },
    { "[Stoneflip Lesson]\nVersion=one", "Line 2 *“one” is not a version*" },
    { "[Stoneflip Lesson]\nTheme=x\nVersion=3\n???", "Line 3 *version 3*newer*" },
    { HEADER "Author=me", "Line 3 *no setting “Author”*Version, Title." },
    { HEADER "Title=caf\xE9", "Line 3 *UTF-8*" },
    { HEADER HEADER, "Line 3 *must be “[Slide]”*" },
    { HEADER "[Slide", "Line 3 *must be a heading*" },
    { HEADER "[Slide]\nPosition=1", "Line 3 *“Game” is missing*" },
    { HEADER "[Slide]\nGame=flip", "Line 3 *“Position” is missing*" },
    { HEADER "[Slide]\nGame=chess", "Line 4 *no game “chess”*" },
    { HEADER "[Slide]\nGame=stones\nPosition=1 x 3", "Line 5 *“x”*" },
    { HEADER "[Slide]\nGame=flip\nPosition=+{999999999999}", "Line 5 *limit*" },
    { HEADER "[Slide]\nGame=flip\nPosition=++\nSolver=grundy\nMisere=true", "Line 6 *misère*" },
    { HEADER STONES_SLIDE "POSITION=1", "Line 6 *already given in line 5*" },
    { HEADER STONES_SLIDE "Ring=true", "Line 6 *no setting “Ring”*Take, From*" },
    { HEADER STONES_SLIDE "Take=0", "Line 6 *“take”*" },
    { HEADER STONES_SLIDE "Solver=grundy", "Line 6 *“grundy”*" },
    { HEADER STONES_SLIDE "Mode=watch", "Line 6 *no mode “watch”*" },
    { HEADER STONES_SLIDE "Mode=check", "Line 6 *no mode “check”*step, play." },
    { HEADER STONES_SLIDE "HideAnswers=yes", "Line 6 *“yes”*false, true*" },
    { HEADER STONES_SLIDE "Step=0", "Line 6 *“0”*last*" },
    { HEADER STONES_SLIDE "Table=round", "Line 6 *“round”*folded*" },
    { HEADER STONES_SLIDE "Cell=3", "Line 6 *“3”*" },
    { HEADER STONES_SLIDE "Node=left", "Line 6 *“left”*0+2*" },
    { HEADER STONES_SLIDE "Node=0+4", "Line 6 *“0+4” are not legal*" },
    { HEADER STONES_SLIDE "Played=0+2 0+2", "Line 6 *not legal*" },
    { HEADER STONES_SLIDE "Unfolded=0+1: open", "Line 6 *“0+1: open”*" },
    { HEADER STONES_SLIDE "Note=One line\nand another", "Line 7 *must be a heading*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  static const struct {
    const char *start;
    const char *repeated;
    int times;
    const char *message;
  } cases[] = {
    { HEADER, STONES_SLIDE, SF_MAX_SLIDES + 1, "Line 3003 *slides than the limit of 1,000." },
    { HEADER, "[Slide]\nGame=flip\nPosition=+{200000000}\n", 500, "Line 35 *limit of 256*" },
    { HEADER "Title=", "é", SF_MAX_TITLE_LENGTH + 1, "Line 3 *limit of 200." },
    { HEADER STONES_SLIDE "Note=", "x", SF_MAX_NOTE_LENGTH + 1, "Line 6 *limit of 2,000." },
    { HEADER STONES_SLIDE "Played=", "0+1 ", 1001, "Line 6 *moves than the limit of 1,000." },
    { HEADER STONES_SLIDE "Unfolded=", ";", 1000001, "Line 6 *limit of 1,000,000." },
    { HEADER STONES_SLIDE "Mode=", "é", 5000, "Line 6 *no mode “ééé*…" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (cases[i].start);

    for (int left = cases[i].times; left > 0; left--)
      g_string_append (text, cases[i].repeated);
    assert_refused (text->str, cases[i].message);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/text/version-1", test_version_1);
  g_test_add_func ("/lesson/text/version-2", test_version_2);
  g_test_add_func ("/lesson/text/version-2-stage", test_version_2_stage);
  g_test_add_func ("/lesson/text/damaged-stage-keys", test_damaged_stage_keys);
  g_test_add_func ("/lesson/text/round-trip", test_round_trip);
  g_test_add_func ("/lesson/text/other-editors", test_other_editors);
  g_test_add_func ("/lesson/text/any-order", test_any_order);
  g_test_add_func ("/lesson/text/any-case", test_any_case);
  g_test_add_func ("/lesson/text/comments", test_comments);
  g_test_add_func ("/lesson/text/damaged", test_damaged);
  g_test_add_func ("/lesson/text/limits", test_limits);
  return g_test_run ();
}
