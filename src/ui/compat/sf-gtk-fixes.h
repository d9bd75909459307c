#pragma once

/* Work-arounds for faults of GTK in text, layout and lifetimes. */

#include <gtk/gtk.h>

/* For a fault that GTK 4.8 has and 4.22 has not. The versions between are untested, so they count
 * as old. */
gboolean sf_gtk_is_old (void);

/* Call it once, at startup. */
void sf_mend_font_metrics (void);
/* Likewise. In software, GTK allocates whole screens for each frame, which are slow to get anew
 * from the system. */
void sf_keep_frame_memory (void);

/* For a container that moves its children on `signal` without a new size request. If that brings
 * out a scrollbar while another part of the window is laid out, old GTK stops drawing them. */
void sf_resize_on (gpointer container, const char *signal);
/* Old GTK ends the animation of a text view's scrolling twice, if the view is hidden during it. */
void sf_text_view_mend_hiding (GtkTextView *view);

/* GTK 4.22 still has the faults below, so these run on every version. */

/* gtk_widget_set_visible(), which first takes the focus out of a widget that it hides: GTK leaks a
 * widget that is hidden with the focus in it, if its parent is hidden as well. */
void sf_widget_set_shown (GtkWidget *widget, gboolean shown);
/* GTK leaves the actions for undo and redo on, where they would swallow their keys. */
void sf_editable_disable_undo (GtkEditable *editable);
/* GTK may measure new text only as it paints it, which is too late to move the scrollbar. */
void sf_text_view_measure_early (GtkTextView *view);
/* For dispose(): GTK never frees a window's actions, and a GPropertyAction holds its object. */
void sf_window_drop_property_actions (GtkApplicationWindow *window);
/* Inserts a group until the window is destroyed. GTK may keep it for long after that. */
void sf_window_insert_actions (GtkWindow *window, const char *prefix, GActionGroup *group);
