#pragma once

/* The programming languages in which code is shown. */

#include <glib.h>

typedef struct {
  const char *id;        /* "cpp" */
  const char *name;      /* "C++"; not translated */
  const char *extension; /* "cpp" */
  const char *comment;   /* what starts one that runs to the end of the line */
} SfLanguage;

/* Ends with one that has no id. A language need not have any listings. */
extern const SfLanguage sf_languages[];

/* By its id, name or extension, in any case of letters. Fails with SF_ERROR_USAGE. */
const SfLanguage *sf_language_find (const char *text, GError **error);
