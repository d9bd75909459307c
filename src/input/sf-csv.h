#pragma once

/* Chooses one column of a table, and reads its numbers. */

#include "input/sf-csv-header.h"
#include "input/sf-numbers.h"

gboolean sf_csv_read (const SfCsv *self, SfNumbers *numbers, GError **error);
