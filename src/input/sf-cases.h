#pragma once

/* Splits a judge's file into its cases: perhaps the number of cases; then for each a count and as
 * many values, starting and ending with a line; and perhaps a closing 0. */

#include "input/sf-text.h"

typedef struct {
  SfExtent text;
  SfExtent values; /* the text after the count */
  gsize line;      /* where it starts, from 1 */
  gboolean count_stands_alone;
} SfCase;

/* An array of SfCase, which point into the text from `cursor` on. Only the counts are checked. */
GArray *sf_cases_split (SfCursor cursor, GError **error);
/* The same for a whole text, as sf_decode_text() gives it. */
GArray *sf_cases_split_text (GBytes *text, GCancellable *cancellable, GError **error);

static inline SfReadOptions
sf_case_get_options (const SfCase *self)
{
  return (SfReadOptions){ .count_line = SF_COUNT_LINE_SKIP, .n_lines_before = self->line - 1 };
}
