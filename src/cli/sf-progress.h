#pragma once

/* Shows on a terminal how far a solver has come. */

#include "base/sf-budget.h"

/* A line on standard error that shows how long work is getting on, and goes when it is freed. */
typedef struct SfProgress SfProgress;

/* NULL unless standard error is a terminal. */
SfProgress *sf_progress_new (SfBudget *budget);
void sf_progress_free (SfProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfProgress, sf_progress_free)
