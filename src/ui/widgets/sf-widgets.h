#pragma once

#include <adwaita.h>

#define SF_UI_RESOURCE(name) "/org/stoneflip/Stoneflip/" name

void sf_widget_set_class (gpointer widget, const char *name, gboolean on);
/* Takes the focus away before it hides: GTK leaks a widget that is hidden with the focus in it, if
 * its parent is hidden as well. */
void sf_widget_set_shown (GtkWidget *widget, gboolean shown);
void sf_widget_set_accessible_name (gpointer widget, const char *name);

/* For a container that moves its children on `signal` without a new size request. If that brings
 * out a scrollbar while another part of the window is laid out, GTK 4.8 stops drawing them. */
void sf_resize_on (gpointer container, const char *signal);
/* GTK 4.8 may measure new text only as it paints it, which is too late to move the scrollbar. */
void sf_text_view_measure_early (GtkTextView *view);

/* For a label that may be cut short: the tooltip holds all of it. NULL is no text. */
void sf_label_set_whole (GtkLabel *label, const char *text);
/* Colours a label like Player 1 or 2, or for any other number plainly. */
void sf_label_set_player (GtkLabel *label, int player_index);

/* Shows a dialog over the window of `widget`; Escape closes it. */
void sf_dialog_present (gpointer dialog, gpointer widget);
