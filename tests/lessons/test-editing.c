#include "decks.h"
#include "folder.h"

#include "lessons/sf-paging.h"

#include <libglib-testing/signal-logger.h>

static SfLesson *
open_lesson (const char *titles)
{
  g_autoptr (SfDeck) deck = make_deck (titles);
  SfLesson *lesson = sf_lesson_new ();

  sf_lesson_load (lesson, deck, NULL, FALSE);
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
  sf_lesson_set_slide_title (lesson, "x");
  sf_lesson_set_slide_title (lesson, "xy");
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
  sf_lesson_set_title (lesson, "Monday");
  g_assert_false (sf_lesson_can_redo (lesson));
}

static void
test_update (void)
{
  g_autoptr (SfLesson) lesson = open_lesson ("a");
  g_autoptr (SfDeck) other = parse_deck (HEADER "[Slide]\nTitle=z\nGame=flip\nPosition=++");
  g_autofree char *note = g_strnfill (SF_MAX_NOTE_LENGTH + 5, 'n');

  sf_lesson_choose (lesson, 0);
  sf_lesson_set_slide_note (lesson, note);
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
  sf_lesson_set_slide_note (lesson, "note");
  gt_signal_logger_assert_emission_pop (logger, lesson, "changed", NULL);

  sf_lesson_set_slide_note (lesson, "note");
  sf_lesson_set_title (lesson, "");
  sf_lesson_choose (lesson, 2);
  sf_lesson_move_slide (lesson, 1, 2);
  sf_lesson_redo (lesson);
  gt_signal_logger_assert_no_emissions (logger);
}

static gboolean
wait_for_save (SfLesson *lesson, GtSignalLogger *logger)
{
  g_autoptr (GError) error = NULL;

  while (gt_signal_logger_get_n_emissions (logger) == 0)
    g_main_context_iteration (NULL, TRUE);
  gt_signal_logger_assert_emission_pop (logger, lesson, "saved", &error);
  return error == NULL;
}

static void
test_save (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "monday.stoneflip", NULL);
  g_autoptr (GFile) nowhere = g_file_new_build_filename (folder, "missing", "a.stoneflip", NULL);
  g_autoptr (SfLesson) lesson = open_lesson ("ab");
  g_autoptr (SfDeck) next = make_deck ("z");
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();
  g_autofree char *name = NULL;

  gt_signal_logger_connect (logger, lesson, "saved");
  sf_lesson_move_slide (lesson, 0, 1);
  sf_lesson_save (lesson, nowhere);
  g_assert_false (wait_for_save (lesson, logger));
  g_assert_true (sf_lesson_is_modified (lesson) && !sf_lesson_get_file (lesson));

  /* Saves keep their order, and an edit made meanwhile stays unsaved. */
  sf_lesson_save (lesson, file);
  sf_lesson_set_title (lesson, "M");
  sf_lesson_save (lesson, file);
  sf_lesson_set_title (lesson, "");
  g_assert_true (wait_for_save (lesson, logger) && wait_for_save (lesson, logger));
  g_assert_true (sf_lesson_is_modified (lesson));
  name = sf_lesson_dup_name (lesson);
  g_assert_cmpstr (name, ==, "monday");
  sf_lesson_undo (lesson);
  g_assert_false (sf_lesson_is_modified (lesson));
  assert_file_holds (file, sf_lesson_get_deck (lesson));

  sf_lesson_save (lesson, file);
  sf_lesson_load (lesson, next, NULL, FALSE);
  g_assert_true (wait_for_save (lesson, logger));
  g_assert_true (!sf_lesson_is_modified (lesson) && !sf_lesson_get_file (lesson));
}

static void
show_slide_cb (SfLesson *lesson, SfSession *session)
{
  sf_session_restore (session, sf_lesson_get_slide (lesson));
  while (sf_session_get_mode (session) == SF_MODE_STEP &&
         !sf_playback_get_trace (sf_session_get_playback (session)))
    g_main_context_iteration (NULL, TRUE);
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
  sf_lesson_load (lesson, deck, NULL, FALSE);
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
  g_test_add_func ("/lesson/editing/save", test_save);
  g_test_add_func ("/lesson/editing/paging", test_paging);
  return g_test_run ();
}
