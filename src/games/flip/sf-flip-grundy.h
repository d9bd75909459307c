#pragma once

#include "games/flip/sf-flip-values.h"

/* The longest run that is solved where no period is proved. */
#define SF_FLIP_MAX_RUN 200000

extern const SfSolver sf_flip_grundy_solver;

/* The last n whose value is needed, given the longest run. */
gsize sf_flip_grundy_get_last (const SfFlipRules *rules, SfFlipRun longest);

/* The moves that bring the xor of `board` from `total` to zero. */
GArray *sf_flip_grundy_list_best (const SfFlipValues *values, const SfFlipBoard *board, guint total,
                                  gsize skip, gsize max, SfBudget *budget, GError **error);
