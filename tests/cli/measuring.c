#include "measuring.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double
to_seconds (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / G_USEC_PER_SEC;
}

char *
measure (Measure *best, const char *const *argv, const char *input)
{
  g_autoptr (GError) error = NULL;
  GString *text = g_string_new (NULL);
  int source = g_open (input, O_RDONLY | O_CLOEXEC, 0);
  struct rusage usage;
  char chunk[4096];
  double seconds;
  GPid pid;
  int output;
  int status;

  g_spawn_async_with_pipes_and_fds (
      NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, source,
      -1, -1, NULL, NULL, 0, &pid, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  for (gssize length; (length = read (output, chunk, sizeof chunk)) > 0;)
    g_string_append_len (text, chunk, length);
  g_assert_cmpint (wait4 (pid, &status, 0, &usage), ==, pid);
  g_assert_cmpint (status, ==, 0);
  g_close (output, NULL);
  g_close (source, NULL);

  seconds = to_seconds (usage.ru_utime) + to_seconds (usage.ru_stime);
  best->seconds = best->seconds > 0 ? MIN (best->seconds, seconds) : seconds;
  best->peak_bytes = MAX (best->peak_bytes, 1024.0 * (double) usage.ru_maxrss);
  return g_string_free (text, FALSE);
}

const char *
judge (gboolean met)
{
  return met ? "met" : "missed";
}
