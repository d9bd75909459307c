#pragma once

#include "games/flip/sf-flip-answers.h"

extern const SfSolver sf_flip_runs_solver;

/* Answers for any board of a problem that `runs` has solved. What is new goes into `memo`. */
typedef struct {
  const SfFlipAnswers *answers;
  SfFlipMemo *memo;
  SfBudget *budget;
} SfFlipRunSearch;

gboolean sf_flip_runs_evaluate (const SfFlipRunSearch *search, const SfFlipBoard *board,
                                gboolean *wins, GError **error);
GArray *sf_flip_runs_list_best (const SfFlipRunSearch *search, const SfFlipBoard *board, gsize skip,
                                gsize max, GError **error);
