#pragma once

/* Reads values with separators between them. */

#include "input/sf-locate.h"
#include "input/sf-numbers.h"

gboolean sf_number_list_read (SfNumbers *numbers, const SfLocation *location, GError **error);
