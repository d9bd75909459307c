#pragma once

#include "games/stones/sf-stones-dp.h"

/* Gives `solution` the full table, in a time for each cell that grows with the number of ranges in
 * the rule "take", but not with their widths. */
gboolean sf_stones_sweep (SfSolution *solution, SfBudget *budget, GError **error);
