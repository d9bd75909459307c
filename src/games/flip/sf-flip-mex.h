#pragma once

#include "games/flip/sf-flip-rules.h"

/* Finds the same mex as trying every split would, in a fraction of the time. */
typedef struct SfFlipMex SfFlipMex;

/* `values` holds `n_known` values, and is to grow up to g(last) without moving. */
SfFlipMex *sf_flip_mex_new (const SfFlipRules *rules, const guint16 *values, gsize n_known,
                            gsize last);
void sf_flip_mex_free (SfFlipMex *self);

/* g(n), once all values before it have been added. */
guint sf_flip_mex_find (SfFlipMex *self, gsize n);
void sf_flip_mex_add (SfFlipMex *self, gsize n, guint value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfFlipMex, sf_flip_mex_free)
