#include "running.h"

#define PRELUDE                                                                                    \
  "cli () { \"$0\" \"$@\"; }; folder=$(mktemp -d) && cd \"$folder\" || exit 99;"                   \
  "trap 'rm -r \"$folder\"' EXIT;"

Run
run_script (const char *script)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *whole = g_strconcat (PRELUDE, script, NULL);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  Run self = { 0 };

  g_test_message ("%s", script);
  process = g_subprocess_launcher_spawn (launcher, &error, "/bin/sh", "-c", whole, CLI_PATH, NULL);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, "", NULL, &self.out, &self.err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  /* A sanitizer's exit status is also that of unreadable input. */
  g_assert_null (strstr (self.err, "Sanitizer"));
  g_assert_null (strstr (self.err, "runtime error"));
  self.status = g_subprocess_get_exit_status (process);
  return self;
}

void
run_clear (Run *self)
{
  g_free (self->out);
  g_free (self->err);
}
