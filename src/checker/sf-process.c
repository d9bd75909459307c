#include "checker/sf-process.h"

#include "checker/sf-check-error.h"
#include "checker/sf-printout.h"
#include "checker/sf-usage.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

/* In this time a program can take some tens of megabytes. */
#define SAMPLE_MS 20
/* Processor time is counted in steps of this. */
#define TICK_SECONDS 0.01
#define START_SECONDS 20
#define LONGEST_REPLY (1 << 20)
#define TEARDOWN_MS 2000

struct SfProcess {
  SfSandbox sandbox;
  GCancellable *cancellable;
  /* The command's ends. Holding on to that of the requests spares the checker a SIGPIPE. */
  int fds[SF_N_FDS];
  int request_fd;
  int reply_fd; /* −1 once it has come to its end */

  GString *requests; /* not yet written */
  GString *replies;
  gsize n_taken; /* of those bytes */

  double clock;
  /* At the last sample, and since */
  double processor_seconds;
  double unsampled_seconds; /* of waiting for it */
  gboolean has_replied;     /* so that it may be idle for want of a request */
};

static void
close_fd (int *fd)
{
  if (*fd >= 0)
    close (*fd);
  *fd = -1;
}

/* Some runtimes can only open a pipe by its name, and the sandbox may be another user's. */
static gboolean
open_pipe (int *reading, int *writing, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  *reading = ends[0];
  *writing = ends[1];
  return fchmod (ends[0], 0666) == 0 || sf_fail_with_errno (error);
}

static gboolean
open_fds (SfProcess *self, GError **error)
{
  for (int i = SF_FD_INPUT; i <= SF_FD_ERRORS; i++) {
    self->fds[i] = sf_open_memory_file ();
    if (self->fds[i] < 0 || (i != SF_FD_INPUT && fcntl (self->fds[i], F_SETFL, O_APPEND) != 0))
      return sf_fail_with_errno (error);
  }
  return open_pipe (&self->fds[SF_FD_REQUESTS], &self->request_fd, error) &&
         open_pipe (&self->reply_fd, &self->fds[SF_FD_REPLIES], error) &&
         g_unix_set_fd_nonblocking (self->request_fd, TRUE, error);
}

SfProcess *
sf_process_start (const SfCommandLine *command, const char *input, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (SfProcess) self = g_new (SfProcess, 1);
  g_autoptr (GBytes) errors = NULL;
  g_autofree char *reason = NULL;
  const char *reply;

  *self = (SfProcess){
    .cancellable = cancellable,
    .fds = { -1, -1, -1, -1, -1 },
    .request_fd = -1,
    .reply_fd = -1,
    .requests = g_string_new (NULL),
    .replies = g_string_new (NULL),
  };
  if (!open_fds (self, error) || !sf_process_reset (self, input, error) ||
      !sf_sandbox_start (&self->sandbox, command, self->fds, error))
    return NULL;
  close_fd (&self->fds[SF_FD_REPLIES]);
  if (sf_process_wait (self, START_SECONDS, &reply) == SF_END_REPLIED)
    return g_steal_pointer (&self);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  errors = sf_process_read (self, SF_FD_ERRORS, 300);
  reason = sf_printout_to_line (errors);
  if (command->unconfined)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The program could not be started: %s."),
                 reason);
  else
    g_set_error (error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_SANDBOX,
                 _ ("The sandbox could not start, so nothing was run. It said: “%s”."), reason);
  return NULL;
}

static void
read_replies (SfProcess *self)
{
  char buffer[1 << 14];
  gssize size = read (self->reply_fd, buffer, sizeof buffer);

  if (size > 0)
    g_string_append_len (self->replies, buffer, size);
  else if (size == 0 || errno != EINTR)
    close_fd (&self->reply_fd);
}

/* The kernel takes a moment to end the processes. The pipe comes to its end with the last. */
static SfEnd
stop (SfProcess *self, SfEnd end)
{
  sf_sandbox_stop (&self->sandbox);
  close_fd (&self->fds[SF_FD_REPLIES]);
  if (self->reply_fd >= 0)
    g_poll (&(GPollFD){ self->reply_fd, G_IO_HUP }, 1, TEARDOWN_MS);
  close_fd (&self->reply_fd);
  return end;
}

void
sf_process_free (SfProcess *self)
{
  stop (self, SF_END_NONE);
  g_clear_object (&self->sandbox.subprocess);
  for (int i = 0; i < SF_N_FDS; i++)
    close_fd (&self->fds[i]);
  close_fd (&self->request_fd);
  g_string_free (self->requests, TRUE);
  g_string_free (self->replies, TRUE);
  g_free (self);
}

