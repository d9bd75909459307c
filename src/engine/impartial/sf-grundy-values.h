#pragma once

/* The Grundy values of single heaps: worked out by the mex rule until a period is proved or
 * a formula takes over. */

#include "engine/impartial/sf-heaps.h"
#include "game/sf-trace.h"

/* The key of g(n) is n. A whole ring has this one. */
#define SF_RING_KEY (SF_NO_KEY - 1)

/* The period of one range of takes is waited for up to this width. The formula of a wider one takes
 * over after so many values, which are enough to see the pattern. */
#define SF_WIDEST_WITHOUT_FORMULA 1000
#define SF_VALUES_BEFORE_FORMULA 16

/* g(0) up to before g(n_known), and all others by a period or a formula. */
struct SfGrundyValues {
  SfHeapRules rules;
  guint16 *known;
  gsize n_known;
  gsize period; /* 0 until one is proved */
  gsize period_start;
  gboolean by_formula; /* for one range of takes, which is too wide to wait for its period */
  guint64 work;        /* the steps that finding them took */
};

/* Goes through what a move can leave of a heap, up to mirror images. Start with all but the first
 * two zeroed. */
typedef struct {
  const SfGrundyValues *values;
  SfHeap heap;
  SfTake take;
  guint64 left;
  guint64 right;

  /*< private >*/
  SfParts to_come;
} SfSplitIter;

SfGrundyValues *sf_grundy_values_new (const SfRules *rules);
/* Those that a trace has stored. */
SfGrundyValues *sf_grundy_values_new_from_trace (const SfTrace *trace);
SfGrundyValues *sf_grundy_values_ref (SfGrundyValues *self);
void sf_grundy_values_unref (SfGrundyValues *self);

/* Works values out until g(last) is covered, by a period or in itself. `trace` may be NULL. */
gboolean sf_grundy_values_extend (SfGrundyValues *self, gsize last, SfBudget *budget,
                                  SfTrace *trace, GError **error);
/* Values that cover `last`, unless it is past the limit of the rules and no period turns up. Long
 * lists are kept with the rules, so they must not be changed. */
SfGrundyValues *sf_grundy_values_find (SfRules *rules, guint64 last, SfBudget *budget,
                                       SfTrace *trace, GError **error);
/* The mex as it is defined, over every split of `heap`. `trace` may be NULL. */
guint sf_grundy_values_work_out (const SfGrundyValues *self, SfHeap heap, SfTrace *trace);

gboolean sf_split_iter_next (SfSplitIter *self);

static inline gboolean
sf_grundy_has_formula (const SfHeapRules *rules)
{
  return rules->n_ranges == 1 && rules->most > SF_WIDEST_WITHOUT_FORMULA;
}

static inline SfKey
sf_heap_get_key (SfHeap heap)
{
  return heap.closed ? SF_RING_KEY : heap.size;
}

/* The largest n whose value is needed for that of `heap`. */
static inline guint64
sf_heap_get_reach (SfHeap heap, const SfHeapRules *rules)
{
  return heap.size - (heap.closed ? MIN (heap.size, rules->fewest) : 0);
}

static inline gboolean
sf_grundy_values_cover (const SfGrundyValues *self, guint64 n)
{
  return n < self->n_known || self->period > 0 || self->by_formula;
}

/* The known value that stands for g(n); n itself where a formula gives it. */
static inline gsize
sf_grundy_values_fold (const SfGrundyValues *self, guint64 n)
{
  if (G_LIKELY (n < self->n_known) || self->by_formula)
    return n;
  return self->period_start + (n - self->period_start) % self->period;
}

/* Taking a to b, the values rise by one every a heaps, and start again after a + b. In Nim that is
 * never. */
static inline guint64
sf_grundy_values_get_cycle (const SfGrundyValues *self)
{
  return self->rules.fewest + sf_range_get_high (self->rules.ranges[0]);
}

static inline guint64
sf_grundy_values_get (const SfGrundyValues *self, guint64 n)
{
  if (G_UNLIKELY (self->by_formula))
    return n % sf_grundy_values_get_cycle (self) / self->rules.fewest;
  return self->known[sf_grundy_values_fold (self, n)];
}

static inline guint64
sf_grundy_values_get_heap (const SfGrundyValues *self, SfHeap heap)
{
  return heap.closed ? sf_grundy_values_work_out (self, heap, NULL)
                     : sf_grundy_values_get (self, heap.size);
}

/* What a move xors into the total. */
static inline guint64
sf_grundy_values_get_change (const SfGrundyValues *self, SfHeapSplit split)
{
  return sf_grundy_values_get_heap (self, split.heap) ^ sf_grundy_values_get (self, split.left) ^
         sf_grundy_values_get (self, split.right);
}

static inline guint64
sf_split_iter_get_value (const SfSplitIter *self)
{
  return sf_grundy_values_get (self->values, self->left) ^
         sf_grundy_values_get (self->values, self->right);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfGrundyValues, sf_grundy_values_unref)
