#include "decks.h"

#include "base/sf-error.h"
#include "lessons/sf-paging.h"
#include "waiting.h"

#include <libglib-testing/signal-logger.h>

static SfLesson *
open_lesson (const char *titles)
{
  g_autoptr (SfDeck) deck = make_deck (titles);
  SfLesson *lesson = sf_lesson_new ();

  sf_lesson_load (lesson, deck, NULL, NULL, FALSE);
  return lesson;
}

/* The titles in their order, with the current one in brackets. */
static void
assert_slides (SfLesson *lesson, const char *expected)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < sf_lesson_get_n_slides (lesson); i++)
    g_string_append_printf (titles, (int) i == sf_lesson_get_index (lesson) ? "[%s]" : "%s",
                            sf_deck_get_slide (sf_lesson_get_deck (lesson), i)->title);
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
test_undo (void)
{
  static const char *const states[] = { "[a]bc", "a[]bc", "a[xy]bc", "abc[xy]", "ab[c]" };
  g_autoptr (SfLesson) lesson = open_lesson ("abc");
  g_autoptr (SfSlide) slide = NULL;

  sf_lesson_choose (lesson, 0);
  slide = sf_slide_new (&sf_lesson_get_slide (lesson)->problem);
  sf_lesson_add_slide (lesson, slide);
  g_object_set (lesson, "slide-title", "x", NULL);
  g_object_set (lesson, "slide-title", "xy", NULL);
  sf_lesson_move_slide (lesson, 1, 3);
  sf_lesson_delete_slide (lesson);

  for (int i = G_N_ELEMENTS (states) - 1; i >= 0; i--) {
    assert_slides (lesson, states[i]);
    g_assert_cmpint (sf_lesson_is_modified (lesson), ==, i > 0);
    g_assert_cmpint (sf_lesson_can_undo (lesson), ==, i > 0);
    sf_lesson_undo (lesson);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++) {
    assert_slides (lesson, states[i]);
    sf_lesson_redo (lesson);
  }

  sf_lesson_undo (lesson);
  g_object_set (lesson, "title", "Monday", NULL);
  g_assert_false (sf_lesson_can_redo (lesson));
}

static void
test_update (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("a");
  g_autoptr (SfDeck) other = parse_deck (HEADER "[Slide]\nTitle=z\nGame=flip\nPosition=++");
  g_autofree char *note = g_strnfill (SF_MAX_NOTE_LENGTH, 'n');

  sf_lesson_choose (lesson, 0);
  g_object_set (lesson, "slide-note", note, NULL);
  sf_lesson_update_slide (lesson, sf_deck_get_slide (other, 0));
  assert_slides (lesson, "[a]");
  g_assert_cmpuint (strlen (sf_lesson_get_slide (lesson)->note), ==, SF_MAX_NOTE_LENGTH);
  g_assert_cmpstr (sf_lesson_get_slide (lesson)->problem.rules->game->id, ==, "flip");
}

static void
test_full (void)
{
  g_autofree char *titles = g_strnfill (SF_MAX_SLIDES, 'a');
  g_autoptr (SfLesson) lesson = open_lesson (titles);

  sf_lesson_choose (lesson, 0);
  g_assert_false (sf_lesson_add_slide (lesson, sf_lesson_get_slide (lesson)));
  g_assert_false (sf_lesson_is_modified (lesson));
}

