#include "folder.h"
#include "waiting.h"

#include <libglib-testing/signal-logger.h>
#include <unistd.h>

#define LARGE 30000

static SfEditor *
open_editor (const char *text)
{
  g_autoptr (SfPosition) position = parse_position (STONES, text);
  SfEditor *editor = sf_editor_new (STONES);

  sf_editor_reset (editor, position);
  return editor;
}

static void
finish (SfEditor *editor)
{
  WAIT_UNTIL (!sf_worker_is_busy (sf_editor_get_worker (editor)));
}

static void
expect (SfEditor *editor, const char *position, SfRemarkKind remark)
{
  finish (editor);
  assert_position (sf_editor_get_position (editor), position);
  g_assert_cmpint (sf_editor_get_remark (editor).kind, ==, remark);
  g_assert_cmpint (sf_editor_get_remark (editor).message != NULL, ==, remark != SF_REMARK_NONE);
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
  g_autoptr (SfEditor) editor = open_editor ("1 2");
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  gt_signal_logger_connect (logger, editor, "changed");
  gt_signal_logger_connect (logger, editor, "position-changed");
  sf_editor_type (editor, "5");
  sf_editor_type (editor, "5  6");
  expect (editor, "5, 6", SF_REMARK_NONE);
  g_assert_cmpstr (sf_editor_get_text (editor), ==, "5  6");
  gt_signal_logger_assert_emission_pop (logger, editor, "position-changed", NULL);
  gt_signal_logger_assert_emission_pop (logger, editor, "changed", NULL);

  sf_editor_type (editor, "5 6");
  finish (editor);
  gt_signal_logger_assert_emission_pop (logger, editor, "changed", NULL);
  sf_editor_type (editor, "5 6");
  finish (editor);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_invalid_text (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");

  sf_editor_type (editor, "1 two");
  expect (editor, "1, 2", SF_REMARK_INVALID);
  g_assert_cmpstr (sf_editor_get_text (editor), ==, "1 two");
  g_assert_cmpuint (sf_editor_get_remark (editor).report.error_start, ==, 2);

  sf_editor_undo (editor);
  expect (editor, "1, 2", SF_REMARK_NONE);
  g_assert_cmpstr (sf_editor_get_text (editor), ==, "1, 2");
  g_assert_false (sf_editor_can_undo (editor));
}

static void
test_refusals (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = write_file (folder, "neither game");
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autoptr (GFile) missing = g_file_get_child (parent, "missing");
  GFile *files[] = { file, parent, missing };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    sf_editor_load_file (editor, files[i]);
    expect (editor, "1, 2", SF_REMARK_REFUSED);
    sf_editor_dismiss_remark (editor);
    expect (editor, "1, 2", SF_REMARK_NONE);
  }
  sf_editor_splice (editor, (SfSplice){ 0, 1, 1, G_MAXINT64 });
  expect (editor, "1, 2", SF_REMARK_REFUSED);
  sf_editor_load_text (editor, "2.5");
  expect (editor, "1, 2", SF_REMARK_REFUSED);
  g_assert_cmpstr (sf_editor_get_text (editor), ==, "1, 2");
  g_assert_false (sf_editor_can_undo (editor));

  sf_editor_type (editor, "");
  sf_editor_load_text (editor, "2.5");
  expect (editor, "1, 2", SF_REMARK_REFUSED);
  g_assert_cmpstr (sf_editor_get_text (editor), ==, "1, 2");
}

static void
test_rereading (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = write_file (folder, "x,y\n1,8\n2,5\n");

  sf_editor_load_text (editor, "2\n8 5");
  expect (editor, "8, 5", SF_REMARK_NOTE);
  sf_editor_reread (editor,
                    &(SfReadOptions){ NULL, sf_editor_get_remark (editor).report.alternative });
  finish (editor);
  assert_position (sf_editor_get_position (editor), "2, 8, 5");

  sf_editor_load_file (editor, file);
  expect (editor, "2, 8, 5", SF_REMARK_REFUSED);
  sf_editor_reread (editor, &(SfReadOptions){ sf_editor_get_remark (editor).report.columns[1] });
  finish (editor);
  assert_position (sf_editor_get_position (editor), "8, 5");
}

static void
test_offer_outlives_a_stopped_load (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");

  sf_editor_load_text (editor, "2\n8 5");
  finish (editor);
  sf_editor_load_text (editor, "7 7 7");
  g_assert_true (sf_editor_is_loading (editor));
  sf_editor_stop_loading (editor);
  expect (editor, "8, 5", SF_REMARK_NOTE);
  sf_editor_reread (editor, &(SfReadOptions){ NULL, SF_COUNT_LINE_KEEP });
  finish (editor);
  assert_position (sf_editor_get_position (editor), "2, 8, 5");
}

