#pragma once

/* The nodes of a game tree that someone has folded, unfolded or paged. */

#include "game/sf-variation.h"

/* The node shows no moves. Any other page counts from 0. */
#define SF_PAGE_FOLDED (-1)

/* Immutable; NULL is none. */
typedef struct SfUnfolding SfUnfolding;

SfUnfolding *sf_unfolding_with (SfUnfolding *self, const SfVariation *variation, int page);
SfUnfolding *sf_unfolding_ref (SfUnfolding *self);
void sf_unfolding_unref (SfUnfolding *self);

gboolean sf_unfolding_lookup (SfUnfolding *self, const SfVariation *variation, int *page);

/* Sorted entries such as "0+2 4+1: page 1" and "0+2: folded". */
GStrv sf_unfolding_to_strv (SfUnfolding *self);
SfUnfolding *sf_unfolding_parse (const char *const *entries, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfUnfolding, sf_unfolding_unref)
