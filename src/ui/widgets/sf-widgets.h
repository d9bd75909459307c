#pragma once

/* Small additions to GTK's widgets, which the panes and dialogs share. */

#include <adwaita.h>

#define SF_UI_RESOURCE(name) "/org/stoneflip/Stoneflip/" name

void sf_widget_set_class (gpointer widget, const char *name, gboolean on);
void sf_widget_set_accessible_name (gpointer widget, const char *name);

/* For a label that may be cut short: the tooltip holds all of it. NULL is no text. */
void sf_label_set_whole (GtkLabel *label, const char *text);
/* Colours a label like Player 1 or 2, or for any other number plainly. */
void sf_label_set_player (GtkLabel *label, int player_index);

/* Changes the list from its first difference on, so that the widgets of the rest stay. */
void sf_string_list_assign (GtkStringList *list, const char *const *strings);
/* Like gtk_list_box_bind_model(), for a box and a list that are still empty. */
void sf_box_bind_strings (GtkBox *box, GtkStringList *list, GtkListBoxCreateWidgetFunc create,
                          gpointer data);

/* Shows a dialog over the window of `widget`; Escape closes it. */
void sf_dialog_present (gpointer dialog, gpointer widget);