static void
test_typing_outlives_a_load_that_comes_to_nothing (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) signs = write_file (folder, "++-++");

  sf_editor_type (editor, "3 4");
  sf_editor_load_text (editor, "7 7 7");
  sf_editor_stop_loading (editor);
  expect (editor, "3, 4", SF_REMARK_NONE);

  sf_editor_type (editor, "5 6");
  sf_editor_load_file (editor, signs);
  expect (editor, "5, 6", SF_REMARK_NONE);
}

static void
test_undo_and_redo (void)
{
  const char *const revisions[] = { "1, 2", "9, 2", "9, 2, −4", "2, −4", "3" };
  g_autoptr (SfEditor) editor = open_editor (revisions[0]);

  sf_editor_splice (editor, (SfSplice){ 0, 1, 1, 9 });
  sf_editor_splice (editor, (SfSplice){ 2, 0, 1, -4 });
  sf_editor_splice (editor, (SfSplice){ 0, 1, 0 });
  sf_editor_load_text (editor, "3");
  finish (editor);
  for (int move = -4; move <= 4; move++) {
    g_autoptr (SfPosition) expected = parse_position (STONES, revisions[ABS (move)]);

    g_assert_true (sf_position_equal (sf_editor_get_position (editor), expected));
    g_assert_cmpint (sf_editor_can_undo (editor), ==, move != 0);
    g_assert_cmpint (sf_editor_can_redo (editor), ==, ABS (move) != 4);
    (move < 0 ? sf_editor_undo : sf_editor_redo) (editor);
  }

  sf_editor_undo (editor);
  sf_editor_splice (editor, (SfSplice){ 1, 1, 0 });
  expect (editor, "2", SF_REMARK_NONE);
  g_assert_false (sf_editor_can_redo (editor));
}

static void
test_large_position (gconstpointer game)
{
  g_auto (SfProblem) problem = make_problem (game, LARGE);
  g_autoptr (SfEditor) editor = sf_editor_new (game);
  const SfPosition *edited;

  sf_editor_set_position (editor, problem.position);
  g_assert_null (sf_editor_get_text (editor));

  /* Undo takes back the edit that is under way, and no other. */
  sf_editor_splice (editor, (SfSplice){ 0, 1, 0 });
  sf_editor_undo (editor);
  finish (editor);
  g_assert_true (sf_editor_get_position (editor) == problem.position);

  for (guint i = 0; i < 20; i++) {
    sf_editor_splice (editor, (SfSplice){ i, 0, 1, i % 2 });
    if (i % 7 == 0)
      g_main_context_iteration (NULL, TRUE);
  }
  finish (editor);
  edited = sf_editor_get_position (editor);
  g_assert_cmpuint (edited->length, ==, LARGE + 20);
  for (gsize i = 0; i < edited->length; i++)
    g_assert_cmpint (sf_position_get_cell (edited, i), ==,
                     i < 20 ? (gint64) i % 2 : sf_position_get_cell (problem.position, i - 20));

  sf_editor_splice (editor, (SfSplice){ 0, 1, 0 });
  assert_last_unref (g_steal_pointer (&editor));
  run_main_loop_for (GRACE_MS);
}

static void
test_file_of_the_other_game (void)
{
  g_autoptr (SfSession) session = sf_session_new ();
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GFile) file = write_file (folder, "++-++");

  sf_editor_load_file (sf_session_get_editor (session, STONES), file);
  WAIT_UNTIL (sf_session_get_game (session) == FLIP);
  expect (sf_session_get_editor (session, FLIP), "++-++", SF_REMARK_NOTE);
  expect (sf_session_get_editor (session, STONES), STONES->example, SF_REMARK_NONE);
}

static void
test_paste_of_the_other_game (void)
{
  g_autoptr (SfSession) session = sf_session_new ();

  sf_editor_load_text (sf_session_get_editor (session, STONES), "assert wins(\"++-+\") == 1");
  WAIT_UNTIL (sf_session_get_game (session) == FLIP);
  expect (sf_session_get_editor (session, FLIP), "++-+", SF_REMARK_NOTE);

  sf_editor_load_text (sf_session_get_editor (session, FLIP), "[8, -5]");
  WAIT_UNTIL (sf_session_get_game (session) == STONES);
  expect (sf_session_get_editor (session, STONES), "8, -5", SF_REMARK_NOTE);
}

