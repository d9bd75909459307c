#pragma once

/* Why a program could not be checked at all. Each message is whole sentences. */

#include <glib.h>

#define SF_CHECK_ERROR (sf_check_error_quark ())

typedef enum {
  SF_CHECK_ERROR_NO_LANGUAGE, /* none was given, and the text does not tell */
  SF_CHECK_ERROR_NO_PROBLEM,  /* likewise */
  SF_CHECK_ERROR_NO_COMPILER, /* the message names the package */
  SF_CHECK_ERROR_NO_SANDBOX,  /* nothing was run; the user may agree to do without it */
} SfCheckError;

GQuark sf_check_error_quark (void);
