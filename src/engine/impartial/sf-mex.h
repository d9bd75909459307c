#pragma once

/* Finds the same mex as trying every move of a heap would, in a fraction of the time. */

#include "engine/impartial/sf-heap-rules.h"

typedef struct SfMex SfMex;

/* `values` holds `n_known` values, and is to grow up to g(last) without moving. */
SfMex *sf_mex_new (const SfHeapRules *rules, const guint16 *values, gsize n_known, gsize last);
void sf_mex_free (SfMex *self);

/* g(n), once all values before it have been added. Adds its steps to `work`. */
guint sf_mex_find (SfMex *self, gsize n, guint64 *work);
/* `values` holds it already. */
void sf_mex_add (SfMex *self, gsize n, guint value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfMex, sf_mex_free)
