#pragma once

#include "games/flip/sf-flip-answers.h"

extern const SfSolver sf_flip_runs_solver;

/* Answers for any board of one problem by the search of `runs`. It reads `solved`, and adds what is
 * new to `memo`. */
typedef struct {
  const SfFlipMemo *solved; /* may be NULL */
  SfFlipMemo *memo;
  const SfFlipValues *hints;
  SfBudget *budget;
} SfFlipRunSearch;

gboolean sf_flip_runs_evaluate (const SfFlipRunSearch *search, const SfFlipBoard *board,
                                gboolean *wins, GError **error);
GArray *sf_flip_runs_list_best (const SfFlipRunSearch *search, const SfFlipBoard *board, gsize skip,
                                gsize max, GError **error);
