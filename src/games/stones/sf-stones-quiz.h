#pragma once

#include "games/stones/sf-stones.h"

void sf_stones_ask (const SfTrace *trace, guint32 step, GArray *questions);
