#pragma once

#include "games/stones/sf-stones-reader-value.h"

/* The values that have been read so far. */
typedef struct {
  const SfText *text;
  gint64 *totals;
  gsize length;
  gsize capacity;
  guint64 magnitude;
  SfExtent last;

  /* How many lines hold values, and which values start a line: a bit for each, or NULL if only
   * `first_stands_alone` is known. No lines are counted inside brackets or in a table. */
  gsize n_lines;
  guint8 *line_starts;
  gboolean first_stands_alone;
  SfExtent first;

  gboolean point_noted;
} SfRow;

/* With room for all values that `n_bytes` of text can hold. */
SfRow sf_row_new (const SfText *text, gsize n_bytes);
void sf_row_clear (SfRow *self);

gboolean sf_row_add (SfRow *self, const SfWord *word, SfMarks marks, GError **error);
/* Says that the next value is the first on its line. */
void sf_row_start_line (SfRow *self);
/* Whether the first line, which holds one value, counts all the others. */
gboolean sf_row_is_counted (const SfRow *self);
/* Fails, without naming a place, if there are too many stones whatever may still follow. */
gboolean sf_row_check_length (const SfRow *self, GError **error);
/* Deals with a judge's count lines, and hands the values over. */
SfPosition *sf_row_finish (SfRow *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfRow, sf_row_clear)
