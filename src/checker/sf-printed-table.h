#pragma once

/* Reads a table as a program printed it: a list, rows, or entries such as "dp[2] = 10". */

#include <gio/gio.h>

#define SF_MAX_PRINTED_CELLS 2000000

typedef struct {
  gint32 row;
  gint32 column; /* 0 in a list */
  gint64 value;
  gboolean unfilled; /* None, inf, INT_MIN and the like; `value` is then that of a number, or 0 */
  gboolean is_number;
} SfPrintedCell;

typedef struct {
  GArray *cells;     /* SfPrintedCell, by row and then column; never empty */
  gboolean labelled; /* the text gives their indices, so it may leave some out */
  gboolean truths;   /* they are written as true and false */
} SfPrintedTable;

/* `grid` asks for two indices. Of a cell that was printed twice, the later value counts. */
gboolean sf_printed_table_read (SfPrintedTable *self, const char *text, gboolean grid,
                                GCancellable *cancellable, GError **error);
const SfPrintedCell *sf_printed_table_find (const SfPrintedTable *self, gint64 row, gint64 column);
gint32 sf_printed_table_get_last_row (const SfPrintedTable *self);
void sf_printed_table_clear (SfPrintedTable *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfPrintedTable, sf_printed_table_clear)
