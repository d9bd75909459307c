#pragma once

/* Work-arounds for faults of GTK 4.8 in layout and lifetimes. */

#include <gtk/gtk.h>

/* Whether GTK, as it runs, may have the faults of 4.8. The window's tests pass on 4.22 without the
 * work-arounds that ask this; the versions between are untested, and so keep them. */
gboolean sf_gtk_is_old (void);

/* gtk_widget_set_visible(), which first takes the focus out of a widget that it hides: GTK leaks a
 * widget that is hidden with the focus in it, if its parent is hidden as well. */
void sf_widget_set_shown (GtkWidget *widget, gboolean shown);

/* For a container that moves its children on `signal` without a new size request. If that brings
 * out a scrollbar while another part of the window is laid out, GTK stops drawing them. */
void sf_resize_on (gpointer container, const char *signal);

/* GTK may measure new text only as it paints it, which is too late to move the scrollbar. */
void sf_text_view_measure_early (GtkTextView *view);

/* For dispose(). GTK never frees a window's actions, up to 4.22 at least, and a GPropertyAction
 * holds on to its object. */
void sf_window_drop_property_actions (GtkApplicationWindow *window);
