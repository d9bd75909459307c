#pragma once

/* What a program's values may mean. */

#include "base/sf-phrase.h"
#include "game/sf-types.h"

typedef enum {
  SF_MEANS_LEAD,
  SF_MEANS_TOTAL,
  SF_MEANS_WIN,
  SF_MEANS_GRUNDY,
  SF_N_QUANTITIES,
} SfQuantity;

/* Whether a table under the rules of `problem` can hold it. Quick. */
gboolean sf_quantity_fits (SfQuantity self, const SfProblem *problem);
/* "−1", "+3" for a lead, or "True" */
SfPhrase sf_quantity_format (SfQuantity self, gint64 value);
/* In a sentence. With `for_first` the values are Player 1's, whoever is to move. */
const char *sf_quantity_describe (SfQuantity self, gboolean for_first);
