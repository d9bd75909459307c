#pragma once

#include "games/flip/sf-flip-board.h"

/* The key of g(n) is n. A whole ring of pluses has this one. */
#define SF_FLIP_RING_KEY ((SfKey) G_MAXUINT32)

/* The lines of the pseudocode of `grundy`, and what its events hold. The ring's line is only there
 * on a ring. */
typedef enum {
  SF_GRUNDY_OPEN,
  SF_GRUNDY_CLEAR,
  SF_GRUNDY_SPLITS,
  SF_GRUNDY_SPLIT, /* `move` counts from the start of the run; `extra` is the two values */
  SF_GRUNDY_MEX,
  SF_GRUNDY_PERIOD, /* `extra` is where it starts, and its length */
  SF_GRUNDY_ZERO,
  SF_GRUNDY_RUN, /* `key` is its length, `value` the total; `extra` its start and its value */
  SF_GRUNDY_RING,
} SfGrundyLine;

/* The Grundy values of runs: g(0) up to before g(n_known), and all others if a period is proved. */
typedef struct {
  SfFlipRules rules;
  guint16 *known;
  gsize n_known;
  gsize period; /* 0 until one is proved */
  gsize period_start;
} SfFlipValues;

SfFlipValues *sf_flip_values_new (const SfFlipRules *rules);
/* Those that a trace of `grundy` has written. */
SfFlipValues *sf_flip_values_new_from_trace (const SfTrace *trace);
SfFlipValues *sf_flip_values_ref (SfFlipValues *self);
void sf_flip_values_unref (SfFlipValues *self);

/* Works values out until g(last) is covered, by a period or in itself. `trace` may be NULL. */
gboolean sf_flip_values_extend (SfFlipValues *self, gsize last, SfBudget *budget, SfTrace *trace,
                                GError **error);
/* The value of a whole ring of `length` pluses. */
guint sf_flip_values_close_ring (const SfFlipValues *self, gsize length, SfTrace *trace);

static inline gboolean
sf_flip_values_cover (const SfFlipValues *self, gsize n)
{
  return n < self->n_known || self->period > 0;
}

/* The known value that stands for g(n). */
static inline gsize
sf_flip_values_fold (const SfFlipValues *self, gsize n)
{
  if (G_LIKELY (n < self->n_known))
    return n;
  return self->period_start + (n - self->period_start) % self->period;
}

static inline guint
sf_flip_values_get (const SfFlipValues *self, gsize n)
{
  return self->known[sf_flip_values_fold (self, n)];
}

static inline guint
sf_flip_values_get_run (const SfFlipValues *self, SfFlipRun run)
{
  return run.closed ? sf_flip_values_close_ring (self, run.length, NULL)
                    : sf_flip_values_get (self, run.length);
}

/* What a move xors into the total. */
static inline guint
sf_flip_values_get_change (const SfFlipValues *self, SfFlipSplit split)
{
  return sf_flip_values_get_run (self, split.run) ^ sf_flip_values_get (self, split.left) ^
         sf_flip_values_get (self, split.right);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfFlipValues, sf_flip_values_unref)
