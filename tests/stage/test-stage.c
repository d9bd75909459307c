#include "../export/exporting.h"
#include "lessons/decks.h"
#include "lessons/sf-builtin-lessons.h"
#include "render/sf-painter.h"
#include "render/sf-typeset.h"
#include "stage/sf-stage-views.h"
#include "stage/sf-stage.h"

#define WIDE ((SfSize){ 1920, 1080 })
#define NARROW ((SfSize){ 1024, 768 })
#define FOUR_STONES "Game=stones\nPosition=1 2 3 7\n"
#define PART "Only a part"

static SfStage *
stage_slide (SfSlide *slide)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  return sf_stage_new (slide, budget, NULL);
}

static SfStage *
stage_keys (const char *keys)
{
  g_autofree char *text = g_strconcat ("[Stoneflip Lesson]\nVersion=2\n[Slide]\n", keys, NULL);
  g_autoptr (SfDeck) deck = parse_deck (text);

  return stage_slide (sf_deck_get_slide (deck, 0));
}

static SfDeck *
read_example (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "lessons", "version-2-stage.stoneflip", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return parse_deck (text);
}

static char *
list_words (SfStage *stage, SfSize size, guint click)
{
  g_autoptr (SfScene) scene = sf_stage_draw (stage, size, click, 0);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->kind == SF_SHAPE_TEXT)
      g_string_append_printf (
          text, "%s%s", text->len == 0 || text->str[text->len - 1] == ' ' ? "" : " ", shape->text);
  }
  return g_string_free (text, FALSE);
}

/* It lasts until the next call. */
static const char *
read_click (SfStage *stage, guint click)
{
  static char *words;

  g_free (words);
  words = list_words (stage, NARROW, click);
  return words;
}

static guint
count_hits (SfStage *stage, guint click, guint figure)
{
  g_autoptr (SfScene) scene = sf_stage_draw (stage, NARROW, click, 0);
  guint count = 0;

  for (guint i = 0; i < scene->hits->len; i++) {
    const SfHit *hit = &g_array_index (scene->hits, SfHit, i);

    count += hit->figure == figure && hit->kind == SF_HIT_ITEM;
  }
  return count;
}

/* As a pointer would, on the last hit for an item. Returns the click that follows. */
static guint
press (SfStage **stage, guint click, guint figure, gint64 item)
{
  g_autoptr (SfScene) scene = sf_stage_draw (*stage, NARROW, click, 0);
  g_autoptr (SfSlide) slide = NULL;
  SfRect box = { 0 };

  for (guint i = 0; i < scene->hits->len; i++) {
    const SfHit *hit = &g_array_index (scene->hits, SfHit, i);

    if (hit->figure == figure && hit->kind == SF_HIT_ITEM && hit->item == item)
      box = hit->box;
  }
  slide = sf_stage_press (*stage, NARROW, sf_scene_pick (scene, sf_rect_centre (box)), &click);
  g_assert_nonnull (slide);
  sf_stage_free (*stage);
  *stage = stage_slide (slide);
  return click;
}

/* A value stands in the middle of something that can be pressed, and is not dimmed as a label is.
 */
static gboolean
is_value (const SfScene *scene, const SfShape *shape)
{
  SfHit hit = sf_scene_pick (scene, shape->points[0]);

  return hit.kind == SF_HIT_ITEM && shape->font.ink != SF_INK_DIM &&
         g_ascii_isdigit (shape->text[strlen (shape->text) - 1]) &&
         ABS (sf_rect_centre (hit.box).y - shape->points[0].y) < 1;
}

static void
assert_legible (SfStage *stage, SfSize size, SfPainter *painter)
{
  for (guint click = 0; click < sf_stage_count_clicks (stage, size); click++) {
    g_autoptr (SfScene) scene = sf_stage_draw (stage, size, click, 0.5);

    for (guint i = 0; i < scene->shapes->len; i++) {
      const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);
      double share;
      SfRect ink;

      if (shape->kind != SF_SHAPE_TEXT || !*shape->text)
        continue;
      share = sf_shape_get_font_size (shape) / size.height + 1e-9;
      ink = sf_painter_get_bounds (painter, shape);
      if (share < (is_value (scene, shape) ? 0.04 : 0.03) || ink.x < 0 || ink.y < 0 ||
          ink.x + ink.width > size.width || ink.y + ink.height > size.height)
        g_test_fail_printf ("“%s” on click %u of “%s”, %g wide, is %.3f high at %g, %g",
                            shape->text, click, sf_stage_get_slide (stage)->title, size.width,
                            share, ink.x, ink.y);
    }
  }
}

