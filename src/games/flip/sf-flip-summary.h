#pragma once

#include "core/sf-game.h"

char *sf_flip_summarize (const SfSolution *solution);
