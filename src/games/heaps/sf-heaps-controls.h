#pragma once

/* The places of a heap on the board. Part k, from 1 on, is its k-th counter from the left. */

#include "games/heaps/sf-heaps-rules.h"
#include "scene/sf-board.h"

/* A larger heap is a stack with a number, which has no parts. */
#define SF_HEAPS_MAX_COUNTERS 30

extern const SfControls sf_heaps_controls;

/* How many counters of a heap of `size` stay to the left of those that `move` takes. */
static inline guint64
sf_heaps_count_before (guint64 size, SfMove move)
{
  return move.offset > 0 ? move.offset : size - move.width;
}