static void
test_signals (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("ab");
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  gt_signal_logger_connect (logger, lesson, "changed");
  gt_signal_logger_connect (logger, lesson, "slide-chosen");

  sf_lesson_choose (lesson, 1);
  gt_signal_logger_assert_emission_pop (logger, lesson, "changed", NULL);
  gt_signal_logger_assert_emission_pop (logger, lesson, "slide-chosen", NULL);

  /* Typing must not reset a slide that is being played. */
  g_object_set (lesson, "slide-note", "note", NULL);
  gt_signal_logger_assert_emission_pop (logger, lesson, "changed", NULL);

  g_object_set (lesson, "slide-note", "note", NULL);
  g_object_set (lesson, "title", "", NULL);
  sf_lesson_choose (lesson, 2);
  sf_lesson_move_slide (lesson, 1, 2);
  sf_lesson_redo (lesson);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
assert_note (SfLesson *lesson, const char *expected)
{
  g_assert_cmpstr (sf_lesson_get_slide (lesson)->note, ==, expected);
}

static void
test_typing (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("a");
  g_autofree char *too_long = g_strnfill (SF_MAX_NOTE_LENGTH + 1, 'n');
  const char *notes[] = { "é", "éb", "éab", "éa", too_long, "pasted éa", "pasted éa!" };

  sf_lesson_choose (lesson, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    g_object_set (lesson, "slide-note", notes[i], NULL);

  sf_lesson_undo (lesson);
  assert_note (lesson, "pasted éa");
  sf_lesson_undo (lesson);
  assert_note (lesson, "éa");
  sf_lesson_undo (lesson);
  assert_note (lesson, "");
}

static void
log_items_cb (GString *log, guint position, guint removed, guint added)
{
  g_string_append_printf (log, "%u-%u+%u ", position, removed, added);
}

static void
test_list_model (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("abc");
  GListModel *slides = sf_lesson_get_slides (lesson);
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (slides, "items-changed", G_CALLBACK (log_items_cb), log);
  sf_lesson_choose (lesson, 1);
  sf_lesson_add_slide (lesson, sf_lesson_get_slide (lesson));
  g_object_set (lesson, "slide-title", "", NULL);
  sf_lesson_move_slide (lesson, 2, 3);
  sf_lesson_choose (lesson, 0);
  sf_lesson_delete_slide (lesson);

  for (guint i = 0; i < g_list_model_get_n_items (slides); i++) {
    g_autoptr (GObject) item = g_list_model_get_item (slides, i);
    g_autofree char *title = NULL;
    guint number;

    g_object_get (item, "number", &number, "title", &title, NULL);
    g_string_append_printf (log, "%u.%s ", number, title);
  }
  g_assert_cmpstr (log->str, ==, "2-0+1 0-1+0 1.b 2.c 3.Untitled Slide ");
}

static void
assert_refused (SfLesson *lesson, GtSignalLogger *logger, const char *cause)
{
  g_autoptr (GError) error = NULL;

  gt_signal_logger_assert_emission_pop (logger, lesson, "refused", &error);
  g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
  g_assert_true (g_str_has_prefix (error->message, cause));
  g_assert_false (sf_lesson_can_undo (lesson));
}

static void
test_long_match (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("a");
  g_autoptr (SfDeck) deck = parse_deck (HEADER "[Slide]\nGame=flip\nPosition=+{3000}");
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();
  g_autoptr (GString) moves = g_string_new (NULL);
  SfSlide *slide = sf_deck_get_slide (deck, 0);

  for (int i = 0; i < 1001; i++)
    g_string_append_printf (moves, "%d+2 ", 2 * i);
  sf_variation_free (slide->played);
  slide->played = sf_variation_parse (moves->str);

  gt_signal_logger_connect (logger, lesson, "refused");
  sf_lesson_choose (lesson, 0);
  g_assert_false (sf_lesson_add_slide (lesson, slide));
  assert_refused (lesson, logger, "There are more moves");
  g_assert_false (sf_lesson_update_slide (lesson, slide));
  assert_refused (lesson, logger, "There are more moves");
}

/* Whether it fits is found out on a thread, and an edit made meanwhile is kept. */
static void
test_large_position (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("a");
  g_autoptr (SfDeck) deck = parse_deck (HEADER "[Slide]\nTitle=z\nGame=flip\nPosition=+{9000000}");

  sf_lesson_choose (lesson, 0);
  sf_lesson_add_slide (lesson, sf_deck_get_slide (deck, 0));
  g_object_set (lesson, "slide-title", "b", NULL);
  WAIT_UNTIL (sf_lesson_get_n_slides (lesson) == 2);
  assert_slides (lesson, "b[z]");
}

static void
show_slide_cb (SfLesson *lesson, SfSession *session)
{
  sf_session_restore (session, sf_lesson_get_slide (lesson));
  WAIT_UNTIL (sf_session_get_mode (session) != SF_MODE_STEP ||
              sf_playback_get_trace (sf_session_get_playback (session)));
}

static void
test_paging (void)
{
  /* The model counts steps from 0, and the last one on these stones is 18. */
  g_autoptr (SfDeck) deck = parse_deck (HEADER STONES_SLIDE STONES_SLIDE
                                        "Mode=step\nStep=17\n" STONES_SLIDE "Mode=step\nStep=last");
  g_autoptr (SfSession) session = sf_session_new ();
  g_autoptr (SfLesson) lesson = sf_lesson_new ();
  g_autoptr (GString) visited = g_string_new (NULL);

  g_signal_connect (lesson, "slide-chosen", G_CALLBACK (show_slide_cb), session);
  sf_lesson_load (lesson, deck, NULL, NULL, FALSE);
  for (const char *key = "vvvvvv^v^^^"; *key; key++) {
    sf_turn_page (lesson, session, *key == 'v');
    g_string_append_printf (visited, "%d:%u ", sf_lesson_get_index (lesson),
                            sf_playback_get_step (sf_session_get_playback (session)));
  }
  g_assert_cmpstr (visited->str, ==, "0:0 1:16 1:17 1:18 2:18 2:18 1:16 1:17 1:16 0:0 0:0 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/editing/undo", test_undo);
  g_test_add_func ("/lesson/editing/update", test_update);
  g_test_add_func ("/lesson/editing/full", test_full);
  g_test_add_func ("/lesson/editing/signals", test_signals);
  g_test_add_func ("/lesson/editing/typing", test_typing);
  g_test_add_func ("/lesson/editing/list-model", test_list_model);
  g_test_add_func ("/lesson/editing/long-match", test_long_match);
  g_test_add_func ("/lesson/editing/large-position", test_large_position);
  g_test_add_func ("/lesson/editing/paging", test_paging);
  return g_test_run ();
}
