#pragma once

#include "game/sf-game.h"

/* What the views ask about the default solver's solution. SfGame describes each. */
gboolean sf_flip_prepare (SfSolution *solution, SfBudget *budget, GError **error);
gboolean sf_flip_evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                           gint64 *value, GError **error);
GArray *sf_flip_list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip,
                                 gsize max, SfBudget *budget, GError **error);
void sf_flip_mark_board (SfSolution *solution, const SfVariation *variation, gsize first,
                         gsize count, GArray *marks);