static void
assert_large_words (SfSlide *slide)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfFindings) findings = sf_findings_new (slide, budget, NULL);
  g_autoptr (GArray) clicks =
      sf_script_write (findings, (SfSize){ SF_STAGE_HEIGHT, SF_STAGE_HEIGHT });

  g_assert_cmpstr (findings->failure, ==, NULL);
  for (guint i = 0; i < 2 * clicks->len; i++) {
    const SfClick *click = &g_array_index (clicks, SfClick, i / 2);
    const GArray *shapes = (i % 2 ? click->words_scene : click->headline_scene)->shapes;

    for (guint k = 0; k < shapes->len; k++) {
      if (g_array_index (shapes, SfShape, k).kind == SF_SHAPE_TEXT)
        g_assert_cmpfloat (g_array_index (shapes, SfShape, k).font.size, >=,
                           0.04 * SF_STAGE_HEIGHT);
    }
  }
}

static void
check_slide (SfSlide *slide, SfPainter *painter)
{
  g_autoptr (SfStage) stage = stage_slide (slide);

  assert_legible (stage, WIDE, painter);
  assert_legible (stage, NARROW, painter);
}

static void
check_deck (SfDeck *deck)
{
  g_autoptr (SfPainter) painter = sf_painter_new (SF_PAPER_FAMILY);

  for (guint i = 0; i < deck->slides->len; i++) {
    check_slide (sf_deck_get_slide (deck, i), painter);
    assert_large_words (sf_deck_get_slide (deck, i));
  }
  sf_deck_unref (deck);
}

static void
test_back_row (void)
{
  for (const char *const *name = sf_builtin_lessons; *name; name++)
    check_deck (sf_builtin_lesson_load (*name));
  check_deck (read_example ());
}

static char *
draw_note (void)
{
  static const char *const pieces[] = { "\n",
                                        "\n\n",
                                        "- ",
                                        "1. ",
                                        "> ",
                                        "# ",
                                        "```c\n",
                                        "---\n",
                                        "**",
                                        "*",
                                        "`",
                                        "\t",
                                        "    ",
                                        "int ",
                                        "// ",
                                        "A sentence ends here. ",
                                        "unbroken_for_a_very_long_way_indeed",
                                        "é",
                                        "\u2028",
                                        "<b>",
                                        "[a](b)",
                                        "\\" };
  GString *note = g_string_new (NULL);

  for (int left = g_test_rand_int_range (0, 40); left > 0; left--)
    g_string_append (note, pieces[g_test_rand_int_range (0, G_N_ELEMENTS (pieces))]);
  return g_string_free (note, FALSE);
}

/* Whatever is combined, it is legible, and whatever is pressed gives a slide that is too. */
static void
test_any_slide (SfRules *rules)
{
  g_autoptr (SfPainter) painter = sf_painter_new (SF_PAPER_FAMILY);

  for (int round = 0; round < (g_test_slow () ? 120 : 6); round++) {
    g_autoptr (SfSlide) slide = draw_slide (rules, g_test_rand_int_range (0, 5));
    const SfSolver *solver = rules->game->solvers[g_test_rand_int_range (0, 3)];
    g_autoptr (SfStage) stage = NULL;
    g_autoptr (SfScene) scene = NULL;
    g_autoptr (SfSlide) pressed = NULL;
    guint click = g_test_rand_int_range (0, 3);

    if (sf_solver_supports (solver, rules, NULL))
      slide->solver = solver;
    g_free (slide->note);
    slide->note = draw_note ();
    slide->kind = round % 6 == 5 ? SF_SLIDE_TEXT : SF_SLIDE_POSITION;
    slide->mode = g_test_rand_int_range (0, SF_MODE_PLAY + 1);
    slide->views = g_test_rand_int_range (0, 2 * SF_VIEW_CALLS);
    slide->asks = g_test_rand_bit () ? 0 : g_test_rand_int_range (0, 2 * SF_ASK_CELL);
    slide->table_style = g_test_rand_int_range (0, SF_TABLE_PLOT + 1);
    slide->nim_sum = g_test_rand_bit ();
    slide->merge = g_test_rand_bit ();
    slide->hints = g_test_rand_bit ();
    slide->hide_answers = g_test_rand_bit ();
    stage = stage_slide (slide);
    assert_legible (stage, NARROW, painter);

    scene = sf_stage_draw (stage, WIDE, click, 0);
    if (scene->hits->len > 0)
      pressed = sf_stage_press (
          stage, WIDE,
          g_array_index (scene->hits, SfHit, g_test_rand_int_range (0, (int) scene->hits->len)),
          &click);
    if (pressed)
      check_slide (pressed, painter);
  }
}

