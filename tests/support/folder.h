#pragma once

#include <glib.h>

/* A new folder, which goes with all that is in it. */
typedef char Folder;
Folder *folder_new (void);
guint folder_count (const char *path);
void folder_free (Folder *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Folder, folder_free)