static void
test_cases (void)
{
  const char *const texts[] = { "2\n2\n8 5\n1\n6\n", "2 8 5\n1 6\n0\n" };
  g_auto (GStrv) labels = g_strsplit ("Case 1: 8 5|Case 2: 6", "|", -1);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (SfEditor) editor = open_editor ("1 2");

    sf_editor_load_text (editor, texts[i]);
    finish (editor);
    g_assert_cmpstrv (sf_editor_get_remark (editor).cases, labels);
    sf_editor_choose_case (editor, 1);
    expect (editor, "6", SF_REMARK_NOTE);
    sf_editor_choose_case (editor, 0);
    expect (editor, "8, 5", SF_REMARK_NOTE);
  }
}

static void
test_pipe_is_read_once (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");
  g_autoptr (GFile) file = NULL;
  g_autofree char *path = NULL;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  g_assert_cmpint (write (ends[1], "x,y\n1,8\n", 8), ==, 8);
  close (ends[1]);
  path = g_strdup_printf ("/dev/fd/%d", ends[0]);
  file = g_file_new_for_path (path);

  sf_editor_load_file (editor, file);
  expect (editor, "1, 2", SF_REMARK_REFUSED);
  close (ends[0]);
  sf_editor_reread (editor, &(SfReadOptions){ "y" });
  expect (editor, "8", SF_REMARK_NONE);
}

static void
test_refusal_keeps_typed_text (void)
{
  g_autoptr (SfEditor) editor = open_editor ("1 2");

  sf_editor_type (editor, "3 4 fi");
  finish (editor);
  sf_editor_load_text (editor, "3 4 fixxx");
  expect (editor, "1, 2", SF_REMARK_REFUSED);
  sf_editor_dismiss_remark (editor);
  expect (editor, "1, 2", SF_REMARK_INVALID);
  g_assert_cmpstr (sf_editor_get_text (editor), ==, "3 4 fi");
}

/* Merged splices give what they give one by one, and a key that is held makes just one. */
static void
test_merged_splices (void)
{
  for (int round = 0; round < 500; round++) {
    g_autoptr (SfEditor) editor = open_editor ("1 2 3 4");
    g_autoptr (SfEdit) edit = sf_edit_new (SF_EDIT_SPLICE, STONES);
    g_autoptr (SfEditResult) result = NULL;
    g_autoptr (GString) log = g_string_new (NULL);
    gboolean held = round % 5 == 0;
    SfSplice splice = { 0 };

    edit->problem.position = sf_position_ref (sf_editor_get_position (editor));
    edit->splices = g_array_new (FALSE, FALSE, sizeof (SfSplice));
    for (int i = 0; i < 6; i++) {
      if (i == 0 || !held)
        splice = (SfSplice){ g_test_rand_int_range (0, held ? 5 : 6), g_test_rand_bit (),
                             g_test_rand_bit (), g_test_rand_int_range (7, 9) };
      g_string_append_printf (log, " %zu-%u+%u×%d", splice.at, splice.n_removed, splice.n_added,
                              (int) splice.value);
      sf_editor_splice (editor, splice);
      sf_edit_add_splice (edit, splice);
    }
    result = sf_edit_apply (edit, NULL);
    if (!sf_position_equal (result->position, sf_editor_get_position (editor)) ||
        (held && edit->splices->len != 1))
      g_test_fail_printf ("Wrong merge of%s", log->str);
  }
}

static void
test_follow (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 2 3 4");
  g_autoptr (SfEditor) editor = open_editor ("1 2 3 4");
  g_autoptr (SfVariation) variation = sf_variation_parse ("0+2");

  sf_editor_follow (editor, &problem, variation);
  expect (editor, "3, 4", SF_REMARK_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/typing", test_typing);
  g_test_add_func ("/editor/invalid-text", test_invalid_text);
  g_test_add_func ("/editor/refusals", test_refusals);
  g_test_add_func ("/editor/rereading", test_rereading);
  g_test_add_func ("/editor/offer-outlives-a-stopped-load", test_offer_outlives_a_stopped_load);
  g_test_add_func ("/editor/typing-outlives-a-load-that-comes-to-nothing",
                   test_typing_outlives_a_load_that_comes_to_nothing);
  g_test_add_func ("/editor/undo-and-redo", test_undo_and_redo);
  g_test_add_data_func ("/editor/large-row", STONES, test_large_position);
  g_test_add_data_func ("/editor/large-string", FLIP, test_large_position);
  g_test_add_func ("/editor/file-of-the-other-game", test_file_of_the_other_game);
  g_test_add_func ("/editor/paste-of-the-other-game", test_paste_of_the_other_game);
  g_test_add_func ("/editor/cases", test_cases);
  g_test_add_func ("/editor/pipe-is-read-once", test_pipe_is_read_once);
  g_test_add_func ("/editor/refusal-keeps-typed-text", test_refusal_keeps_typed_text);
  g_test_add_func ("/editor/merged-splices", test_merged_splices);
  g_test_add_func ("/editor/follow", test_follow);
  return g_test_run ();
}
