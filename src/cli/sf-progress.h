#pragma once

/* On a terminal, a line of standard error that shows how far some work has come. */

#include "base/sf-budget.h"

typedef struct SfProgress SfProgress;

/* It shows the work of `budget` until it is freed. NULL if standard error is no terminal. */
SfProgress *sf_progress_start (SfBudget *budget);
/* The same for other work. `describe` is called on another thread. */
SfProgress *sf_progress_start_with (char *(*describe) (gpointer data), gpointer data);
void sf_progress_free (SfProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfProgress, sf_progress_free)
