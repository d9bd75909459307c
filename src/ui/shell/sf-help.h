#pragma once

/* Help, Keyboard Shortcuts and About: the windows that explain the program. */

#include <gtk/gtk.h>

/* Two of their classes are replaced in later versions of GTK
 * and libadwaita, and are kept to this file. `parent` may be NULL, and then nothing happens. */
void sf_show_help (GtkWindow *parent);
void sf_show_shortcuts (GtkWindow *parent);
void sf_show_about (GtkWindow *parent);
