#include "../export/exporting.h"
#include "base/sf-error.h"
#include "documents/sf-document.h"
#include "documents/sf-handout.h"
#include "documents/sf-replay.h"
#include "lessons/decks.h"
#include "lessons/sf-builtin-lessons.h"
#include "lessons/sf-lesson-file.h"
#include "render/sf-writers.h"

static GBytes *
export_replay (SfSlide *slide, SfFormat format, gboolean bare, GError **error)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  return sf_replay_export (&(SfFigure){ slide, SF_FIGURE_REPLAY, .bare = bare }, format,
                           SF_PAPER_A4, NULL, budget, error);
}

static char *
read_document (SfDocument document)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GBytes) pdf = NULL;

  budget->max_calls = 12345;
  pdf = sf_document_export (&document, NULL, budget, NULL);
  return read_pdf (pdf);
}

static SfDeck *
read_example (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "lessons", "version-2-stage.stoneflip", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return sf_lesson_file_read (file, NULL, NULL);
}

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
    pdf = export_replay (slide, SF_FORMAT_PDF, FALSE, NULL);
    text = read_pdf (pdf);
    g_assert_cmpuint (count_matches (text, "\f"), ==, trace->events->len);
    g_assert_cmpuint (count_matches (text, ", step "), ==, trace->events->len);
  }
}

static void
test_long_replay (void)
{
  g_autoptr (SfSlide) slide = make_slide ("flip", NULL, "+{14}");

  choose_solver (slide, "recursion");
  for (guint i = 0; i < 2; i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (export_replay (slide, i ? SF_FORMAT_BEAMER : SF_FORMAT_PDF, FALSE, &error));
    g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
  }
}

static void
test_beamer_compiles (void)
{
  g_autoptr (SfSlide) slide = make_slide ("stones", NULL, "1 7");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTrace) trace = NULL;
  g_autoptr (GBytes) tex = NULL;
  g_autofree char *text = NULL;

  if (!need_program ("pdflatex") || !need_program ("pdftotext"))
    return;
  choose_solver (slide, "memo");
  g_free (slide->title);
  slide->title = g_strdup ("\\end{frame} #1 50% <2>");
  trace = sf_solver_trace (slide->solver, &slide->problem, budget, NULL);
  tex = export_replay (slide, SF_FORMAT_BEAMER, FALSE, NULL);
  text = consume (
      tex, "mv in a.tex; pdflatex -halt-on-error a.tex >log </dev/null;"
           "if grep 'Missing char\\|Overfull' a.log >&2; then exit 1; fi; pdftotext a.pdf -");
  g_assert_cmpuint (count_matches (text, "\f"), ==, trace->events->len);
  g_assert_cmpuint (count_matches (text, "#1 50%"), ==, trace->events->len);
  g_assert_cmpuint (count_matches (text, "wins by 8"), ==, 1);
}

/* The texts that each overlay shows, in their order, with a line for each overlay. */
static char *
play_overlays (const char *tex)
{
  g_auto (GStrv) frames = g_strsplit (tex, "\\begin{frame}", -1);
  g_autoptr (GRegex) only =
      g_regex_new ("\\\\only<(\\d+)-(\\d+)>|at \\(.*\\) {(\\d+)};", 0, 0, NULL);
  GString *shown = g_string_new (NULL);

  for (char **frame = frames + 1; *frame; frame++) {
    for (guint64 overlay = 1, last = 1; overlay <= last; overlay++) {
      g_autoptr (GMatchInfo) match = NULL;
      gboolean is_on = FALSE;

      for (g_regex_match (only, *frame, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL)) {
        g_auto (GStrv) parts = g_match_info_fetch_all (match);
        guint64 end = g_ascii_strtoull (parts[2], NULL, 10);

        last = MAX (last, end);
        if (*parts[1])
          is_on = g_ascii_strtoull (parts[1], NULL, 10) <= overlay && overlay <= end;
        else if (is_on)
          g_string_append_printf (shown, "%s ", parts[3]);
      }
      g_string_append_c (shown, '\n');
    }
  }
  return g_string_free (shown, FALSE);
}

/* Random scenes with repeats and changes of order, enough for several frames. */
static void
test_overlays_keep_each_scene (void)
{
  g_autoptr (GPtrArray) scenes = sf_scenes_new ();
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (GBytes) tex = NULL;
  g_autofree char *source = NULL;
  g_autofree char *shown = NULL;

  for (guint i = 0; i < 60; i++) {
    SfScene *scene = sf_scene_new ((SfRect){ 0, 0, 100, 100 });

    for (int k = 0; k < 50; k++) {
      SfPhrase text =
          sf_phrase ("%d", g_test_rand_int_range (0, 4) ? k : g_test_rand_int_range (0, 60));

      sf_scene_add_text (scene, (SfPoint){ 50, 50 }, text.text, SF_FONT_BODY);
      g_string_append_printf (expected, "%s ", text.text);
    }
    g_string_append_c (expected, '\n');
    g_ptr_array_add (scenes, scene);
  }
  tex = sf_write_beamer (scenes, "");
  source = g_strndup (g_bytes_get_data (tex, NULL), g_bytes_get_size (tex));
  shown = play_overlays (source);
  g_assert_cmpstr (shown, ==, expected->str);
  g_assert_cmpuint (count_matches (source, "\\begin{frame}"), >, 1);
  g_assert_cmpuint (count_matches (source, "\\node"), <, 60 * 50);
}

