#pragma once

#include "games/stones/sf-stones.h"

extern const SfNarrator sf_stones_narrator;

/* What the value that a call returns says about the true one. */
typedef enum {
  SF_BOUND_EXACT,
  SF_BOUND_AT_LEAST,
  SF_BOUND_AT_MOST,
} SfBound;

/* `call` must end within the trace. */
SfBound sf_stones_get_bound (const SfTrace *trace, guint32 call);
