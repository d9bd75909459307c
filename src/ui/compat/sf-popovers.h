#pragma once

/* Work-arounds for the ways in which GTK leaks, misplaces or crashes on a popover. */

#include <gtk/gtk.h>

/* Shows a popover once, and drops it when it closes. */
void sf_popover_show_once (GtkWidget *popover, GtkWidget *parent, GdkRectangle at);
/* For a container that is about to move its children: old GTK fails on a popover that leaves the
 * screen with them. It closes on every version, so that they behave alike. */
void sf_close_popover_in (GtkWidget *container);
/* Old GTK leaks a popover that is still open as its window goes, and then looks for tooltips in it.
 */
void sf_close_popovers_with (gpointer window);
/* Calls `move_focus` on `widget` once a menu that is closing has had its turn: new GTK gives the
 * focus back to the menu's button after every signal. */
void sf_refocus_after_menu (gpointer widget, GSourceFunc move_focus);
/* Works around faults of old GTK in every popover. Call it once. */
void sf_mend_popovers (void);
