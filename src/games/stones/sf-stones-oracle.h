#pragma once

#include "games/stones/sf-stones.h"

gboolean sf_stones_prepare (SfSolution *solution, SfBudget *budget, GError **error);
gboolean sf_stones_evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                             gint64 *value, GError **error);
GArray *sf_stones_list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip,
                                   gsize max, SfBudget *budget, GError **error);
void sf_stones_mark_board (SfSolution *solution, const SfVariation *variation, gsize first,
                           gsize count, GArray *marks);
