#pragma once

#include "input/sf-reader.h"

extern const SfReader sf_flip_reader;
