#pragma once

#include "games/stones/sf-stones.h"

extern const SfNarrator sf_stones_narrator;
