#include "folder.h"
#include "waiting.h"

#include <libglib-testing/signal-logger.h>

#define LARGE 30000

static SfDraft *
open_draft (const char *text)
{
  g_autoptr (SfPosition) position = parse_position (STONES, text);
  SfDraft *draft = sf_draft_new (STONES);

  sf_draft_reset (draft, position);
  return draft;
}

static void
finish (SfDraft *draft)
{
  WAIT_UNTIL (!sf_worker_is_busy (sf_draft_get_worker (draft)));
}

static void
expect (SfDraft *draft, const char *position, SfRemarkKind remark)
{
  finish (draft);
  assert_position (sf_draft_get_position (draft), position);
  g_assert_cmpint (sf_draft_get_remark (draft).kind, ==, remark);
  g_assert_cmpint (sf_draft_get_remark (draft).message != NULL, ==, remark != SF_REMARK_NONE);
}

static GFile *
write_file (const Folder *folder, const char *text)
{
  g_autofree char *path = g_build_filename (folder, "position", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

static void
test_typing (void)
{
  g_autoptr (SfDraft) draft = open_draft ("1 2");
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  gt_signal_logger_connect (logger, draft, "changed");
  gt_signal_logger_connect (logger, draft, "position-changed");
  sf_draft_type (draft, "5");
  sf_draft_type (draft, "5  6");
  expect (draft, "5, 6", SF_REMARK_NONE);
  g_assert_cmpstr (sf_draft_get_text (draft), ==, "5  6");
  gt_signal_logger_assert_emission_pop (logger, draft, "position-changed", NULL);
  gt_signal_logger_assert_emission_pop (logger, draft, "changed", NULL);

  sf_draft_type (draft, "5 6");
  finish (draft);
  gt_signal_logger_assert_emission_pop (logger, draft, "changed", NULL);
  sf_draft_type (draft, "5 6");
  finish (draft);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_invalid_text (void)
{
  g_autoptr (SfDraft) draft = open_draft ("1 2");

  sf_draft_type (draft, "1 two");
  expect (draft, "1, 2", SF_REMARK_INVALID);
  g_assert_cmpstr (sf_draft_get_text (draft), ==, "1 two");
  g_assert_cmpuint (sf_draft_get_remark (draft).report.error_start, ==, 2);

  sf_draft_travel (draft, -1);
  expect (draft, "1, 2", SF_REMARK_NONE);
  g_assert_cmpstr (sf_draft_get_text (draft), ==, "1, 2");
  g_assert_false (sf_draft_can_travel (draft, -1));
}

static void
test_refusals (void)
{
  g_autoptr (SfDraft) draft = open_draft ("1 2");
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = write_file (folder, "neither game");
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autoptr (GFile) missing = g_file_get_child (parent, "missing");
  GFile *files[] = { file, parent, missing };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    sf_draft_load_file (draft, files[i]);
    expect (draft, "1, 2", SF_REMARK_REFUSED);
    sf_draft_dismiss_remark (draft);
    expect (draft, "1, 2", SF_REMARK_NONE);
  }
  sf_draft_splice (draft, (SfSplice){ 0, 1, 1, G_MAXINT64 });
  expect (draft, "1, 2", SF_REMARK_REFUSED);
  sf_draft_load_text (draft, "2.5");
  expect (draft, "1, 2", SF_REMARK_REFUSED);
  g_assert_cmpstr (sf_draft_get_text (draft), ==, "1, 2");
  g_assert_false (sf_draft_can_travel (draft, -1));
}

static void
test_rereading (void)
{
  g_autoptr (SfDraft) draft = open_draft ("1 2");
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = write_file (folder, "x,y\n1,8\n2,5\n");

  sf_draft_load_text (draft, "2\n8 5");
  expect (draft, "8, 5", SF_REMARK_NOTE);
  sf_draft_reread (draft, &(SfReadOptions){ NULL, sf_draft_get_remark (draft).report.alternative });
  finish (draft);
  assert_position (sf_draft_get_position (draft), "2, 8, 5");

  sf_draft_load_file (draft, file);
  expect (draft, "2, 8, 5", SF_REMARK_REFUSED);
  sf_draft_reread (draft, &(SfReadOptions){ sf_draft_get_remark (draft).report.columns[1] });
  finish (draft);
  assert_position (sf_draft_get_position (draft), "8, 5");
}

static void
test_offer_outlives_a_stopped_load (void)
{
  g_autoptr (SfDraft) draft = open_draft ("1 2");

  sf_draft_load_text (draft, "2\n8 5");
  finish (draft);
  sf_draft_load_text (draft, "7 7 7");
  g_assert_true (sf_draft_is_loading (draft));
  sf_draft_stop_loading (draft);
  expect (draft, "8, 5", SF_REMARK_NOTE);
  sf_draft_reread (draft, &(SfReadOptions){ NULL, SF_COUNT_LINE_KEEP });
  finish (draft);
  assert_position (sf_draft_get_position (draft), "2, 8, 5");
}

static void
test_typing_outlives_a_load_that_comes_to_nothing (void)
{
  g_autoptr (SfDraft) draft = open_draft ("1 2");
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) signs = write_file (folder, "++-++");

  sf_draft_type (draft, "3 4");
  sf_draft_load_text (draft, "7 7 7");
  sf_draft_stop_loading (draft);
  expect (draft, "3, 4", SF_REMARK_NONE);

  sf_draft_type (draft, "5 6");
  sf_draft_load_file (draft, signs);
  expect (draft, "5, 6", SF_REMARK_NONE);
}

static void
test_undo_and_redo (void)
{
  const char *const states[] = { "1, 2", "9, 2", "9, 2, −4", "2, −4", "3" };
  g_autoptr (SfDraft) draft = open_draft (states[0]);

  sf_draft_splice (draft, (SfSplice){ 0, 1, 1, 9 });
  sf_draft_splice (draft, (SfSplice){ 2, 0, 1, -4 });
  sf_draft_splice (draft, (SfSplice){ 0, 1, 0 });
  sf_draft_load_text (draft, "3");
  finish (draft);
  for (int move = -4; move <= 4; move++) {
    g_autoptr (SfPosition) expected = parse_position (STONES, states[ABS (move)]);

    g_assert_true (sf_position_equal (sf_draft_get_position (draft), expected));
    g_assert_cmpint (sf_draft_can_travel (draft, -1), ==, move != 0);
    g_assert_cmpint (sf_draft_can_travel (draft, 1), ==, ABS (move) != 4);
    sf_draft_travel (draft, move < 0 ? -1 : 1);
  }

  sf_draft_travel (draft, -1);
  sf_draft_splice (draft, (SfSplice){ 1, 1, 0 });
  expect (draft, "2", SF_REMARK_NONE);
  g_assert_false (sf_draft_can_travel (draft, 1));
}

static void
test_large_position (gconstpointer game)
{
  g_auto (SfProblem) problem = make_problem (game, LARGE);
  g_autoptr (SfDraft) draft = sf_draft_new (game);
  const SfPosition *edited;

  sf_draft_set_position (draft, problem.position);
  g_assert_null (sf_draft_get_text (draft));

  /* Undo takes back the edit that is under way, and no other. */
  sf_draft_splice (draft, (SfSplice){ 0, 1, 0 });
  sf_draft_travel (draft, -1);
  finish (draft);
  g_assert_true (sf_draft_get_position (draft) == problem.position);

  for (guint i = 0; i < 20; i++) {
    sf_draft_splice (draft, (SfSplice){ i, 0, 1, i % 2 });
    if (i % 7 == 0)
      g_main_context_iteration (NULL, TRUE);
  }
  finish (draft);
  edited = sf_draft_get_position (draft);
  g_assert_cmpuint (edited->length, ==, LARGE + 20);
  for (gsize i = 0; i < edited->length; i++)
    g_assert_cmpint (edited->game->get_cell (edited, i), ==,
                     i < 20 ? (gint64) i % 2 : edited->game->get_cell (problem.position, i - 20));

  sf_draft_splice (draft, (SfSplice){ 0, 1, 0 });
  assert_last_unref (g_steal_pointer (&draft));
  run_main_loop_for (GRACE_MS);
}

static void
test_file_of_the_other_game (void)
{
  g_autoptr (SfSession) session = sf_session_new ();
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = write_file (folder, "++-++");

  sf_draft_load_file (sf_session_get_draft (session, STONES), file);
  WAIT_UNTIL (sf_session_get_game (session) == FLIP);
  expect (sf_session_get_draft (session, FLIP), "++-++", SF_REMARK_NONE);
  expect (sf_session_get_draft (session, STONES), STONES->example, SF_REMARK_NONE);
}

static void
test_follow (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 2 3 4");
  g_autoptr (SfDraft) draft = open_draft ("1 2 3 4");
  g_autoptr (SfLine) line = sf_line_parse ("0+2");

  sf_draft_follow (draft, &problem, line);
  expect (draft, "3, 4", SF_REMARK_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/typing", test_typing);
  g_test_add_func ("/draft/invalid-text", test_invalid_text);
  g_test_add_func ("/draft/refusals", test_refusals);
  g_test_add_func ("/draft/rereading", test_rereading);
  g_test_add_func ("/draft/offer-outlives-a-stopped-load", test_offer_outlives_a_stopped_load);
  g_test_add_func ("/draft/typing-outlives-a-load-that-comes-to-nothing",
                   test_typing_outlives_a_load_that_comes_to_nothing);
  g_test_add_func ("/draft/undo-and-redo", test_undo_and_redo);
  g_test_add_data_func ("/draft/large-row", STONES, test_large_position);
  g_test_add_data_func ("/draft/large-string", FLIP, test_large_position);
  g_test_add_func ("/draft/file-of-the-other-game", test_file_of_the_other_game);
  g_test_add_func ("/draft/follow", test_follow);
  return g_test_run ();
}
