#pragma once

/* Reads the table that a student's program printed. */

#include <gio/gio.h>

/* Reads an array as a program prints it: a list, with or without a name and brackets, or entries
 * such as "dp[0] = 9" in any order. Gives its values as gint64, of which it takes up to `max`. */
GArray *sf_stones_read_printout (const char *text, gsize max, GCancellable *cancellable,
                                 GError **error);
