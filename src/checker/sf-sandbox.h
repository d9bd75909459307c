#pragma once

/* Starts a shell command inside bubblewrap, where it sees a read-only /usr and a small folder of
 * its own: no network, no home folder, no bus and no display. */

#include <gio/gio.h>

#define SF_MAX_FILE_BYTES (64 << 20)

/* All of it is borrowed. */
typedef struct {
  const char *script;
  char **arguments;    /* the script's */
  char **environment;  /* besides a few fixed variables; nothing is inherited */
  GHashTable *files;   /* names to GBytes: what its folder holds */
  gboolean unconfined; /* keeps the limits, but does without bubblewrap */
} SfCommandLine;

/* The descriptors that the command gets, by their numbers there. */
enum {
  SF_FD_INPUT,
  SF_FD_OUTPUT,
  SF_FD_ERRORS,
  SF_FD_REQUESTS,
  SF_FD_REPLIES,
  SF_N_FDS,
};

typedef struct {
  GSubprocess *subprocess;
  GPid group;   /* of processes; its leader is the subprocess */
  char *folder; /* where an unconfined command runs */
} SfSandbox;

GHashTable *sf_sandbox_new_files (void);
/* The first program of that name on the PATH that the sandbox can see, or NULL. */
char *sf_sandbox_find_program (const char *name);

/* The command ends with the calling thread at the latest. Once all is set up, and before the script
 * runs, an empty line comes as the first reply. */
gboolean sf_sandbox_start (SfSandbox *self, const SfCommandLine *command, const int fds[SF_N_FDS],
                           GError **error);
/* Ends all of its processes, and removes its files. It may be called again. */
void sf_sandbox_stop (SfSandbox *self);

/* A file in memory that any user may open again, or −1 with errno set. */
int sf_open_memory_file (void);
/* Makes the file hold just these bytes, and rewinds it. */
gboolean sf_fill_memory_file (int fd, gconstpointer data, gsize size, GError **error);
/* Sets a G_IO_ERROR from errno, and returns FALSE. */
gboolean sf_fail_with_errno (GError **error);
