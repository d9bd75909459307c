#include "checker/sf-sandbox.h"

#include "checker/sf-check-error.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glob.h>
#include <grp.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

#define NOBODY 65534

/* The folder is in memory, so its size is a limit on that too. */
#define BUBBLEWRAP_OPTIONS                                                                         \
  "--unshare-all --unshare-user --disable-userns --die-with-parent --cap-drop ALL "                \
  "--hostname sandbox --proc /proc --dev /dev --remount-ro /dev "                                  \
  "--size 134217728 --tmpfs /tmp --chdir /tmp"
/* Programs, their libraries, and as much of /etc as the runtimes read. */
#define SYSTEM_PATHS "/{usr,bin,lib*,etc/{alternatives,ld.so.cache,java*,mono,crypto-policies}}"

/* The stack has room for a recursion as deep as a judge's largest input. Processor time is only a
 * last resort, for when the checker itself is suspended. */
#define LIMITS "prlimit --core=0 --nofile=64 --stack=536870912 --cpu=3600"
/* It counts threads too. Only within the sandbox's own user namespace does it leave out the user's
 * other processes. */
#define TASK_LIMIT "--nproc=64"

GHashTable *
sf_sandbox_new_files (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

char *
sf_sandbox_find_program (const char *name)
{
  const char *search_path = g_getenv ("PATH");
  g_auto (GStrv) folders = g_strsplit (search_path ? search_path : "/usr/bin", ":", -1);

  for (char **folder = folders; *folder; folder++) {
    g_autofree char *path = g_build_filename (*folder, name, NULL);
    g_autofree char *target = realpath (path, NULL);

    /* Some programs go by the name that they are called with, so a link is kept if it can be. */
    if (target && g_str_has_prefix (target, "/usr/") &&
        g_file_test (target, G_FILE_TEST_IS_EXECUTABLE))
      return g_strdup (g_str_has_prefix (path, "/usr/") ? path : target);
  }
  return NULL;
}

gboolean
sf_fail_with_errno (GError **error)
{
  int failure = errno;

  /* Translators: %s is the system's own words, such as "Too many open files". */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
               _ ("The program could not be started: %s."), g_strerror (failure));
  return FALSE;
}

int
sf_open_memory_file (void)
{
  return memfd_create ("stoneflip", MFD_CLOEXEC);
}

gboolean
sf_fill_memory_file (int fd, gconstpointer data, gsize size, GError **error)
{
  return (ftruncate (fd, 0) == 0 && pwrite (fd, data, size, 0) == (gssize) size &&
          lseek (fd, 0, SEEK_SET) == 0) ||
         sf_fail_with_errno (error);
}

