#pragma once

#include "games/flip/sf-flip.h"

char *sf_flip_position_format (const SfPosition *position);
gint64 sf_flip_position_get_cell (const SfPosition *position, gsize index);
SfPosition *sf_flip_position_splice (const SfPosition *position, gsize at, gsize n_removed,
                                     const gint64 *added, gsize n_added, GError **error);
SfPosition *sf_flip_position_after (const SfProblem *problem, const SfVariation *variation);

/* A copy of the words, with the moves of `variation` made. */
guint64 *sf_flip_position_copy_words (const SfPosition *position, const SfVariation *variation);
