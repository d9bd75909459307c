#include "decks.h"
#include "folder.h"

#include "lessons/sf-autosave.h"

#include <glib/gstdio.h>

#define FILES_IN_A_COPY 2

static Folder *state;
static char *unsaved;

typedef struct {
  SfLesson *lesson;
  SfAutosave *autosave;
  int recovered; /* −1 until the search has ended */
} Window;

static void
close_window (Window *self)
{
  g_clear_object (&self->autosave);
  g_clear_object (&self->lesson);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Window, close_window)

static void
searched_cb (Window *self, gboolean recovered)
{
  self->recovered = recovered;
}

/* A `title` is typed while the search runs. */
static gboolean
open_window (Window *self, const char *title)
{
  self->lesson = sf_lesson_new ();
  self->autosave = sf_autosave_new (self->lesson);
  self->recovered = -1;
  g_signal_connect_swapped (self->autosave, "searched", G_CALLBACK (searched_cb), self);
  sf_autosave_recover (self->autosave);
  if (title)
    sf_lesson_set_title (self->lesson, title);
  while (self->recovered < 0)
    g_main_context_iteration (NULL, TRUE);
  return self->recovered;
}

static void
wait_for_copies (guint count)
{
  while (folder_count (unsaved) != count * FILES_IN_A_COPY)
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
  sf_lesson_load (window.lesson, deck, file, FALSE);
  sf_lesson_move_slide (window.lesson, 0, 1);
  while (!has_a_copy ())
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

  sf_lesson_save (first.lesson, file);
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

static void
failed_cb (GError **kept, const GError *error)
{
  *kept = g_error_copy (error);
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
  sf_lesson_set_title (window.lesson, "Monday");
  while (!error)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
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
  g_test_add_func ("/lesson/recovery/no-folder", test_no_folder);
  status = g_test_run ();

  g_free (unsaved);
  folder_free (state);
  return status;
}
