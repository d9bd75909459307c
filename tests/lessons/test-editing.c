#include "decks.h"

#include "base/sf-error.h"
#include "lessons/sf-builtin-lessons.h"
#include "lessons/sf-lesson-link.h"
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

typedef struct {
  SfSession *session;
  SfLesson *lesson;
  SfLessonLink *link;
} Linked;

static void
set_up (Linked *self, gconstpointer data)
{
  self->session = sf_session_new ();
  self->lesson = sf_lesson_new ();
  self->link = sf_lesson_link_new (self->lesson, self->session);
  g_object_set (sf_session_get_match (self->session), "pause", 0, NULL);
}

static void
tear_down (Linked *self, gconstpointer data)
{
  assert_last_unref (self->link);
  assert_last_unref (self->lesson);
  assert_last_unref (self->session);
}

static void
open_text (Linked *self, const char *text)
{
  g_autoptr (SfDeck) deck = parse_deck (text);

  sf_lesson_load (self->lesson, deck, NULL, NULL, FALSE);
  sf_lesson_choose (self->lesson, 0);
}

static void
type_position (Linked *self, const char *text)
{
  SfEditor *editor = sf_session_get_current_editor (self->session);

  sf_editor_type (editor, text);
  WAIT_UNTIL (!sf_worker_is_busy (sf_editor_get_worker (editor)));
}

static void
test_slide_follows_window (Linked *self, gconstpointer data)
{
  const SfSlide *slide;

  open_text (self, HEADER STONES_SLIDE "Title=a\nNote=n\n" STONES_SLIDE);
  type_position (self, "5 6");
  g_object_set (sf_session_get_match (self->session), "opponent", SF_OPPONENT_WEAK, "hints", TRUE,
                NULL);
  g_object_set (self->session, "enlarged", SF_VIEW_TREE, NULL);
  slide = sf_lesson_get_slide (self->lesson);
  g_assert_cmpuint (slide->problem.position->length, ==, 2);
  g_assert_cmpstr (slide->note, ==, "n");
  g_assert_true (sf_lesson_is_modified (self->lesson));
  g_assert_true (sf_lesson_link_has_stale_words (self->link));
  g_object_set (self->lesson, "slide-note", "new", NULL);
  g_assert_false (sf_lesson_link_has_stale_words (self->link));

  for (int index = 1; index >= 0; index--) {
    g_autoptr (SfSlide) shown = NULL;

    sf_lesson_choose (self->lesson, index);
    shown = sf_session_capture (self->session);
    g_assert_cmpint (shown->hints, ==, index == 0);
    g_assert_cmpint (shown->opponent, ==, index == 0 ? SF_OPPONENT_WEAK : SF_OPPONENT_PERFECT);
    g_assert_cmpint (shown->enlarged, ==, index == 0 ? SF_VIEW_TREE : 0);
  }

  while (sf_lesson_can_undo (self->lesson))
    sf_lesson_undo (self->lesson);
  g_assert_cmpuint (sf_session_get_problem (self->session).position->length, ==, 4);
  g_assert_false (sf_lesson_is_modified (self->lesson));
  g_assert_true (sf_lesson_can_redo (self->lesson));
}

static void
look_at_all_slides (Linked *self)
{
  for (guint i = 0; i < sf_lesson_get_n_slides (self->lesson); i++) {
    sf_lesson_choose (self->lesson, (int) i);
    wait_for_tree (self->session);
    if (sf_session_get_mode (self->session) == SF_MODE_STEP)
      wait_for_trace (self->session);
    if (sf_session_get_mode (self->session) == SF_MODE_PLAY)
      WAIT_UNTIL (sf_match_awaits_move (sf_session_get_match (self->session)) ||
                  sf_match_is_finished (sf_session_get_match (self->session)));
    g_assert_false (sf_lesson_is_modified (self->lesson));
  }
}

static void
test_looking_changes_nothing (Linked *self, gconstpointer data)
{
  open_text (self, HEADER STONES_SLIDE "Mode=step\nStep=last\n" STONES_SLIDE
                                       "Mode=play\nPlayed=0+1\n" STONES_SLIDE "Cell=99, 1\n");
  look_at_all_slides (self);
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);

    sf_lesson_load (self->lesson, deck, NULL, NULL, FALSE);
    look_at_all_slides (self);
  }
}

static void
test_stops (Linked *self, gconstpointer data)
{
  static const guint32 toggled[] = { 9, 3, 12, 7, 12 };
  SfPlayback *playback = sf_session_get_playback (self->session);
  const SfSlide *slide;

  open_text (self, HEADER STONES_SLIDE "Mode=step\n");
  wait_for_trace (self->session);
  for (guint i = 0; i < G_N_ELEMENTS (toggled); i++) {
    sf_playback_set_step (playback, toggled[i]);
    sf_lesson_link_toggle_stop (self->link);
  }
  g_assert_false (sf_lesson_link_has_stop (self->link));
  slide = sf_lesson_get_slide (self->lesson);
  g_assert_cmpuint (slide->step, ==, 3);
  g_assert_cmpmem (slide->stops->data, slide->stops->len * sizeof (guint32), ((guint32[]){ 7, 9 }),
                   2 * sizeof (guint32));

  type_position (self, "5 6");
  g_assert_null (sf_lesson_get_slide (self->lesson)->stops);
}

static void
test_leaving (Linked *self, gconstpointer data)
{
  const SfGame *flip = sf_games_find ("flip", NULL);
  g_autoptr (SfRules) rules = sf_rules_ref (sf_session_get_rules (self->session, flip));
  g_autoptr (SfDeck) none = sf_deck_new ("");

  type_position (self, "5 6");
  g_object_set (sf_session_get_match (self->session), "hints", TRUE, NULL);
  open_text (self, HEADER STONES_SLIDE
             "[Slide]\nGame=flip\nPosition=++\nMisere=true\nHideAnswers=true\n");
  g_assert_false (sf_match_get_hints (sf_session_get_match (self->session)));
  sf_lesson_choose (self->lesson, 1);
  g_assert_false (sf_rules_equal (sf_session_get_rules (self->session, flip), rules));

  sf_lesson_load (self->lesson, none, NULL, NULL, FALSE);
  g_assert_cmpstr (sf_editor_get_text (sf_session_get_current_editor (self->session)), ==, "5 6");
  g_assert_true (sf_rules_equal (sf_session_get_rules (self->session, flip), rules));
  g_assert_cmpuint (sf_editor_get_position (sf_session_get_editor (self->session, flip))->length, >,
                    2);
  g_assert_false (sf_session_get_hide_answers (self->session));
  g_assert_true (sf_match_get_hints (sf_session_get_match (self->session)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/editing/undo", test_undo);
  g_test_add_func ("/lesson/editing/full", test_full);
  g_test_add_func ("/lesson/editing/signals", test_signals);
  g_test_add_func ("/lesson/editing/typing", test_typing);
  g_test_add_func ("/lesson/editing/list-model", test_list_model);
  g_test_add_func ("/lesson/editing/long-match", test_long_match);
  g_test_add_func ("/lesson/editing/large-position", test_large_position);
  g_test_add ("/lesson/editing/slide-follows-window", Linked, NULL, set_up,
              test_slide_follows_window, tear_down);
  g_test_add ("/lesson/editing/looking-changes-nothing", Linked, NULL, set_up,
              test_looking_changes_nothing, tear_down);
  g_test_add ("/lesson/editing/stops", Linked, NULL, set_up, test_stops, tear_down);
  g_test_add ("/lesson/editing/leaving", Linked, NULL, set_up, test_leaving, tear_down);
  return g_test_run ();
}