gboolean
sf_process_reset (SfProcess *self, const char *input, GError **error)
{
  return sf_fill_memory_file (self->fds[SF_FD_INPUT], input, strlen (input), error) &&
         sf_fill_memory_file (self->fds[SF_FD_OUTPUT], "", 0, error) &&
         sf_fill_memory_file (self->fds[SF_FD_ERRORS], "", 0, error);
}

void
sf_process_send (SfProcess *self, const char *requests)
{
  g_string_append (self->requests, requests);
}

static gssize
get_size (const SfProcess *self, int stream)
{
  struct stat status;

  return fstat (self->fds[stream], &status) == 0 ? status.st_size : 0;
}

static gboolean
has_printed_too_much (const SfProcess *self)
{
  return MAX (get_size (self, SF_FD_OUTPUT), get_size (self, SF_FD_ERRORS)) >= SF_MAX_FILE_BYTES ||
         self->replies->len - self->n_taken > LONGEST_REPLY;
}

/* Moves the clock on, and tells which limit is broken, if any. */
static SfEnd
take_sample (SfProcess *self)
{
  SfUsage usage = sf_usage_measure (self->sandbox.group);
  double worked =
      CLAMP (usage.seconds - self->processor_seconds, 0, self->unsampled_seconds + TICK_SECONDS);

  self->clock += usage.runnable || self->has_replied ? worked : self->unsampled_seconds;
  self->processor_seconds = usage.seconds;
  self->unsampled_seconds = 0;
  self->has_replied = FALSE;

  if (usage.n_processes > SF_MAX_PROCESSES)
    return SF_END_PROCESSES;
  return usage.memory > SF_MAX_MEMORY_BYTES ? SF_END_MEMORY : SF_END_NONE;
}

static void
exchange (SfProcess *self)
{
  GPollFD fds[] = { { self->reply_fd, G_IO_IN },
                    { self->requests->len > 0 ? self->request_fd : -1, G_IO_OUT } };
  gint64 start = g_get_monotonic_time ();

  g_string_erase (self->replies, 0, (gssize) self->n_taken);
  self->n_taken = 0;
  /* Once the replies have ended, so will the process. */
  g_poll (fds, G_N_ELEMENTS (fds), self->reply_fd < 0 ? 1 : SAMPLE_MS);
  if (fds[1].revents) {
    gssize size = write (self->request_fd, self->requests->str, self->requests->len);

    g_string_erase (self->requests, 0, MAX (size, 0));
  }
  if (fds[0].revents)
    read_replies (self);
  self->unsampled_seconds += (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static const char *
take_reply (SfProcess *self)
{
  char *start = self->replies->str + self->n_taken;
  char *end = memchr (start, '\n', self->replies->len - self->n_taken);

  if (!end)
    return NULL;
  *end = '\0';
  self->n_taken += end + 1 - start;
  self->has_replied = TRUE;
  return start;
}

SfEnd
sf_process_wait (SfProcess *self, double deadline, const char **reply)
{
  GSubprocess *subprocess = self->sandbox.subprocess;

  while (!(*reply = take_reply (self))) {
    gboolean had_ended = !g_subprocess_get_identifier (subprocess);
    SfEnd end = SF_END_NONE;

    if (!had_ended || self->reply_fd >= 0)
      exchange (self);
    if (g_cancellable_is_cancelled (self->cancellable))
      return stop (self, SF_END_CANCELLED);
    if (had_ended &&
        !memchr (self->replies->str + self->n_taken, '\n', self->replies->len - self->n_taken))
      end = g_subprocess_get_successful (subprocess) ? SF_END_EXITED : SF_END_FAILED;
    else if (self->unsampled_seconds >= 1e-3 * SAMPLE_MS)
      end = take_sample (self);
    else
      continue;

    if (has_printed_too_much (self))
      end = SF_END_OUTPUT;
    if (end == SF_END_NONE && self->clock > deadline)
      end = SF_END_TIME;
    if (end != SF_END_NONE)
      return stop (self, end);
  }
  return SF_END_REPLIED;
}

double
sf_process_get_clock (const SfProcess *self)
{
  return self->clock;
}

int
sf_process_get_status (const SfProcess *self)
{
  GSubprocess *subprocess = self->sandbox.subprocess;

  return g_subprocess_get_if_signaled (subprocess) ? 128 + g_subprocess_get_term_sig (subprocess)
                                                   : g_subprocess_get_exit_status (subprocess);
}

GBytes *
sf_process_read (const SfProcess *self, int stream, gssize most)
{
  gssize whole = get_size (self, stream);
  gssize size = MIN (whole, ABS (most));
  char *data = g_malloc (size + 1);

  size = pread (self->fds[stream], data, size, most < 0 ? whole - size : 0);
  return g_bytes_new_take (data, MAX (size, 0));
}
