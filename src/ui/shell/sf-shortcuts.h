#pragma once

/* The keyboard shortcuts: one table binds them, and lists them for the user. */

#include <gtk/gtk.h>

/* Where a shortcut works. */
typedef enum {
  SF_KEYS_ANYWHERE,
  SF_KEYS_WINDOW,  /* unless a text field needs the key */
  SF_KEYS_LESSON,  /* likewise, except on the stage */
  SF_KEYS_EDITING, /* while a lesson is edited */
  SF_KEYS_STAGE,
  SF_KEYS_SLIDES,
  SF_KEYS_TRANSPORT, /* on the slider of a replay */
  SF_KEYS_PROGRAM,   /* while Check shows a program */
} SfKeyScope;

/* Binds those that work anywhere. */
void sf_shortcuts_set_accels (GtkApplication *application);
/* Binds those of another scope, in a controller that `widget` owns. */
GtkEventController *sf_shortcuts_add (gpointer widget, SfKeyScope scope, GtkPropagationPhase phase);

void sf_shortcuts_show (GtkWindow *parent);
