#include "decks.h"
#include "folder.h"

#include "base/sf-error.h"
#include "lessons/sf-lesson-file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

typedef struct {
  Folder *folder;
  GFile *file;
  const char *path;
  SfDeck *old;
  SfDeck *longer;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = folder_new ();
  self->file = g_file_new_build_filename (self->folder, "monday.stoneflip", NULL);
  self->path = g_file_peek_path (self->file);
  self->old = make_deck ("a");
  self->longer = make_deck ("abcdefghijklmnop");
  g_assert_true (sf_lesson_file_write (self->file, self->old, NULL, NULL));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  sf_deck_unref (self->longer);
  sf_deck_unref (self->old);
  g_object_unref (self->file);
  folder_free (self->folder);
}

/* Saves in a child that `hinder` has prepared. It exits with 0 if the message has `cause` in it. */
static int
save_hindered (Fixture *self, void (*hinder) (void), const char *cause)
{
  pid_t child = fork ();
  GError *error = NULL;
  int status;

  if (child == 0) {
    hinder ();
    _exit (sf_lesson_file_write (self->file, self->longer, NULL, &error) ||
           !strstr (error->message, "monday.stoneflip") || !strstr (error->message, cause));
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  assert_file_holds (self->file, self->old);
  return status;
}

static void
fill_disk (void)
{
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 200, 200 });
}

static void
die (int number)
{
  raise (SIGKILL);
}

static void
kill_while_writing (void)
{
  fill_disk ();
  signal (SIGXFSZ, die);
}

static void
give_up_root (void)
{
  if (getuid () == 0 && setuid (NOBODY) != 0)
    _exit (2);
}

static void
test_full_disk (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (save_hindered (self, fill_disk, "too large"), ==, 0);
  g_assert_cmpuint (folder_count (self->folder), ==, 1);
}

static void
test_killed (Fixture *self, gconstpointer data)
{
  int status = save_hindered (self, kill_while_writing, "");

  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

static void
test_unwritable (Fixture *self, gconstpointer data)
{
  g_chmod (self->path, 0666);
  g_chmod (self->folder, 0555);
  g_assert_cmpint (save_hindered (self, give_up_root, "Permission denied"), ==, 0);

  g_chmod (self->path, 0444);
  g_chmod (self->folder, 0777);
  g_assert_cmpint (save_hindered (self, give_up_root, "Permission denied"), ==, 0);
}

static void
test_link_and_permissions (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) link = g_file_new_build_filename (self->folder, "link", NULL);
  GStatBuf after;

  g_chmod (self->path, 0640);
  g_assert_true (g_file_make_symbolic_link (link, self->path, NULL, NULL));
  g_assert_true (sf_lesson_file_write (link, self->longer, NULL, NULL));

  assert_file_holds (self->file, self->longer);
  g_assert_no_errno (g_stat (self->path, &after));
  g_assert_cmpint (after.st_mode & 0777, ==, 0640);
}

static void
test_unreadable_is_not_written (Fixture *self, gconstpointer data)
{
  g_autofree char *title = g_strnfill (SF_MAX_TITLE_LENGTH + 1, 'x');
  g_autoptr (SfDeck) deck = sf_deck_new (title);
  g_autoptr (GError) error = NULL;

  g_assert_false (sf_lesson_file_write (self->file, deck, NULL, &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
  assert_file_holds (self->file, self->old);
}

static void
test_folder (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);
  g_autoptr (GError) error = NULL;

  g_assert_false (sf_lesson_file_write (folder, self->old, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_clear_error (&error);
  g_assert_null (sf_lesson_file_read (folder, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_false (sf_lesson_file_detect (folder, NULL));
}

static gboolean
detect (Fixture *self, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  return sf_lesson_file_detect (file, NULL);
}

static void
test_detect (Fixture *self, gconstpointer data)
{
  g_assert_true (detect (self, "A.STONEFLIP", "damaged"));
  g_assert_true (detect (self, "a.txt", "\uFEFF# Week 1\r\n\r\n" HEADER));
  g_assert_false (detect (self, "a.txt", "[1, 2, 3]"));
  g_assert_false (detect (self, "a.txt", ""));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/lesson/file/full-disk", test_full_disk);
  add ("/lesson/file/killed", test_killed);
  add ("/lesson/file/unwritable", test_unwritable);
  add ("/lesson/file/link-and-permissions", test_link_and_permissions);
  add ("/lesson/file/unreadable-is-not-written", test_unreadable_is_not_written);
  add ("/lesson/file/folder", test_folder);
  add ("/lesson/file/detect", test_detect);
  return g_test_run ();
}
