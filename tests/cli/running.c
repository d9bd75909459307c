#include "running.h"

Run
run_script (const char *script)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *whole = g_strconcat ("cli () { \"$0\" \"$@\"; }; ", script, NULL);
  const char *folder = g_get_user_cache_dir ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  Run self = { 0 };

  g_test_message ("%s", script);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_subprocess_launcher_set_cwd (launcher, folder);
  process = g_subprocess_launcher_spawn (launcher, &error, "/bin/sh", "-c", whole, CLI_PATH, NULL);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, "", NULL, &self.out, &self.err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  self.status = g_subprocess_get_exit_status (process);
  return self;
}

void
run_clear (Run *self)
{
  g_free (self->out);
  g_free (self->err);
}
