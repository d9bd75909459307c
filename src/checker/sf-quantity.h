#pragma once

/* What a program's values may mean, and in which order its table may have them. */

#include "base/sf-phrase.h"
#include "game/sf-types.h"

typedef enum {
  SF_MEANS_LEAD,
  SF_MEANS_TOTAL,
  SF_MEANS_WIN,
  SF_MEANS_GRUNDY,
  SF_N_QUANTITIES,
} SfQuantity;

#define SF_ANY_QUANTITY SF_N_QUANTITIES

typedef enum {
  SF_ANY_ORDER,
  SF_ORDER_FORWARDS,
  SF_ORDER_REVERSED,
} SfTableOrder;

/* What is left open is told from the table, and so is a quantity that the rules do not have. */
typedef struct {
  SfQuantity quantity;
  SfTableOrder order;
} SfTableConvention;

/* Whether a table under the rules of `problem` can hold it. Quick. */
gboolean sf_quantity_fits (SfQuantity self, const SfProblem *problem);
/* What the two players' totals add up to, where the rules have totals. */
gint64 sf_quantity_sum_left (const SfState *state);
/* "−1", "+3" for a lead, or "True" */
SfPhrase sf_quantity_format (SfQuantity self, gint64 value);
/* In a sentence. With `for_first` the values are Player 1's, whoever is to move. */
const char *sf_quantity_describe (SfQuantity self, gboolean for_first);