static void
test_opening_question (void)
{
  g_autoptr (SfStage) stage =
      stage_keys (FOUR_STONES "Note=Who gets the 7?\nHideAnswers=true\nCell=0, 5");

  g_assert_cmpuint (sf_stage_count_clicks (stage, NARROW), ==, 2);
  g_assert_cmpuint (count_hits (stage, 0, SF_VIEW_BOARD), ==, 4);
  g_assert_cmpuint (count_hits (stage, 0, SF_VIEW_TABLE) + count_hits (stage, 0, SF_VIEW_TREE), ==,
                    0);
  assert_contains (read_click (stage, 0), "Who gets the 7?");
  assert_lacks (read_click (stage, 0), "Player");
  g_assert_cmpuint (sf_stage_find_reveal (stage, NARROW, 0), ==, 1);
  assert_contains (read_click (stage, 1), "Player 2 wins by 1");
}

static void
test_replay (void)
{
  g_autoptr (SfStage) stage = stage_keys (
      FOUR_STONES
      "Solver=recursion\nMode=step\nTitle=Try every move\n"
      "Note=A move is worth what it takes, minus the lead that the opponent can force on the rest.");
  g_autoptr (SfStage) chosen = stage_keys (FOUR_STONES "Mode=step\nStep=3\nStops=2, 5, 900, last");
  g_autofree char *wide = NULL;

  g_assert_cmpuint (sf_stage_count_clicks (stage, WIDE), <=, 6);
  g_assert_cmpuint (count_hits (stage, SF_LAST_CLICK, SF_VIEW_CALLS), ==, 15);
  assert_lacks (read_click (stage, SF_LAST_CLICK), PART);
  g_assert_cmpuint (count_matches (read_click (stage, SF_LAST_CLICK), "(4)"), ==, 7);
  wide = list_words (stage, WIDE, SF_LAST_CLICK);
  assert_lacks (wide, "…");

  g_assert_cmpuint (sf_stage_count_clicks (chosen, WIDE), ==, 3);
  g_assert_cmpuint (sf_stage_get_step (chosen, WIDE, 0), ==, 2);
  g_assert_cmpuint (sf_stage_get_step (chosen, WIDE, 1), ==, 4);
  assert_contains (read_click (chosen, 2), "The table is full");
}

static void
test_too_much (void)
{
  g_autoptr (GString) keys = g_string_new ("Game=flip\nPosition=+{500}\nCell=321, 2\nNote=");
  g_autoptr (GString) seen = g_string_new (NULL);
  g_autoptr (SfStage) stage = NULL;

  for (int i = 0; i < 40; i++)
    g_string_append_printf (keys, "This is sentence s%d of the note. ", i);
  stage = stage_keys (keys->str);
  g_assert_cmpuint (sf_stage_count_clicks (stage, NARROW), >, 3);
  for (guint click = 0; click < sf_stage_count_clicks (stage, NARROW); click++) {
    const char *words = read_click (stage, click);

    assert_contains (words, PART);
    assert_contains (words, " 322 ");
    g_assert_true (g_str_has_suffix (words, "note."));
    g_string_append (seen, words);
  }
  g_assert_cmpuint (count_matches (seen->str, "sentence"), ==, 40);
}

static void
test_markdown (void)
{
  g_autoptr (SfDeck) deck = read_example ();
  g_autoptr (SfDeck) old =
      parse_deck (HEADER STONES_SLIDE "Note=# *a*\\nb\\nc\\nd\\ne\\nf\\n    g");
  g_autoptr (SfStage) stage = stage_slide (sf_deck_get_slide (deck, 0));
  g_autoptr (SfStage) plain = stage_slide (sf_deck_get_slide (old, 0));

  g_assert_cmpuint (sf_stage_count_clicks (stage, NARROW), ==, 2);
  assert_contains (read_click (stage, 0), "Take one to three");
  assert_contains (read_click (stage, 0), "<b>theirs</b>");
  assert_contains (read_click (stage, 1), "opponent’s");
  assert_lacks (read_click (stage, 1), "lead.png");

  g_assert_true (g_str_has_suffix (read_click (plain, 0), "# *a* b c d"));
  g_assert_true (g_str_has_suffix (read_click (plain, 1), "e f     g"));
}

