#pragma once

#include "games/flip/sf-flip-memo.h"
#include "games/flip/sf-flip-run-list.h"
#include "games/flip/sf-flip-values.h"

/* The data of a solution, from any solver that stores something. */
typedef struct {
  /* From `grundy` */
  SfFlipValues *values;
  SfFlipRun longest;
  guint first_terms[6]; /* the values of the first runs */
  guint n_terms;        /* one more than those hold, if there are further runs */

  /* From `memo` and `runs`. It never changes again, so it needs no lock. */
  SfFlipMemo *memo;
  SfFlipSieve *sieve; /* from `runs`, which also has `values`, as hints */

  /* For the views */
  guint8 *index;
  GArray *main_line; /* SfMove */
  GMutex lock;
  SfFlipMemo *later_memo; /* what has been asked since, under `lock` */
} SfFlipAnswers;

/* Gives `solution` empty data. */
SfFlipAnswers *sf_flip_answers_attach (SfSolution *solution);
void sf_flip_solution_set_best_moves (SfSolution *solution, const GArray *moves);

/* A budget for optional work: at most `max_calls`, out of what is left of `budget`. */
SfBudget *sf_flip_new_allowance (const SfBudget *budget, guint64 max_calls);

static inline gint64
sf_flip_get_value (gboolean wins)
{
  return wins ? 1 : -1;
}
