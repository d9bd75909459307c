#pragma once

#include "base/sf-worker.h"
#include "game/sf-game.h"

#define SF_TYPE_ANALYSIS (sf_analysis_get_type ())
G_DECLARE_FINAL_TYPE (SfAnalysis, sf_analysis, SF, ANALYSIS, GObject)

/* Where one solver stands with the current problem. It borrows from the analysis. */
typedef struct {
  SfSolution *solution; /* NULL until it is solved */
  const char *failure;  /* NULL, or why it was not */
  gboolean cancelled;
  SfBudget *progress; /* NULL unless it is running */
} SfAttempt;

/* Solves a problem with the default solver, and beside that with the chosen one.
 *
 * "changed": an attempt or the table did. After a new problem it waits a moment for the answer, so
 * that views do not blink; the getters never give an answer to an older problem. */
SfAnalysis *sf_analysis_new (void);

void sf_analysis_set_problem (SfAnalysis *self, const SfProblem *problem, const SfSolver *solver);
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
