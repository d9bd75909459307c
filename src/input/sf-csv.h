#pragma once

/* Chooses one column of a table, and reads its numbers. */

#include "input/sf-csv-header.h"
#include "input/sf-numbers.h"

/* Whether rows of numbers follow the header, outside of any brackets. */
gboolean sf_csv_has_rows (const SfCsv *self);
/* For a header that is a mere title: says under which the values were read. */
void sf_csv_note_title (const SfCsv *self);
gboolean sf_csv_read (const SfCsv *self, SfNumbers *numbers, GError **error);
