#pragma once

#include "games/stones/sf-stones.h"

SfTable *sf_stones_new_table (SfSolution *solution, SfTableStyle style);
SfTable *sf_stones_new_replay_table (SfTrace *trace);
