#pragma once

/* A command in the sandbox that is sent requests and makes replies, a line each, while it is held
 * to its limits. Its standard input, output and error are files in memory. */

#include "checker/sf-sandbox.h"

#define SF_MAX_MEMORY_BYTES (G_GUINT64_CONSTANT (1) << 30)
#define SF_MAX_PROCESSES 16

typedef enum {
  SF_END_NONE,
  SF_END_REPLIED,
  /* After any of the others, no process is left. */
  SF_END_EXITED, /* with a status of 0 */
  SF_END_FAILED,
  SF_END_TIME,
  SF_END_MEMORY,
  SF_END_OUTPUT,
  SF_END_PROCESSES,
  SF_END_CANCELLED,
} SfEnd;

typedef struct SfProcess SfProcess;

/* Fails with SF_CHECK_ERROR_NO_SANDBOX, among others. */
SfProcess *sf_process_start (const SfCommandLine *command, const char *input,
                             GCancellable *cancellable, GError **error);
void sf_process_free (SfProcess *self);

/* Gives it a new standard input, and forgets what it has printed. */
gboolean sf_process_reset (SfProcess *self, const char *input, GError **error);
/* They are written while it is waited for. */
void sf_process_send (SfProcess *self, const char *requests);
/* Waits for the next reply, until its clock reads `deadline`. The reply lasts until the next call.
 */
SfEnd sf_process_wait (SfProcess *self, double deadline, const char **reply);

/* The seconds for which it has worked or slept while it was waited for. Waiting for a processor
 * does not count, so a busy machine makes no program slow. */
double sf_process_get_clock (const SfProcess *self);
/* Of one that has failed, as a shell gives it: a signal is 128 more than its number. */
int sf_process_get_status (const SfProcess *self);
/* SF_FD_OUTPUT or SF_FD_ERRORS: at most its first `most` bytes, or with a negative, its last. */
GBytes *sf_process_read (const SfProcess *self, int stream, gssize most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfProcess, sf_process_free)
