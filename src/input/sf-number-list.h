#pragma once

/* Reads values with separators between them. */

#include "input/sf-numbers.h"

gboolean sf_number_list_read (SfNumbers *numbers, SfCursor cursor, GError **error);