/* Runs between fork() and exec(). */
static void
set_up_child (gpointer confined)
{
  /* It loses the terminal, and leads a group that can be killed as one. */
  setsid ();
  signal (SIGPIPE, SIG_DFL);
  signal (SIGXFSZ, SIG_DFL);
  /* Older sanitizers fail at random where the kernel spreads addresses widely. */
  personality (ADDR_NO_RANDOMIZE);
  /* No limit on processes binds root. Where there is no such user as nobody, this is the root of a
   * user namespace, whom it does bind. */
  if (confined && geteuid () == 0 && setgid (NOBODY) == 0 &&
      (setgroups (0, NULL) != 0 || setuid (NOBODY) != 0))
    _exit (EXIT_FAILURE);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static void
add_words (GStrvBuilder *argv, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  g_strv_builder_addv (argv, (const char **) words);
}

/* The files go in through descriptors, so nothing is ever written to the user's disk. */
static gboolean
add_bubblewrap (GStrvBuilder *argv, GSubprocessLauncher *launcher, GHashTable *files,
                GError **error)
{
  g_autofree char *bubblewrap = g_find_program_in_path ("bwrap");
  int number = SF_N_FDS;
  GHashTableIter iter;
  gpointer name;
  gpointer bytes;
  glob_t paths;

  if (!bubblewrap) {
    g_set_error_literal (
        error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_SANDBOX,
        _ ("There is no sandbox, so nothing was run. Install the package bubblewrap."));
    return FALSE;
  }
  g_strv_builder_add (argv, bubblewrap);
  add_words (argv, BUBBLEWRAP_OPTIONS);
  glob (SYSTEM_PATHS, GLOB_BRACE, NULL, &paths);
  for (gsize i = 0; i < paths.gl_pathc; i++)
    g_strv_builder_add_many (argv, "--ro-bind-try", paths.gl_pathv[i], paths.gl_pathv[i], NULL);
  globfree (&paths);

  for (g_hash_table_iter_init (&iter, files); g_hash_table_iter_next (&iter, &name, &bytes);) {
    g_autofree char *option = g_strdup_printf ("--file %d /tmp/%s", number, (char *) name);
    int fd = sf_open_memory_file ();

    if (fd < 0)
      return sf_fail_with_errno (error);
    g_subprocess_launcher_take_fd (launcher, fd, number++);
    if (!sf_fill_memory_file (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
      return FALSE;
    add_words (argv, option);
  }
  add_words (argv, "--remount-ro / --");
  return TRUE;
}

static gboolean
make_folder (SfSandbox *self, GHashTable *files, GError **error)
{
  GHashTableIter iter;
  gpointer name;
  gpointer bytes;

  self->folder = g_dir_make_tmp ("stoneflip-XXXXXX", error);
  if (!self->folder)
    return FALSE;
  for (g_hash_table_iter_init (&iter, files); g_hash_table_iter_next (&iter, &name, &bytes);) {
    g_autofree char *path = g_build_filename (self->folder, name, NULL);

    if (!g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE,
                                   0600, error))
      return FALSE;
  }
  return TRUE;
}

static void
prepare_launcher (GSubprocessLauncher *launcher, const SfCommandLine *command, const char *folder,
                  const int fds[SF_N_FDS])
{
  g_subprocess_launcher_set_environ (launcher, command->environment);
  g_subprocess_launcher_setenv (launcher, "PATH", "/usr/local/bin:/usr/bin:/bin", TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", folder ? folder : "/tmp", TRUE);
  g_subprocess_launcher_setenv (launcher, "TMPDIR", folder ? folder : "/tmp", TRUE);
  g_subprocess_launcher_set_cwd (launcher, folder ? folder : "/");
  g_subprocess_launcher_set_child_setup (launcher, set_up_child,
                                         GINT_TO_POINTER (!command->unconfined), NULL);
  g_subprocess_launcher_take_stdin_fd (launcher, fcntl (fds[SF_FD_INPUT], F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_take_stdout_fd (launcher, fcntl (fds[SF_FD_OUTPUT], F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_take_stderr_fd (launcher, fcntl (fds[SF_FD_ERRORS], F_DUPFD_CLOEXEC, 0));
  for (int i = SF_FD_REQUESTS; i < SF_N_FDS; i++)
    g_subprocess_launcher_take_fd (launcher, fcntl (fds[i], F_DUPFD_CLOEXEC, 0), i);
}

gboolean
sf_sandbox_start (SfSandbox *self, const SfCommandLine *command, const int fds[SF_N_FDS],
                  GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  /* If the machine runs out of memory, this is what the kernel should kill. */
  g_autofree char *script =
      g_strconcat ("echo 1000 >/proc/self/oom_score_adj; echo >&4; ", command->script, NULL);
  g_autofree char *file_limit = g_strdup_printf ("--fsize=%d", SF_MAX_FILE_BYTES);
  g_auto (GStrv) argv = NULL;
  const char *identifier;

  if (command->unconfined ? !make_folder (self, command->files, error)
                          : !add_bubblewrap (builder, launcher, command->files, error))
    return FALSE;
  add_words (builder, command->unconfined ? "/usr/bin/env " LIMITS : LIMITS " " TASK_LIMIT);
  g_strv_builder_add_many (builder, file_limit, "sh", "-c", script, "sh", NULL);
  g_strv_builder_addv (builder, (const char **) command->arguments);
  argv = g_strv_builder_end (builder);

  prepare_launcher (launcher, command, self->folder, fds);
  self->subprocess = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, error);
  if (!self->subprocess)
    return FALSE;
  identifier = g_subprocess_get_identifier (self->subprocess);
  self->group = identifier ? (GPid) g_ascii_strtoll (identifier, NULL, 10) : 0;
  return TRUE;
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  remove (path);
  return 0;
}

/* The group holds the first process of the sandbox, whose end is that of all the others. */
void
sf_sandbox_stop (SfSandbox *self)
{
  if (self->group > 0)
    kill (-self->group, SIGKILL);
  self->group = 0;
  if (self->subprocess)
    g_subprocess_wait (self->subprocess, NULL, NULL);
  if (self->folder)
    nftw (self->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  g_clear_pointer (&self->folder, g_free);
}
