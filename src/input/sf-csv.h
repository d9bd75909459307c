#pragma once

/* Finds the header of a table in a text, and reads the numbers of one column under it. */

#include "input/sf-numbers.h"

typedef struct {
  SfCursor header;
  SfCursor body;
  gunichar delimiter; /* ' ' for any run of spaces; 0 for a single column; else as it is written */
  gboolean has_title;
  gboolean is_named; /* it holds the name of the column to read */
  gboolean is_list;  /* the header is a mere title, above values in any form */
} SfCsv;

/* FALSE if the text does not start with a header. */
gboolean sf_csv_find (SfCsv *self, const SfText *text);
gboolean sf_csv_read (const SfCsv *csv, SfNumbers *numbers, GError **error);
