#pragma once

/* Collects the values of a list within its limits, and tells a judge's count lines from values. */

#include "input/sf-chunks.h"
#include "input/sf-locate.h"
#include "input/sf-token.h"

/* Count lines are read as values at first, so the limits are checked in full only at the end. */
#define SF_MOST_COUNT_LINES 2

/* The values that have been read so far. */
typedef struct {
  const SfText *text;
  guint64 *totals;
  gsize length;
  gsize capacity;
  guint64 magnitude;
  SfExtent source; /* the text of a list */
  SfExtent last;

  gsize n_lines; /* that hold values; none are counted inside brackets or in a table */
  gboolean first_stands_alone;
  SfExtent first;

  gboolean point_noted;
} SfNumbers;

/* With room for all values that `n_bytes` of text can hold. */
SfNumbers sf_numbers_new (const SfText *text, gsize n_bytes);
void sf_numbers_clear (SfNumbers *self);

gboolean sf_numbers_add (SfNumbers *self, const SfToken *token, SfDigitMarks marks, GError **error);
/* Whether the first line, which holds one value, counts all the others. */
gboolean sf_numbers_is_counted (const SfNumbers *self);
/* Deals with a judge's count lines, and hands the values over. */
gboolean sf_numbers_finish (SfNumbers *self, SfSequence *out, GError **error);

/* Adds the values at `location`, which have separators between them. */
gboolean sf_number_list_read (SfNumbers *numbers, const SfLocation *location, GError **error);
/* Quickly gives just what the careful way would, or FALSE without an error as soon as the input
 * is not plain. Its only error is that of too many values. `text` has no bytes. */
gboolean sf_plain_numbers_read (const SfText *text, SfChunks *chunks, SfSequence *out,
                                GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfNumbers, sf_numbers_clear)
