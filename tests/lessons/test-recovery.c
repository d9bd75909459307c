#include "decks.h"
#include "folder.h"
#include "waiting.h"

#include "base/sf-file.h"
#include "lessons/sf-autosave.h"
#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-sync.h"

#include <glib/gstdio.h>

#define FILES_IN_A_COPY 2

static Folder *state;
static char *unsaved;

typedef struct {
  SfLesson *lesson;
  SfAutosave *autosave;
  SfLessonSync *sync;
  gboolean conflict;
  GError *unreadable;
  int recovered; /* −1 until the search has ended */
} Window;

static void
close_window (Window *self)
{
  g_clear_error (&self->unreadable);
  g_clear_object (&self->sync);
  g_clear_object (&self->autosave);
  g_clear_object (&self->lesson);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Window, close_window)

static void
searched_cb (Window *self, gboolean recovered)
{
  self->recovered = recovered;
}

static void
conflict_cb (Window *self)
{
  self->conflict = TRUE;
}

static void
failed_cb (GError **kept, const GError *error)
{
  *kept = g_error_copy (error);
}

/* `file` may be NULL. A `title` is typed while the search runs. */
static gboolean
open_window_on (Window *self, GFile *file, const char *title)
{
  *self = (Window){ sf_lesson_new (), .recovered = -1 };
  self->autosave = sf_autosave_new (self->lesson);
  self->sync = sf_lesson_sync_new (self->lesson);
  g_signal_connect_swapped (self->autosave, "searched", G_CALLBACK (searched_cb), self);
  g_signal_connect_swapped (self->autosave, "unreadable", G_CALLBACK (failed_cb),
                            &self->unreadable);
  g_signal_connect_swapped (self->sync, "conflict", G_CALLBACK (conflict_cb), self);
  if (file) {
    g_autoptr (SfDeck) deck = sf_lesson_file_read (file, NULL, NULL);
    g_autofree char *etag = sf_file_query_etag (file);

    sf_lesson_load (self->lesson, deck, file, etag, FALSE);
  }
  sf_autosave_recover (self->autosave);
  if (title)
    g_object_set (self->lesson, "title", title, NULL);
  WAIT_UNTIL (self->recovered >= 0);
  return self->recovered;
}

static gboolean
open_window (Window *self, const char *title)
{
  return open_window_on (self, NULL, title);
}

static void
wait_for_copies (guint count)
{
  REPEAT_UNTIL (folder_count (unsaved) == count * FILES_IN_A_COPY)
    g_main_context_iteration (NULL, FALSE);
}

static GFile *
get_monday (void)
{
  return g_file_new_build_filename (state, "mon day.stoneflip", NULL);
}

static gboolean
has_a_copy (void)
{
  g_autoptr (GDir) entries = g_dir_open (unsaved, 0, NULL);
  const char *name;

  while (entries && (name = g_dir_read_name (entries))) {
    if (g_str_has_suffix (name, ".stoneflip"))
      return TRUE;
  }
  return FALSE;
}

static void
edit_and_crash (void)
{
  g_autoptr (SfDeck) deck = make_deck ("ab");
  g_autoptr (GFile) file = get_monday ();
  g_auto (Window) window = { NULL };

  open_window (&window, NULL);
  sf_lesson_load (window.lesson, deck, file, NULL, FALSE);
  sf_lesson_move_slide (window.lesson, 0, 1);
  REPEAT_UNTIL (has_a_copy ())
    g_main_context_iteration (NULL, FALSE);
  raise (SIGKILL);
}

static void
test_crash (void)
{
  g_autoptr (SfDeck) expected = make_deck ("ba");
  g_autoptr (GFile) file = get_monday ();
  g_auto (Window) first = { NULL };
  g_auto (Window) second = { NULL };

  if (g_test_subprocess ())
    edit_and_crash ();
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();

  g_assert_true (open_window (&first, NULL));
  assert_same_deck (sf_lesson_get_deck (first.lesson), expected);
  g_assert_true (sf_lesson_is_modified (first.lesson));
  g_assert_true (g_file_equal (sf_lesson_get_file (first.lesson), file));
  g_assert_false (open_window (&second, NULL));

  sf_lesson_sync_save (first.sync, file);
  wait_for_copies (0);
  assert_file_holds (file, expected);
}

static void
test_several_windows (void)
{
  Window windows[3];
  int titles = 0;

  /* The second is busy, so it leaves the first one's work for later. */
  for (int i = 0; i < 2; i++) {
    g_assert_false (open_window (&windows[i], i == 0 ? "1" : "2"));
    close_window (&windows[i]);
  }

  for (int i = 0; i < 2; i++) {
    g_assert_true (open_window (&windows[i], NULL));
    g_assert_null (sf_lesson_get_file (windows[i].lesson));
    titles |= g_ascii_digit_value (*sf_lesson_get_deck (windows[i].lesson)->title);
  }
  g_assert_cmpint (titles, ==, 1 | 2);
  g_assert_false (open_window (&windows[2], NULL));

  for (int i = 0; i < 3; i++) {
    sf_autosave_discard (windows[i].autosave);
    close_window (&windows[i]);
  }
  g_assert_cmpuint (folder_count (unsaved), ==, 0);
}

static void
test_undone (void)
{
  g_auto (Window) window = { NULL };

  open_window (&window, "Monday");
  wait_for_copies (1);
  sf_lesson_undo (window.lesson);
  wait_for_copies (0);
  g_assert_false (has_a_copy ());
}

/* Saves a lesson of one slide, opens it, gives it a title and leaves without saving. */
static GFile *
abandon_edit (void)
{
  g_autoptr (SfDeck) deck = make_deck ("a");
  g_auto (Window) window = { NULL };
  GFile *file = get_monday ();

  g_assert_true (sf_lesson_file_write (file, deck, NULL, NULL, NULL));
  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  g_assert_false (open_window_on (&window, file, "Unsaved"));
  return file;
}

