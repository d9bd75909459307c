#pragma once

/* What the checker found out about a program. Sentences are translated. All of its texts are valid
 * UTF-8 without control characters, apart from tabs and line ends, and none is markup. */

#include "games/sf-named-problems.h"
#include "teach/sf-language.h"

typedef enum {
  SF_VERDICT_PASSED,
  SF_VERDICT_WRONG,
  SF_VERDICT_CRASHED, /* or was stopped for its memory, output or processes */
  SF_VERDICT_SLOW,
  SF_VERDICT_NOT_BUILT,
} SfVerdict;

#define SF_TYPE_VERDICT (sf_verdict_get_type ())
GType sf_verdict_get_type (void);

/* One of the program's own calls, or a cell of its table, beside the right value. */
typedef struct {
  char *name;     /* "go(2)", "dp[2]" */
  char *returned; /* "−1" */
  char *expected; /* "+1" */
  gboolean right;
} SfSubproblem;

void sf_subproblem_clear (SfSubproblem *self);
/* An array that clears them. */
GArray *sf_subproblems_new (void);

/* Immutable. Whatever does not apply is NULL or 0. */
typedef struct {
  SfVerdict verdict;
  const SfNamedProblem *problem;
  const SfLanguage *language;
  guint64 n_cases; /* that were run, up to and including the first failure */

  char *headline; /* "Wrong answer on 3 stones" */
  char *detail;   /* "No shorter input that was tried fails." */

  SfProblem failing; /* the shrunk input under the problem's rules, to explore or play */
  char *input;       /* the same as the judge would give it, to copy; it may be very long */
  char *expected;    /* the judge's text: "Alice" */
  char *got;         /* of a wrong answer */

  const char *mistake; /* an id: "too-few-moves" */
  char *cause;         /* "Likely cause: it never takes 3 stones." */

  guint line;     /* of the program's text, from 1: its error, or its first wrong subproblem */
  char *error;    /* in one line, and in the compiler's or the runtime's own words */
  char *messages; /* the start of all that they said, where that is more than `error` */
  char *output;   /* the start of what the program printed on the failing input */

  /* SfSubproblem, for Python: a few, smallest first, that end with the first wrong one. */
  GArray *subproblems;
  char *convention; /* what the program's values were taken to mean */
  char *formula;    /* of the wrong one: "dp[0] = max(0 − 1, 0 − 1, 1 − 0) = 1" */
  char *remark;     /* on the wrong one; or, without subproblems, that all were right */
} SfCheckReport;

SfCheckReport *sf_check_report_new (const SfNamedProblem *problem, const SfLanguage *language);
SfCheckReport *sf_check_report_ref (SfCheckReport *self);
void sf_check_report_unref (SfCheckReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfCheckReport, sf_check_report_unref)
