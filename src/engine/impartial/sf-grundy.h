#pragma once

/* The Sprague–Grundy solver: a value for each heap, and their xor for the whole. */

#include "engine/impartial/sf-grundy-values.h"
#include "game/sf-solver.h"

/* The largest heap that is solved where no period is proved. */
#define SF_MAX_UNPROVED_HEAP 200000

/* The data of its solutions. */
typedef struct {
  SfGrundyValues *values;
  SfHeap largest;
  guint64 first_terms[6]; /* the values of the first heaps */
  guint n_terms;          /* the number of heaps, counted up to one more than those */
  GArray *main_line;      /* SfMove, once it is prepared */
} SfGrundySum;

gboolean sf_grundy_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error);

extern const SfOracle sf_grundy_oracle;
