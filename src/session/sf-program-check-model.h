#pragma once

/* A student's program, what it is taken to be, and the last check of it. */

#include "checker/sf-checker.h"
#include "session/sf-draft.h"
#include "session/sf-session.h"

#define SF_TYPE_PROGRAM_CHECK_MODEL (sf_program_check_model_get_type ())
G_DECLARE_FINAL_TYPE (SfProgramCheckModel, sf_program_check_model, SF, PROGRAM_CHECK_MODEL, SfModel)

/* What a check would take the program for. Either may be NULL. */
typedef struct {
  const SfLanguage *language;
  const SfNamedProblem *problem;
  gboolean named_by_method; /* otherwise the problem is the session's */
} SfProgramIdentity;

/* It borrows from the model, and is all zero before the first check. */
typedef struct {
  SfBudget *progress; /* NULL unless a check is running */
  gboolean cancelled;
  const GError *error; /* why it could not be checked */
  const SfCheckReport *report;
  SfSolution *solution; /* of the report's failing input, if it has one */
  gboolean stale;       /* the text, its language or its problem has changed since */
} SfProgramOutcome;

/* Property: "language", an id, or empty to tell it from the text.
 * "sandbox-failed": a check ran nothing, and the user may agree to do without the sandbox. */
SfProgramCheckModel *sf_program_check_model_new (SfSession *session);

SfDraft *sf_program_check_model_get_draft (SfProgramCheckModel *self);
SfProgramIdentity sf_program_check_model_get_identity (SfProgramCheckModel *self);
SfProgramOutcome sf_program_check_model_get_outcome (SfProgramCheckModel *self);

/* Nothing else runs the program. */
void sf_program_check_model_start (SfProgramCheckModel *self, gboolean no_sandbox);
void sf_program_check_model_cancel (SfProgramCheckModel *self);
/* Makes the failing input the session's position, and goes to Explore or Play. */
void sf_program_check_model_open_failure (SfProgramCheckModel *self, SfMode mode);
