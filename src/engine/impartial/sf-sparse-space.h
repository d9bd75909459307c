#pragma once

/* The mex over all splits of a heap, without trying most of them.
 *
 * A value is rare if it has an even number of ones under a mask, and otherwise common. A common
 * value can only be the xor of a rare and a common one, so the splits with a rare part tell which
 * common values are reached. The others are only searched for the rare values below the first
 * common one that is missing. The result is exact under any mask; in many games there is one under
 * which few heaps have a rare value. */

#include "engine/impartial/sf-heap-rules.h"

typedef struct SfSparseSpace SfSparseSpace;

/* It borrows `rules` and `values`, which is to grow up to g(last) without moving. */
SfSparseSpace *sf_sparse_space_new (const SfHeapRules *rules, const guint16 *values, gsize last);
void sf_sparse_space_free (SfSparseSpace *self);

/* Takes note of g(n), after all before it. `ceiling` is a power of two above them all. */
void sf_sparse_space_add (SfSparseSpace *self, gsize n, gsize ceiling);
/* `seen` has a place for each value up to the ceiling, and marks those of the moves that do not
 * split. Adds its steps to `work`. */
guint sf_sparse_space_find_mex (SfSparseSpace *self, gsize n, guint8 *seen, guint64 *work);
