#pragma once

#include "games/stones/sf-stones.h"

char *sf_stones_format (const SfPosition *position);
gint64 sf_stones_get_cell (const SfPosition *position, gsize index);
SfPosition *sf_stones_splice (const SfPosition *position, gsize at, gsize n_removed,
                              const gint64 *added, gsize n_added, GError **error);
SfPosition *sf_stones_position_after (const SfProblem *problem, const SfVariation *variation);
