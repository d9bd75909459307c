#include "scene/sf-row-window.h"

#include <math.h>

#define N_PLACES (G_GINT64_CONSTANT (1) << 32)
/* At either end, this many places always hold the first or the last rows. */
#define END (1 << 24)
/* No key or wheel scrolls this far at once, and one pixel of a scrollbar scrolls further. */
#define JUMP (1 << 16)

gint64
sf_row_window_count (gint64 n_rows)
{
  return MIN (n_rows, N_PLACES);
}

gboolean
sf_row_window_seek (SfRowWindow *self, gint64 n_rows, gint64 row)
{
  gint64 spare = n_rows - sf_row_window_count (n_rows);
  gint64 first = spare;

  if (spare == 0 || fabs ((double) (row - self->first) - self->anchor) < JUMP / 2.0)
    return FALSE;

  if (row < n_rows - END) {
    double share = (double) MAX (row - END, 0) / (double) (n_rows - 2 * (gint64) END);

    first = row - END - (gint64) (share * (double) (N_PLACES - 2 * (gint64) END));
  }
  self->first = CLAMP (first, 0, spare);
  self->anchor = (double) (row - self->first);
  return TRUE;
}

void
sf_row_window_follow (SfRowWindow *self, gint64 n_rows, double place)
{
  gint64 spare = n_rows - sf_row_window_count (n_rows);
  double share = (place - END) / (double) (N_PLACES - 2 * (gint64) END);

  if (fabs (place - self->anchor) > JUMP)
    self->first = share >= 1 ? spare : MIN ((gint64) (MAX (share, 0) * (double) spare), spare);
  self->anchor = place;
}
