#pragma once

/* Asks for a file in a GtkFileChooserNative, which later versions of GTK replace. */

#include <gtk/gtk.h>

typedef void (*SfFileChosen) (gpointer owner, GFile *file);

typedef struct {
  const char *title;
  const char *name;        /* the one to suggest for saving; NULL to open a file */
  const char *filter_name; /* NULL to show all files */
  const char *suffix;
  GFile *folder; /* where to start; NULL leaves that to the chooser */
} SfFileRequest;

/* Asks over the window of `parent`. `chosen` gets NULL for a cancelled dialog, and is not called at
 * all once `owner`, a GObject, is gone. */
void sf_choose_file (gpointer parent, const SfFileRequest *request, SfFileChosen chosen,
                     gpointer owner);
