#pragma once

#include <gtk/gtk.h>

/* A layout for a bin beside a sidebar. Where the sidebar leaves too little room, the child is drawn
 * smaller instead of being cut off, like the preview of a slide. */
GtkLayoutManager *sf_shrinker_new (void);
