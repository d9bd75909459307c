#pragma once

#include "games/flip/sf-flip-names.h"
#include "games/flip/sf-flip-values.h"

/* How a Grundy value comes about. `key` is the length of a run, or SF_FLIP_RING_KEY for a ring of
 * `ring_length` pluses. All are quick for any length. */

guint sf_flip_working_get_value (const SfFlipValues *values, SfKey key, gsize ring_length);
/* The values one move away. */
SfFlipText sf_flip_working_name_options (const SfFlipValues *values, SfKey key, gsize ring_length);
/* Fills in all but the span. */
void sf_flip_working_explain (const SfFlipValues *values, SfKey key, gsize ring_length,
                              SfExplanation *out);
