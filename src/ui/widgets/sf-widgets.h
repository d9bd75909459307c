#pragma once

/* Small additions to GTK's widgets, which the panes and dialogs share.
 *
 * Icons are the program's own, from ui/icons: "sf-NAME-symbolic". The style sheet has classes for
 * controls that stay in the background: "calm" for a flat button, "switcher" for a box of flat
 * toggle buttons, and "quiet" for a label. */

#include <adwaita.h>

#define SF_UI_RESOURCE(name) "/org/stoneflip/Stoneflip/" name

void sf_widget_set_class (gpointer widget, const char *name, gboolean on);
void sf_widget_set_accessible_name (gpointer widget, const char *name);
/* Gives each button in `widget` that shows an icon its tooltip as its accessible name. */
void sf_name_icon_buttons (GtkWidget *widget);

/* For a label that may be cut short: the tooltip holds all of it. NULL is no text. */
void sf_label_set_whole (GtkLabel *label, const char *text);
/* Hides the label while the text is NULL. */
void sf_label_show_text (GtkLabel *label, const char *text);

/* Makes `spin` a field for a whole number from `low` to `high`, with an accessible name. */
void sf_spin_button_set_up (GtkSpinButton *spin, const char *name, int low, int high);
/* Includes what was typed and not yet taken, as when a mnemonic has left the focus in it. */
int sf_spin_button_read (GtkSpinButton *spin);

/* For a GSimpleAction in any GActionMap. */
void sf_enable_action (gpointer map, const char *name, gboolean enabled);

/* Adds an empty section, which the menu owns. */
GMenu *sf_menu_add_section (GMenu *menu);
/* Adds an item that shows `text` as it is, for an action that takes a string. */
void sf_menu_append_text (GMenu *menu, const char *text, const char *action, const char *target);

/* Changes the list from its first difference on, so that the widgets of the rest stay. */
void sf_string_list_assign (GtkStringList *list, const char *const *strings);

/* The size of its text and controls, as a percentage that has a class in the style sheet. */
void sf_window_set_scale (GtkWindow *window, int percent);

/* Shows a dialog over the window of `widget`, at the same scale; Escape closes it. */
void sf_dialog_present (gpointer dialog, gpointer widget);
