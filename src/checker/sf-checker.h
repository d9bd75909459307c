#pragma once

/* Checks a student's program: runs it on many inputs, shrinks a failure, and says what went wrong.
 */

#include "checker/sf-check-error.h"
#include "checker/sf-check-report.h"

#define SF_DEFAULT_TIME_LIMIT 5.0
#define SF_MAX_PROGRAM_BYTES (1 << 20)

/* All of these may be left zero. */
typedef struct {
  const SfLanguage *language;    /* otherwise told from the text */
  const SfNamedProblem *problem; /* otherwise told from the name of the method */
  guint64 seed;
  double time_limit; /* for one case, in seconds; otherwise SF_DEFAULT_TIME_LIMIT */
  gboolean no_sandbox;
} SfCheckOptions;

/* Blocks for up to some tens of seconds, so it belongs in an SfJob; several threads may call it at
 * once. `program` is text as it was saved or pasted. The budget cancels it, which ends every
 * process, and shows its progress: a fraction, and the cases so far as its calls.
 *
 * A program that fails, or does not even compile, gives a report. Errors are SF_CHECK_ERROR,
 * SF_ERROR for text that is binary, empty or too long, and G_IO_ERROR_CANCELLED. */
SfCheckReport *sf_check_program (GBytes *program, const SfCheckOptions *options, SfBudget *budget,
                                 GError **error);

/* What sf_check_program() would tell from UTF-8 text, or NULL. They run nothing, and take a few
 * milliseconds for each thousand lines. */
const SfLanguage *sf_check_guess_language (const char *text);
const SfNamedProblem *sf_check_guess_problem (const char *text);
gboolean sf_check_has_main (const char *text);
/* By its extension; NULL if that is none of a language that can be checked. */
const SfLanguage *sf_check_get_language_of_file (const char *name);
