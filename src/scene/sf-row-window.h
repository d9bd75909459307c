#pragma once

/* Scrolling through more rows than a double can tell apart. Only a window of them is laid out, and
 * it moves along the rows whenever the view jumps, so that a scrollbar still stands for them all.
 */

#include <glib.h>

/* Zeroed, it starts at the first row. */
typedef struct {
  gint64 first;  /* the row at place 0 */
  double anchor; /* the place at which it was last in view */
} SfRowWindow;

/* How many of `n_rows` are laid out. */
gint64 sf_row_window_count (gint64 n_rows);
/* Makes sure that `row` has a place, and returns whether the window had to move. */
gboolean sf_row_window_seek (SfRowWindow *self, gint64 n_rows, gint64 row);
/* The view now starts at this place. */
void sf_row_window_follow (SfRowWindow *self, gint64 n_rows, double place);
