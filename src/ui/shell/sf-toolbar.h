#pragma once

/* The editors, the random position, the rules and the modes. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_TOOLBAR (sf_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (SfToolbar, sf_toolbar, SF, TOOLBAR, GtkBox)

void sf_toolbar_focus_editor (SfToolbar *self);
void sf_toolbar_roll (SfToolbar *self);
