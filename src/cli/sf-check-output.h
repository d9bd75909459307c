#pragma once

/* What `check` prints: a program's report, as text or as JSON, and a class grouped by mistake. */

#include "checker/sf-check-report.h"

/* A file, with its report or with why it has none. */
typedef struct {
  char *name; /* its path, as it is shown */
  GBytes *program;
  SfCheckReport *report;
  GError *error;
} SfSubmission;

void sf_submission_print (const SfSubmission *self);
void sf_submission_print_json (const SfSubmission *self);
/* Leaves out those without a report. */
void sf_submissions_print_groups (const SfSubmission *submissions, guint n_submissions);
