#pragma once

/* Work-arounds for the ways in which GTK leaks, misplaces or crashes on a popover. */

#include <gtk/gtk.h>

/* Shows a popover once, and drops it when it closes. */
void sf_popover_show_once (GtkWidget *popover, GtkWidget *parent, GdkRectangle at);
/* Closes the popover that has the focus, if it is inside `container`. */
void sf_close_popover_in (GtkWidget *container);
/* Old GTK leaks a popover that is still open as its window goes, and then looks for tooltips in it.
 */
void sf_close_popovers_with (gpointer window);
/* Works around faults of old GTK in every popover. Call it once. */
void sf_mend_popovers (void);
