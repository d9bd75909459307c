#pragma once

/* Standard output and error in the locale's character set, and the exit statuses. */

#include <glib.h>

typedef enum {
  SF_EXIT_SUCCESS,
  SF_EXIT_FAILURE, /* unreadable input or output */
  SF_EXIT_USAGE,
  SF_EXIT_LIMIT,
  SF_EXIT_NOT_PASSED, /* a program that was checked */
} SfExitStatus;

SfExitStatus sf_exit_status_for (const GError *error);

/* Text in the locale's character set, with look-alikes for what that lacks. The text may quote an
 * argument that is not UTF-8. */
char *sf_console_encode (const char *text);

/* For people, on standard output. */
void sf_console_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* For programs: a line of standard output that stays UTF-8 in every locale. */
void sf_console_print_data (const char *line);
/* A note or an error, as a line of standard error. */
void sf_console_remark (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Whether standard output has failed, so that further work is in vain. */
gboolean sf_console_is_broken (void);
/* Reports the first failure of standard output. */
gboolean sf_console_flush (GError **error);
