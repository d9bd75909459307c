#pragma once

/* The program's own error domain. */

#include <glib.h>

#define SF_ERROR (sf_error_quark ())

typedef enum {
  SF_ERROR_INPUT,  /* text that cannot be read */
  SF_ERROR_USAGE,  /* a rule, solver or option that does not exist or does not apply */
  SF_ERROR_LIMIT,  /* more than the program accepts */
  SF_ERROR_BUDGET, /* work that was stopped by its budget */
} SfError;

GQuark sf_error_quark (void);

/* Sets an error of this domain, and returns FALSE. */
gboolean sf_refuse (GError **error, SfError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
