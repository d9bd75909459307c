#pragma once

#include "core/sf-reader.h"

extern const SfReader sf_stones_reader;
