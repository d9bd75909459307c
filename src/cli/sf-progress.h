#pragma once

/* On a terminal, a line of standard error that shows how far a solver has come. */

#include "base/sf-budget.h"

typedef struct SfProgress SfProgress;

/* It shows the work of `budget` until it is freed. NULL if standard error is no terminal. */
SfProgress *sf_progress_start (SfBudget *budget);
void sf_progress_free (SfProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfProgress, sf_progress_free)
