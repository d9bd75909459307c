#pragma once

/* Numbers as the text that people read. */

#include <glib.h>

/* Returned by value, so that `sf_number (n).text` can be an argument with nothing to free. The
 * text lasts until the end of that expression. */
typedef struct {
  char text[48];
} SfNumberText;

/* 7, −7 */
SfNumberText sf_number (gint64 value);
/* +7, −7, 0 */
SfNumberText sf_number_signed (gint64 value);
/* 7, (−7): for the right side of an operator */
SfNumberText sf_number_operand (gint64 value);
/* 1,234,567 */
SfNumberText sf_number_grouped (guint64 count);
/* 1st, 22nd, 113th */
SfNumberText sf_number_ordinal (guint64 count);
/* 10³¹ */
SfNumberText sf_number_power (guint base, guint exponent);
/* The count whose decimal logarithm is given: in full while that is exact, then as 4.2 × 10³¹. */
SfNumberText sf_number_from_log (double log10_count);
