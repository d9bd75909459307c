#pragma once

/* A layout for a bin whose child is drawn smaller, never cut off, where the room is too small for
 * it: in a narrow window, with very large text, or beside a sidebar. */

#include <gtk/gtk.h>

GtkLayoutManager *sf_shrinker_new (void);
