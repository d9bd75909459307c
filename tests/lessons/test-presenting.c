#include "decks.h"

#include "stage/sf-presentation.h"
#include "waiting.h"

#define LESSON                                                                                     \
  "[Stoneflip Lesson]\nVersion=2\n" STONES_SLIDE "Title=Guess\nAsk=winner\n" STONES_SLIDE          \
  "Title=Replay\nNote=Watch\nMode=step\nSolver=table\nStep=3\nStops=7, 12\n" STONES_SLIDE          \
  "Title=End\n"

#define TEXT_LESSON                                                                                \
  "[Stoneflip Lesson]\nVersion=2\n[Slide]\nKind=text\nNote=Who wins?\\n---\\nPlayer 2.\n"

typedef struct {
  SfSession *session;
  SfLesson *lesson;
  SfLessonLink *link;
  SfPresentation *presentation;
} Hall;

static void
settle (Hall *self)
{
  WAIT_UNTIL (!sf_presentation_is_busy (self->presentation));
}

static void
set_up (Hall *self, gconstpointer text)
{
  self->session = sf_session_new ();
  self->lesson = sf_lesson_new ();
  self->link = sf_lesson_link_new (self->lesson, self->session);
  self->presentation = sf_presentation_new (self->link);
  if (text) {
    g_autoptr (SfDeck) deck = parse_deck (text);

    sf_lesson_load (self->lesson, deck, NULL, NULL, FALSE);
    sf_lesson_choose (self->lesson, 0);
  }
  g_object_set (self->session, "presenting", TRUE, NULL);
}

static void
tear_down (Hall *self, gconstpointer text)
{
  assert_last_unref (self->presentation);
  assert_last_unref (self->link);
  assert_last_unref (self->lesson);
  assert_last_unref (self->session);
}

/* Presses come as fast as they can. */
static void
press (Hall *self, const char *keys)
{
  for (const char *key = keys; *key; key++)
    sf_presentation_turn (self->presentation, *key == 'v');
  settle (self);
}

static void
assert_place (Hall *self, int slide, guint click)
{
  g_assert_cmpint (sf_lesson_get_index (self->lesson), ==, slide);
  g_assert_cmpuint (sf_presentation_get_click (self->presentation), ==, click);
}

static gboolean
shows (Hall *self, const char *text)
{
  g_autofree char *words = sf_presentation_describe (self->presentation);

  return strstr (words, text) != NULL;
}

static guint32
get_step (Hall *self)
{
  return sf_playback_get_step (sf_session_get_playback (self->session));
}

static void
test_back_undoes_on (Hall *self, gconstpointer text)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  for (settle (self); sf_presentation_can_turn (self->presentation, TRUE); press (self, "v"))
    g_ptr_array_add (seen, sf_presentation_describe (self->presentation));
  g_assert_cmpuint (seen->len, ==, 5);
  for (guint i = seen->len; i > 0; i--) {
    press (self, "^");
    g_assert_true (shows (self, seen->pdata[i - 1]));
  }
  g_assert_false (sf_presentation_can_turn (self->presentation, FALSE));

  press (self, "vvvvv^^");
  assert_place (self, 1, 1);
  g_assert_cmpuint (get_step (self), ==, 6);
  g_assert_false (sf_lesson_is_modified (self->lesson));
}

static void
test_answers (Hall *self, gconstpointer text)
{
  settle (self);
  g_object_set (self->presentation, "blank", TRUE, NULL);
  press (self, "v");
  g_assert_false (sf_presentation_get_blank (self->presentation));
  g_assert_false (shows (self, "wins by 1"));
  sf_presentation_reveal (self->presentation);
  g_assert_true (shows (self, "Player 2 wins by 1"));
  g_assert_false (sf_presentation_can_reveal (self->presentation));
}

static void
test_question_from_the_class (Hall *self, gconstpointer text)
{
  press (self, "vvv");
  sf_editor_type (sf_session_get_current_editor (self->session), "41 59");
  WAIT_UNTIL (sf_presentation_is_aside (self->presentation));
  settle (self);
  g_assert_true (shows (self, "59"));
  g_assert_false (shows (self, "Replay") || shows (self, "Watch"));

  sf_presentation_return (self->presentation);
  assert_place (self, 1, 1);
  g_assert_true (shows (self, "Replay"));
  g_assert_cmpuint (get_step (self), ==, 6);

  sf_presentation_step_aside (self->presentation, SF_SLIDE_COMPARE);
  press (self, "v");
  g_assert_false (sf_presentation_is_aside (self->presentation));
  assert_place (self, 1, 1);

  sf_session_set_game (self->session, sf_games_find ("flip", NULL));
  g_object_set (self->session, "presenting", FALSE, NULL);
  g_assert_cmpstr (sf_session_get_game (self->session)->id, ==, "stones");
  g_assert_false (sf_lesson_is_modified (self->lesson));
}