static void
test_opening_the_file (void)
{
  g_autoptr (GFile) file = abandon_edit ();
  g_autoptr (GFile) other = g_file_new_build_filename (state, "other.stoneflip", NULL);
  g_auto (Window) elsewhere = { NULL };
  g_auto (Window) window = { NULL };

  g_assert_true (g_file_set_contents (g_file_peek_path (other), HEADER, -1, NULL));
  g_assert_false (open_window_on (&elsewhere, other, NULL));
  g_assert_true (open_window_on (&window, file, NULL));
  g_assert_cmpstr (sf_lesson_get_deck (window.lesson)->title, ==, "Unsaved");
  sf_lesson_undo (window.lesson);
  g_assert_false (sf_lesson_is_modified (window.lesson));
  wait_for_copies (0);
}

static void
assert_save_conflicts (Window *window, GFile *file, const SfDeck *on_disk)
{
  WAIT_UNTIL (window->conflict);
  window->conflict = FALSE;
  sf_lesson_sync_save (window->sync, file);
  WAIT_UNTIL (window->conflict);
  assert_file_holds (file, on_disk);
  sf_autosave_discard (window->autosave);
}

static void
test_stale (gconstpointer opens_file)
{
  g_autoptr (GFile) file = abandon_edit ();
  g_autoptr (SfDeck) newer = make_deck ("abc");
  g_auto (Window) window = { NULL };

  g_assert_true (sf_lesson_file_write (file, newer, NULL, NULL, NULL));
  g_assert_true (open_window_on (&window, opens_file ? file : NULL, NULL));
  assert_save_conflicts (&window, file, newer);
}

static void
leave_file (const char *name, const char *contents, gssize size)
{
  g_autofree char *path = g_build_filename (unsaved, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (unsaved, 0700));
  g_assert_true (g_file_set_contents (path, contents, size, NULL));
}

/* Never change these bytes. The first release's lock file has a URI and no entity tag. */
#define RELEASED_NAME "0b0e5f0c-6a53-4c4e-9d6b-1f2f7d1c8a42.stoneflip"
#define RELEASED_COPY                                                                              \
  "[Stoneflip Lesson]\nVersion=1\nTitle=Monday\n\n"                                                \
  "[Slide]\nTitle=Opening\nNote=Guess\\nfirst\nGame=stones\nPosition=1, 2, 3, 7\n"

static void
test_released (void)
{
  g_autoptr (GFile) file = get_monday ();
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (SfDeck) on_disk = make_deck ("a");
  g_auto (Window) window = { NULL };

  g_assert_true (sf_lesson_file_write (file, on_disk, NULL, NULL, NULL));
  leave_file (RELEASED_NAME, RELEASED_COPY, -1);
  leave_file (RELEASED_NAME ".lock", uri, (gssize) strlen (uri) + 1);

  g_assert_true (open_window (&window, NULL));
  g_assert_true (g_file_equal (sf_lesson_get_file (window.lesson), file));
  g_assert_cmpstr (sf_lesson_get_deck (window.lesson)->title, ==, "Monday");
  sf_lesson_choose (window.lesson, 0);
  g_assert_cmpstr (sf_lesson_get_slide (window.lesson)->note, ==, "Guess\nfirst");
  assert_save_conflicts (&window, file, on_disk);
}

static void
test_unreadable (void)
{
  g_autofree char *kept = g_build_filename (unsaved, "a.stoneflip.unreadable", NULL);
  g_auto (Window) first = { NULL };
  g_auto (Window) second = { NULL };

  leave_file ("a.stoneflip", HEADER "[Sli", -1);
  g_assert_false (open_window (&first, NULL));
  g_assert_nonnull (strstr (first.unreadable->message, kept));
  g_assert_false (open_window (&second, NULL));
  g_assert_no_error (second.unreadable);
  g_assert_no_errno (g_unlink (kept));
}

static void
test_no_folder (void)
{
  g_auto (Window) window = { NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *parent = g_path_get_dirname (unsaved);

  g_rmdir (unsaved);
  g_mkdir (parent, 0700);
  g_assert_true (g_file_set_contents (unsaved, "in the way", -1, NULL));
  g_assert_false (open_window (&window, NULL));
  g_signal_connect_swapped (window.autosave, "failed", G_CALLBACK (failed_cb), &error);
  g_object_set (window.lesson, "title", "Monday", NULL);
  WAIT_UNTIL (error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_WARNING, "*not up to date*");
  close_window (&window);
  g_test_assert_expected_messages ();
  g_unlink (unsaved);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  state = g_test_subprocess () ? g_strdup (g_getenv ("XDG_STATE_HOME")) : folder_new ();
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  unsaved = g_build_filename (state, "stoneflip", "unsaved", NULL);

  g_test_add_func ("/lesson/recovery/crash", test_crash);
  g_test_add_func ("/lesson/recovery/several-windows", test_several_windows);
  g_test_add_func ("/lesson/recovery/undone", test_undone);
  g_test_add_func ("/lesson/recovery/opening-the-file", test_opening_the_file);
  g_test_add_data_func ("/lesson/recovery/stale", NULL, test_stale);
  g_test_add_data_func ("/lesson/recovery/stale-on-opening", "", test_stale);
  g_test_add_func ("/lesson/recovery/released", test_released);
  g_test_add_func ("/lesson/recovery/unreadable", test_unreadable);
  g_test_add_func ("/lesson/recovery/no-folder", test_no_folder);
  status = g_test_run ();

  g_free (unsaved);
  folder_free (state);
  return status;
}
