#pragma once

/* Help, Keyboard Shortcuts and About: the windows that explain the program. */

#include <gtk/gtk.h>

/* Adds "help", "shortcuts" and "about", which open theirs over the active window. */
void sf_help_add_actions (GtkApplication *application);
