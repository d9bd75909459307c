#pragma once

/* The rules of the heap games, and their states as lists of heaps. */

#include "engine/impartial/sf-heaps.h"
#include "game/sf-position.h"

enum {
  SF_HEAPS_RULE_TAKE,
  SF_HEAPS_RULE_CODE,
  SF_HEAPS_RULE_MISERE,
};

/* A move takes `width` counters from the heap with the index `at`, and splits off `offset` of the
 * rest, which is the smaller part or 0. An emptied heap keeps its place, and the larger part of a
 * split gets a new one after the smaller. */
typedef struct {
  SfState parent;
  SfHeapRules rules;

  /* The heaps are these, and then those of the position from `n_copied` on. So a state copies the
   * position only as far as the moves have reached. */
  GArray *changed; /* guint64 */
  gsize n_copied;

  gsize first_open; /* no heap before this has a move */
  SfKey key;
  guint64 progress;
  guint64 *encoded; /* what encode() has handed out last */
} SfHeapsState;

#define SF_HEAPS_STATE(state) ((SfHeapsState *) (state))

extern const SfLogic sf_heaps_logic;
extern const SfImpartial sf_heaps_impartial;

SfHeapRules sf_heaps_unpack_rules (const SfRules *rules);

/* A position holds running totals, which wrap around. */
static inline guint64
sf_heaps_get_cell (const SfPosition *position, gsize index)
{
  const guint64 *totals = position->cells;

  return totals[index + 1] - totals[index];
}

static inline gsize
sf_heaps_count (const SfState *state)
{
  const SfHeapsState *self = SF_HEAPS_STATE (state);

  return self->changed->len + state->problem.position->length - self->n_copied;
}

static inline guint64
sf_heaps_get (const SfState *state, gsize index)
{
  const SfHeapsState *self = SF_HEAPS_STATE (state);

  if (index < self->changed->len)
    return g_array_index (self->changed, guint64, index);
  return sf_heaps_get_cell (state->problem.position, index - self->changed->len + self->n_copied);
}