static void
test_questions (void)
{
  g_autoptr (SfStage) stage = stage_keys (FOUR_STONES "Ask=winner, move, cell\nCell=1, 5");

  g_assert_cmpuint (sf_stage_count_clicks (stage, NARROW), ==, 6);
  assert_lacks (read_click (stage, 0), "✓");
  assert_contains (read_click (stage, 1), "Player 2 wins by 1");
  assert_lacks (read_click (stage, 1), "take 3");
  assert_contains (read_click (stage, 3), "A best move: take 3 stones");
  g_assert_cmpuint (count_matches (read_click (stage, 4), "+12"), ==, 1);
  assert_contains (read_click (stage, 5), "The cell holds +12");

  /* The first stone scores 1, and leaves a lead of 12. */
  g_assert_cmpuint (press (&stage, 2, SF_FIGURE_ANSWERS, 0), ==, 3);
  assert_contains (read_click (stage, 3), "Not quite.");
  assert_contains (read_click (stage, 3), "−11");
  g_assert_cmpuint (press (&stage, 2, SF_VIEW_BOARD, 2), ==, 3);
  assert_contains (read_click (stage, 3), "Right.");
}

static void
test_live (void)
{
  g_autoptr (SfStage) table = stage_keys (FOUR_STONES "Cell=0, 5");
  g_autoptr (SfStage) tree = stage_keys (FOUR_STONES "Views=tree");
  g_autoptr (SfStage) match =
      stage_keys ("Game=stones\nPosition=4 9 1 2\nTake=1\nFrom=ends\nMode=play\nOpponent=weak");

  press (&table, 0, SF_VIEW_TABLE, 2);
  assert_contains (read_click (table, 0), "dp[2] = max(");

  press (&tree, 0, SF_VIEW_TREE, 1);
  assert_line (sf_stage_get_slide (tree)->node, "0+1");
  g_assert_true (sf_unfolding_lookup (sf_stage_get_slide (tree)->unfolding,
                                      sf_stage_get_slide (tree)->node, &(int){ 0 }));

  press (&match, 0, SF_VIEW_BOARD, 3);
  assert_line (sf_stage_get_slide (match)->played, "3+1 0+1");
  press (&match, 0, SF_VIEW_BOARD, 1);
  assert_contains (read_click (match, 0), "Player 1 wins by 6");
}

static void
test_turning_back (void)
{
  static const guint n_clicks[] = { 3, 1, 2 };
  SfBookmark trail[6] = { 0 };
  SfBookmark at = { 0 };
  guint n_presses = 0;

  while (sf_bookmark_turn (&at, TRUE, n_clicks[at.slide], G_N_ELEMENTS (n_clicks)))
    trail[++n_presses] = at;
  g_assert_cmpuint (n_presses, ==, 5);
  while (sf_bookmark_turn (&at, FALSE, n_clicks[at.slide], G_N_ELEMENTS (n_clicks))) {
    g_assert_cmpuint (at.slide, ==, trail[--n_presses].slide);
    g_assert_cmpuint (MIN (at.click, n_clicks[at.slide] - 1), ==, trail[n_presses].click);
  }
  g_assert_cmpuint (n_presses, ==, 0);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  g_autoptr (SfSlide) slide = make_slide ("flip", NULL, "+{60}");
  g_autoptr (GError) error = NULL;

  slide->kind = SF_SLIDE_COMPARE;
  g_cancellable_cancel (cancellable);
  g_assert_null (sf_stage_new (slide, budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stage/back-row", test_back_row);
  add_for_each_preset ("/stage/any-slide", test_any_slide);
  g_test_add_func ("/stage/opening-question", test_opening_question);
  g_test_add_func ("/stage/replay", test_replay);
  g_test_add_func ("/stage/too-much", test_too_much);
  g_test_add_func ("/stage/markdown", test_markdown);
  g_test_add_func ("/stage/questions", test_questions);
  g_test_add_func ("/stage/live", test_live);
  g_test_add_func ("/stage/turning-back", test_turning_back);
  g_test_add_func ("/stage/cancelled", test_cancelled);
  return g_test_run ();
}
