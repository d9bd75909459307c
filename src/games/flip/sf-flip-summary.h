#pragma once

#include "game/sf-game.h"

char *sf_flip_summarize (const SfSolution *solution);
