#pragma once

#include "games/stones/sf-stones.h"

gboolean sf_stones_can_check_table (const SfRules *rules);
gboolean sf_stones_check_table (SfSolution *solution, const char *text, SfTableVerdict *out,
                                GCancellable *cancellable, GError **error);
