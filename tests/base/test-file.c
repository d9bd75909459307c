#include "base/sf-file.h"
#include "folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534
#define OLD "old"
#define NEW "new and longer"

typedef enum {
  PLAIN,
  HARD_LINK,
  SYMBOLIC_LINK,
} Route;

typedef struct {
  Folder *folder;
  char *path;
  GFile *file; /* leads to `path` by the test's route */
  GBytes *bytes;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  Route route = GPOINTER_TO_INT (data);

  self->folder = folder_new ();
  self->path = g_build_filename (self->folder, "monday", NULL);
  self->file = g_file_new_build_filename (self->folder, route ? "monday-link" : "monday", NULL);
  self->bytes = g_bytes_new_static (NEW, strlen (NEW));
  g_assert_true (g_file_set_contents (self->path, OLD, -1, NULL));
  if (route != PLAIN)
    g_assert_no_errno (
        (route == HARD_LINK ? link : symlink) (self->path, g_file_peek_path (self->file)));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_bytes_unref (self->bytes);
  g_object_unref (self->file);
  g_free (self->path);
  folder_free (self->folder);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

/* Writes in a child that `hinder` has prepared. It exits with 0 if the message names `cause`. */
static int
write_hindered (Fixture *self, void (*hinder) (void), const char *cause, const char *left)
{
  pid_t child = fork ();
  GError *error = NULL;
  int status;

  if (child == 0) {
    hinder ();
    _exit (sf_file_replace (self->file, self->bytes, NULL, NULL, &error) ||
           !strstr (error->message, "monday") || !strstr (error->message, cause));
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  assert_holds (self->path, left);
  assert_holds (g_file_peek_path (self->file), left);
  return status;
}

static void
fill_disk (void)
{
  /* Debug messages would run into the limit too, if the log is a file. */
  close (STDOUT_FILENO);
  g_open ("/dev/null", O_WRONLY, 0);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, 5 });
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
  guint n_files = folder_count (self->folder);

  g_assert_cmpint (write_hindered (self, fill_disk, "too large", OLD), ==, 0);
  g_assert_cmpuint (folder_count (self->folder), ==, n_files);
}

static void
test_no_partial_file (Fixture *self, gconstpointer data)
{
  g_assert_no_errno (g_unlink (self->path));
  g_assert_cmpint (write_hindered (self, fill_disk, "too large", NULL), ==, 0);
  g_assert_cmpuint (folder_count (self->folder), ==, 0);
  g_assert_true (WIFSIGNALED (write_hindered (self, kill_while_writing, "", NULL)));
}

static void
test_new_file (Fixture *self, gconstpointer data)
{
  mode_t mask = umask (027);
  g_autofree char *written = NULL;
  g_autofree char *found = NULL;
  GStatBuf status;

  g_assert_no_errno (g_unlink (self->path));
  g_assert_true (sf_file_replace (self->file, self->bytes, NULL, &written, NULL));
  umask (mask);

  assert_holds (self->path, NEW);
  g_assert_cmpuint (folder_count (self->folder), ==, 1);
  g_assert_no_errno (g_stat (self->path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
  found = sf_file_query_etag (self->file);
  g_assert_cmpstr (written, ==, found);
}

static void
test_killed (Fixture *self, gconstpointer data)
{
  int status = write_hindered (self, kill_while_writing, "", OLD);

  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

static void
test_unwritable (Fixture *self, gconstpointer data)
{
  g_chmod (self->path, 0666);
  g_chmod (self->folder, 0555);
  g_assert_cmpint (write_hindered (self, give_up_root, "Permission denied", OLD), ==, 0);

  g_chmod (self->path, 0444);
  g_chmod (self->folder, 0777);
  g_assert_cmpint (write_hindered (self, give_up_root, "Permission denied", OLD), ==, 0);
}

static void
test_access_is_kept (Fixture *self, gconstpointer data)
{
  GStatBuf before;
  GStatBuf after;

  g_chmod (self->path, 0640);
  if (getuid () == 0)
    g_assert_no_errno (chown (self->path, NOBODY, NOBODY));
  g_assert_no_errno (g_stat (self->path, &before));
  g_assert_true (sf_file_replace (self->file, self->bytes, NULL, NULL, NULL));

  assert_holds (g_file_peek_path (self->file), NEW);
  assert_holds (self->path, GPOINTER_TO_INT (data) == HARD_LINK ? OLD : NEW);
  g_assert_no_errno (g_stat (g_file_peek_path (self->file), &after));
  g_assert_cmpuint (after.st_mode, ==, before.st_mode);
  g_assert_cmpuint (after.st_uid, ==, before.st_uid);
  g_assert_cmpuint (after.st_gid, ==, before.st_gid);
}

static void
test_etag (Fixture *self, gconstpointer data)
{
  g_autofree char *stale = sf_file_query_etag (self->file);
  g_autofree char *fresh = NULL;
  g_autofree char *written = NULL;
  g_autofree char *found = NULL;
  g_autoptr (GError) error = NULL;

  g_file_set_attribute_uint64 (self->file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  g_assert_false (sf_file_replace (self->file, self->bytes, stale, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds (self->path, OLD);

  fresh = sf_file_query_etag (self->file);
  g_assert_true (sf_file_replace (self->file, self->bytes, fresh, &written, NULL));
  found = sf_file_query_etag (self->file);
  g_assert_cmpstr (written, ==, found);
}

static void
test_together (Fixture *self, gconstpointer data)
{
  g_autofree char *name = g_strnfill (300, 'x');
  g_autoptr (GFile) impossible = g_file_new_build_filename (self->folder, name, NULL);
  GFile *files[] = { self->file, impossible };
  GBytes *contents[] = { self->bytes, self->bytes };
  g_autoptr (GError) error = NULL;

  g_assert_false (sf_files_replace (files, contents, G_N_ELEMENTS (files), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FILENAME_TOO_LONG);
  assert_holds (self->path, OLD);
  g_assert_cmpuint (folder_count (self->folder), ==, 1);
}

static void
test_pipe (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_unlink (self->path));
  g_assert_no_errno (mkfifo (self->path, 0600));
  g_assert_false (sf_file_replace (self->file, self->bytes, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

static void
add (const char *name, Route last, void (*test) (Fixture *, gconstpointer))
{
  const char *routes[] = { "plain", "hard-link", "symbolic-link" };

  for (Route route = PLAIN; route <= last; route++) {
    g_autofree char *path = g_strdup_printf ("/file/%s/%s", name, routes[route]);

    g_test_add (path, Fixture, GINT_TO_POINTER (route), set_up, test, tear_down);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("full-disk", SYMBOLIC_LINK, test_full_disk);
  add ("killed", SYMBOLIC_LINK, test_killed);
  add ("unwritable", SYMBOLIC_LINK, test_unwritable);
  add ("access-is-kept", SYMBOLIC_LINK, test_access_is_kept);
  add ("etag", SYMBOLIC_LINK, test_etag);
  add ("no-partial-file", PLAIN, test_no_partial_file);
  add ("new-file", PLAIN, test_new_file);
  add ("together", PLAIN, test_together);
  add ("pipe", PLAIN, test_pipe);
  return g_test_run ();
}
