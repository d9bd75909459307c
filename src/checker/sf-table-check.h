#pragma once

/* Checks the table that a student's program printed for one position. */

#include "checker/sf-check-report.h"
#include "checker/sf-quantity.h"

#define SF_MAX_TABLE_BYTES (16 << 20)

typedef enum {
  SF_TABLE_RIGHT,
  SF_TABLE_UNSURE, /* right only under a guess, or with cells left unfilled */
  SF_TABLE_WRONG,
} SfTableVerdict;

/* Immutable. Sentences are translated, and none is markup. */
typedef struct {
  SfTableVerdict verdict;
  SfTableConvention convention; /* as it was read, with nothing left open */
  char *headline;               /* "dp[2] should be 10, not 7" */
  char *detail;                 /* the convention in words, and what was not compared */

  GArray *subproblems;  /* SfSubproblem: the last few that were compared, smallest first */
  const char *subtitle; /* NULL, or their convention where it is not that of the report */
  /* These are about the last of them if it is wrong, and otherwise SF_NO_KEY and NULL. */
  SfKey key; /* in the problem's own table */
  char *formula;
  char *remark;
} SfTableReport;

/* Blocks, so it belongs in an SfJob. Fails with SF_ERROR if `text` is no table for `problem`. */
SfTableReport *sf_check_table (const SfProblem *problem, const char *text, SfTableConvention given,
                               SfBudget *budget, GError **error);

SfTableReport *sf_table_report_ref (SfTableReport *self);
void sf_table_report_unref (SfTableReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTableReport, sf_table_report_unref)