static void
test_handout_of_all_modes (SfRules *rules)
{
  g_autoptr (SfDeck) deck = sf_deck_new ("");
  g_autofree char *text = NULL;

  if (!need_program ("pdftotext"))
    return;
  for (SfMode mode = 0; mode < SF_N_SLIDE_MODES; mode++) {
    SfSlide *slide = draw_slide (rules, 3);

    slide->mode = mode;
    g_ptr_array_add (deck->slides, slide);
  }
  text = read_document ((SfDocument){ deck, SF_DOCUMENT_HANDOUT });
  g_assert_cmpuint (count_matches (text, "thickest"), ==, 1);
  /* The replay stands at its end. */
  g_assert_true (g_regex_match_simple (", step ([\\d,]+) of \\1\\b", text, 0, 0));
  g_assert_cmpuint (count_matches (text, rules->game->name), >=, SF_N_SLIDE_MODES);
}

static void
test_handout_of_hard_slides (void)
{
  g_autoptr (SfDeck) deck =
      parse_deck (HEADER "Title=<b>&amp;\n"
                         "[Slide]\nGame=flip\nPosition=+{60}\nSolver=memo\n"
                         "[Slide]\nGame=stones\nPosition=2 7 9 4 4\nTake=growing\n"
                         "[Slide]\nGame=flip\nPosition=+{100000}\n" STONES_SLIDE);
  g_autofree char *text = NULL;

  if (!need_program ("pdftotext"))
    return;
  text = read_document ((SfDocument){ deck, SF_DOCUMENT_HANDOUT, SF_PAPER_LETTER });
  assert_contains (text, "<b>&amp;");
  assert_contains (text, "12,345");
  assert_contains (text, "Only a part is shown.");
  assert_contains (text, "up to 2M stones\n");
  assert_contains (text, "Player 2 wins by 1");
}

static void
test_handouts_fill_their_pages (void)
{
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (GPtrArray) pages = sf_handout_draw (deck, SF_PAPER_A4, budget, NULL);

    for (guint i = 0; i + 1 < pages->len; i++) {
      SfScene *page = pages->pdata[i];

      /* The footer and the number come last. */
      g_array_set_size (page->shapes, page->shapes->len - 2);
      g_test_message ("%s, page %u", *name, i + 1);
      g_assert_cmpfloat (sf_scene_find_band (page).height, >, 0.85 * SF_PAGE_ROOM.height);
      g_assert_cmpfloat (sf_scene_find_band (page).height, <, SF_PAGE_ROOM.height + 15);
    }
  }
}

static void
test_example (void)
{
  g_autoptr (SfDeck) deck = read_example ();
  g_autofree char *shown = NULL;
  g_autofree char *printed = NULL;
  g_autofree char *own = NULL;

  if (!need_program ("pdftotext"))
    return;
  shown = read_document ((SfDocument){ deck, SF_DOCUMENT_SLIDES });
  printed = read_document ((SfDocument){ deck, SF_DOCUMENT_HANDOUT });
  own = read_document ((SfDocument){ deck, SF_DOCUMENT_HANDOUT, .private_notes = TRUE });
  g_assert_cmpuint (count_matches (shown, "\f"), ==, 2 + 4 + 2 + 3 + 1 + 1);
  assert_lacks (shown, "someone");
  assert_lacks (printed, "someone");
  assert_contains (own, "Wait for someone to object.");
  assert_lacks (printed, "**");
  assert_contains (printed, "Which move is best for Player 1?");
  assert_contains (printed, "step 29 of 29");
  assert_contains (printed, "Size of the position");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_preset ("/documents/replay", test_replay);
  g_test_add_func ("/documents/long-replay", test_long_replay);
  g_test_add_func ("/documents/beamer-compiles", test_beamer_compiles);
  g_test_add_func ("/documents/overlays-keep-each-scene", test_overlays_keep_each_scene);
  add_for_each_preset ("/documents/handout-of-all-modes", test_handout_of_all_modes);
  g_test_add_func ("/documents/handout-of-hard-slides", test_handout_of_hard_slides);
  g_test_add_func ("/documents/handouts-fill-their-pages", test_handouts_fill_their_pages);
  g_test_add_func ("/documents/example", test_example);
  return g_test_run ();
}
