#pragma once

#include <gtk/gtk.h>

/* The windows that explain the program. Two of their classes are replaced in later versions of GTK
 * and libadwaita, and are kept to this file. `parent` may be NULL, and then nothing happens. */
void sf_show_help (GtkWindow *parent);
void sf_show_shortcuts (GtkWindow *parent);
void sf_show_about (GtkWindow *parent);