static void
test_ink (Hall *self, gconstpointer text)
{
  static const SfPoint line[] = { { 0.1, 0.1 }, { 0.5, 0.5 } };

  press (self, "vvv");
  sf_presentation_add_stroke (self->presentation, line, G_N_ELEMENTS (line));
  g_assert_cmpuint (sf_lesson_get_slide (self->lesson)->strokes->len, ==, 1);
  g_assert_cmpuint (sf_lesson_get_slide (self->lesson)->step, ==, 2);
  press (self, "v");
  g_assert_false (sf_presentation_has_ink (self->presentation));
  press (self, "v^^");
  g_assert_true (sf_presentation_has_ink (self->presentation));
  sf_presentation_erase (self->presentation);
  g_assert_null (sf_lesson_get_slide (self->lesson)->strokes);
}

static void
test_ink_of_a_student (Hall *self, gconstpointer text)
{
  static const SfPoint dot[] = { { 0.1, 0.1 } };

  g_object_set (self->link, "studying", TRUE, NULL);
  g_object_set (self->session, "presenting", FALSE, NULL);
  settle (self);
  sf_presentation_add_stroke (self->presentation, dot, 1);
  g_assert_true (sf_presentation_has_ink (self->presentation));
  g_assert_null (sf_lesson_get_slide (self->lesson)->strokes);
}

static void
test_waiting_presses_stay_with_their_slide (Hall *self, gconstpointer text)
{
  sf_presentation_turn (self->presentation, TRUE);
  sf_lesson_choose (self->lesson, 1);
  settle (self);
  assert_place (self, 1, 0);
}

static void
test_text (Hall *self, gconstpointer text)
{
  settle (self);
  g_object_set (self->session, "hide-answers", TRUE, NULL);
  settle (self);
  g_assert_true (shows (self, "Who wins?"));
  g_assert_false (shows (self, "Player 2."));
  press (self, "v");
  g_assert_true (shows (self, "Player 2."));
}

static void
test_check_is_no_edit (Hall *self, gconstpointer text)
{
  g_object_set (self->session, "presenting", FALSE, NULL);
  sf_lesson_choose (self->lesson, 1);
  sf_session_set_mode (self->session, SF_MODE_CHECK);
  g_assert_cmpint (sf_lesson_get_slide (self->lesson)->mode, ==, SF_MODE_STEP);
}

static void
test_undo_outlasts_a_lesson (Hall *self, gconstpointer text)
{
  SfEditor *editor = sf_session_get_current_editor (self->session);
  g_autoptr (SfPosition) first = sf_position_ref (sf_editor_get_position (editor));
  g_autoptr (SfPosition) own = parse_position (STONES, "8 9");
  g_autoptr (SfDeck) deck = parse_deck (LESSON);

  sf_editor_set_position (editor, own);
  sf_lesson_load (self->lesson, deck, NULL, NULL, FALSE);
  sf_lesson_choose (self->lesson, 0);
  g_assert_false (sf_editor_can_undo (editor));
  sf_lesson_load (self->lesson, deck, NULL, NULL, FALSE);
  g_assert_true (sf_editor_get_position (editor) == own);
  sf_editor_undo (editor);
  g_assert_true (sf_editor_get_position (editor) == first);
}

static void
test_without_a_lesson (Hall *self, gconstpointer text)
{
  sf_session_set_mode (self->session, SF_MODE_STEP);
  wait_for_trace (self->session);
  sf_playback_set_step (sf_session_get_playback (self->session), 4);
  press (self, "vvv");
  g_assert_cmpuint (get_step (self), ==, 7);
  press (self, "^^^^^");
  g_assert_cmpuint (get_step (self), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/presenting/back-undoes-on", Hall, LESSON, set_up, test_back_undoes_on, tear_down);
  g_test_add ("/presenting/answers", Hall, LESSON, set_up, test_answers, tear_down);
  g_test_add ("/presenting/question-from-the-class", Hall, LESSON, set_up,
              test_question_from_the_class, tear_down);
  g_test_add ("/presenting/ink", Hall, LESSON, set_up, test_ink, tear_down);
  g_test_add ("/presenting/without-a-lesson", Hall, NULL, set_up, test_without_a_lesson, tear_down);
  g_test_add ("/presenting/ink-of-a-student", Hall, LESSON, set_up, test_ink_of_a_student,
              tear_down);
  g_test_add ("/presenting/waiting-presses", Hall, LESSON, set_up,
              test_waiting_presses_stay_with_their_slide, tear_down);
  g_test_add ("/presenting/text", Hall, TEXT_LESSON, set_up, test_text, tear_down);
  g_test_add ("/presenting/check-is-no-edit", Hall, LESSON, set_up, test_check_is_no_edit,
              tear_down);
  g_test_add ("/presenting/undo-outlasts-a-lesson", Hall, NULL, set_up, test_undo_outlasts_a_lesson,
              tear_down);
  return g_test_run ();
}
