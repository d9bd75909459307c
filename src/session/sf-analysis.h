#pragma once

/* Solves the current problem on a thread, with the default solver and with the chosen one. */

#include "base/sf-worker.h"
#include "session/sf-model.h"
#include "session/sf-solve-request.h"

#define SF_TYPE_ANALYSIS (sf_analysis_get_type ())
G_DECLARE_FINAL_TYPE (SfAnalysis, sf_analysis, SF, ANALYSIS, SfModel)

/* Where one solver stands with the current problem. It borrows from the analysis. */
typedef struct {
  SfSolution *solution; /* NULL until it is solved */
  const char *failure;  /* NULL, or why it was not */
  gboolean cancelled;
  SfBudget *progress; /* NULL unless it is running */
} SfAttempt;

/* Property: "table-style". After a new problem, "changed" waits a moment for the answer. */
SfAnalysis *sf_analysis_new (void);

void sf_analysis_set_problem (SfAnalysis *self, const SfProblem *problem, const SfSolver *solver);
/* NULL until a problem is set. */
const SfSolveRequest *sf_analysis_get_request (SfAnalysis *self);
void sf_analysis_cancel (SfAnalysis *self);
/* Starts again what was cancelled. */
void sf_analysis_resume (SfAnalysis *self);

/* The default solver's, which the views draw on. */
SfAttempt sf_analysis_get_main (SfAnalysis *self);
SfAttempt sf_analysis_get_chosen (SfAnalysis *self);

/* The chosen solver's table once there is one, otherwise the default solver's; NULL before that. */
SfTable *sf_analysis_get_table (SfAnalysis *self);
SfTable *sf_analysis_get_plain_table (SfAnalysis *self);
SfTableStyle sf_analysis_get_table_style (SfAnalysis *self);
void sf_analysis_set_table_style (SfAnalysis *self, SfTableStyle style);
