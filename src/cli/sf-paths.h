#pragma once

/* The files that arguments name. */

#include <gio/gio.h>

GFile *sf_local_file (const char *path);
/* Whether both lead to one file, also through links. The file need not exist yet. */
gboolean sf_paths_are_same_file (const char *path, const char *other);
