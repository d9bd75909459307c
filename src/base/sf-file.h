#pragma once

/* Local files, written so that a full disk or a crash leaves what was there before. Calls block. */

#include <gio/gio.h>

/* Follows symbolic links, and keeps the permissions and, as far as the user may set them, the
 * owner and the group. Other hard links keep the old contents: only writing in place would reach
 * them, and that can be left half done.
 *
 * Given an `etag`, it fails with G_IO_ERROR_WRONG_ETAG if the file now has another one. `etag` and
 * `new_etag` may be NULL. */
gboolean sf_file_replace (GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                          GError **error);
/* For files that belong together: none is replaced until all are written. */
gboolean sf_files_replace (GFile *const *files, GBytes *const *contents, guint n_files,
                           GError **error);

GFile *sf_local_file (const char *path);
/* Whether both lead to one file, also through links. The file need not exist yet. */
gboolean sf_paths_are_same_file (const char *path, const char *other);

/* The entity tag, which changes whenever the file does. NULL unless it is a regular file. */
char *sf_file_query_etag (GFile *file);

/* Says that `file` could not be written, given an errno. */
void sf_set_write_error (GError **error, GFile *file, int failure);
