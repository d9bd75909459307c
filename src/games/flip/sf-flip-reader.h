#pragma once

#include "core/sf-reader.h"

extern const SfReader sf_flip_reader;
