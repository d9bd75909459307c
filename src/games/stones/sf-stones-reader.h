#pragma once

#include "input/sf-reader.h"

extern const SfReader sf_stones_reader;
