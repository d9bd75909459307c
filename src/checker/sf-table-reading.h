#pragma once

/* Works out where a printed table keeps each subproblem, and what its values mean: the reading that
 * accounts for most of it. */

#include "checker/sf-answer-key.h"
#include "checker/sf-printed-table.h"

/* A subproblem's row is `row_offset` plus or minus its first index. */
typedef struct {
  SfQuantity quantity;
  gboolean reversed;
  gint64 row_offset;
  gboolean column_is_length; /* in place of the second index */
  gint64 column_offset;
  gboolean transposed;
} SfTableReading;

typedef struct {
  gint64 row;
  gint64 column;
} SfTableIndex;

/* Keeps to what `given` settles. */
SfTableReading sf_table_reading_infer (SfAnswerKey *key, const SfPrintedTable *table,
                                       SfTableConvention given);
SfTableIndex sf_table_reading_locate (const SfTableReading *self, SfKeyEntry entry);
/* NULL if the table has no such cell. */
const SfPrintedCell *sf_table_reading_find (const SfTableReading *self, const SfPrintedTable *table,
                                            SfKeyEntry entry);
/* The first index of the subproblems in the row of `cell`. */
gint64 sf_table_reading_get_first (const SfTableReading *self, const SfPrintedCell *cell);
/* How many stones `cell` stands for, in a table for two ends. Below the diagonal it is 0 or less.
 */
gint64 sf_table_reading_get_length (const SfTableReading *self, const SfPrintedCell *cell);
