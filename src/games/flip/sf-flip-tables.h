#pragma once

#include "game/sf-game.h"

SfTable *sf_flip_grundy_table_new (SfSolution *solution, SfTableStyle style);
SfTable *sf_flip_grundy_table_new_for_replay (SfTrace *trace);

/* For `memo` and `runs`. */
SfTable *sf_flip_memo_table_new (SfSolution *solution);
SfTable *sf_flip_memo_table_new_for_replay (SfTrace *trace);
