#pragma once

/* A layout that scales its one child to the room, so that text grows with its pane. */

#include <gtk/gtk.h>

/* The child is shown whole at its natural size times a scale. Where that scale would be too small
 * to read, the child gets less than its natural size, and should scroll. */
GtkLayoutManager *sf_magnifier_new (void);
