#include "base/sf-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

static void
set_error (GError **error, GFile *file, int code, const char *reason)
{
  g_autofree char *name = g_file_get_parse_name (file);

  /* Translators: a file, then the system’s reason, such as “Permission denied”. */
  g_set_error (error, G_IO_ERROR, code, _ ("“%s” could not be written: %s."), name, reason);
}

void
sf_set_write_error (GError **error, GFile *file, int failure)
{
  set_error (error, file, g_io_error_from_errno (failure), g_strerror (failure));
}

/* The local file system is asked by name, because the default one starts a D-Bus client. */
GFile *
sf_local_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static gboolean
share_inode (const char *path, const char *other)
{
  GStatBuf a;
  GStatBuf b;

  return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

gboolean
sf_paths_are_same_file (const char *path, const char *other)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *other_name = g_path_get_basename (other);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *other_folder = g_path_get_dirname (other);

  return share_inode (path, other) ||
         (g_str_equal (name, other_name) && share_inode (folder, other_folder));
}

/* The local file behind any symbolic links, or NULL. */
static GFile *
resolve (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *real = path ? realpath (path, NULL) : NULL;

  return path ? sf_local_file (real ? real : path) : NULL;
}

char *
sf_file_query_etag (GFile *file)
{
  g_autoptr (GFile) target = resolve (file);
  const char *attributes = G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ETAG_VALUE;
  g_autoptr (GFileInfo) info =
      target ? g_file_query_info (target, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL) : NULL;

  if (!info || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  return g_strdup (g_file_info_get_etag (info));
}

/* Returns an empty file beside `path`, or NULL with errno set. This must succeed before GIO's
 * replace is called: that waits for the reader of a pipe, and deletes the old file first if it
 * cannot create a new one beside it. */
static GFile *
create_sibling (const char *path, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *sibling = g_build_filename (folder, ".stoneflip-XXXXXX", NULL);
  int fd;

  if (old && !S_ISREG (old->st_mode)) {
    errno = S_ISDIR (old->st_mode) ? EISDIR : ENOTSUP;
    return NULL;
  }
  if ((old && g_access (path, W_OK) != 0) || (fd = g_mkstemp_full (sibling, O_WRONLY, 0666)) < 0)
    return NULL;
  close (fd);
  return sf_local_file (sibling);
}

/* Each may fail alone: only root gives files away, and some file systems have no permissions. */
static void
restore_access (GFile *file, const GStatBuf *old)
{
  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_GID, old->st_gid, 0, NULL, NULL);
  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE, old->st_mode & 0777, 0, NULL,
                               NULL);
  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_UID, old->st_uid, 0, NULL, NULL);
}

/* New contents that wait beside a file until they are committed. */
typedef struct {
  GFile *file;
  GFile *target;
  GFile *sibling; /* stands in for a new file, which GIO would write in place */
  GFileOutputStream *stream;
  GStatBuf old;
  gboolean exists;
  gboolean committed;
} Replacement;

/* A stream whose closing is cancelled leaves the old file in place. */
static void
replacement_clear (Replacement *self)
{
  if (self->stream && !self->committed) {
    g_autoptr (GCancellable) discard = g_cancellable_new ();

    g_cancellable_cancel (discard);
    g_output_stream_close (G_OUTPUT_STREAM (self->stream), discard, NULL);
  }
  if (self->sibling)
    g_file_delete (self->sibling, NULL, NULL);
  g_clear_object (&self->sibling);
  g_clear_object (&self->stream);
  g_clear_object (&self->target);
}

/* Not g_file_replace_contents(), which moves a half-written file into place. */
static gboolean
replacement_write (Replacement *self, GBytes *bytes, const char *etag, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const char *path;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  self->target = resolve (self->file);
  path = self->target ? g_file_peek_path (self->target) : NULL;
  self->exists = path && g_stat (path, &self->old) == 0;
  if (self->exists || (path && errno == ENOENT))
    self->sibling = create_sibling (path, self->exists ? &self->old : NULL);
  if (!self->sibling) {
    sf_set_write_error (error, self->file, path ? errno : ENOTSUP);
    return FALSE;
  }

  /* Without REPLACE_DESTINATION, GIO writes in place to keep a hard link or an owner. */
  g_debug ("Writing %s", path);
  if (self->exists)
    self->stream =
        g_file_replace (self->target, etag, FALSE,
                        G_FILE_CREATE_REPLACE_DESTINATION | G_FILE_CREATE_PRIVATE, NULL, &cause);
  else
    self->stream = g_file_replace (self->sibling, NULL, FALSE, G_FILE_CREATE_NONE, NULL, &cause);
  if (self->stream && (size == 0 || g_output_stream_write_all (G_OUTPUT_STREAM (self->stream), data,
                                                               size, NULL, NULL, &cause)))
    return TRUE;
  set_error (error, self->file, cause->code, cause->message);
  return FALSE;
}

static gboolean
replacement_commit (Replacement *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  self->committed = g_output_stream_close (G_OUTPUT_STREAM (self->stream), NULL, &cause) &&
                    (self->exists || g_file_move (self->sibling, self->target,
                                                  G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &cause));
  if (!self->committed)
    set_error (error, self->file, cause->code, cause->message);
  else if (self->exists)
    restore_access (self->target, &self->old);
  return self->committed;
}

gboolean
sf_file_replace (GFile *file, GBytes *bytes, const char *etag, char **new_etag, GError **error)
{
  Replacement replacement = { file };
  gboolean success = replacement_write (&replacement, bytes, etag, error) &&
                     replacement_commit (&replacement, error);

  if (success && new_etag)
    *new_etag = g_file_output_stream_get_etag (replacement.stream);
  replacement_clear (&replacement);
  return success;
}

gboolean
sf_files_replace (GFile *const *files, GBytes *const *contents, guint n_files, GError **error)
{
  g_autofree Replacement *replacements = g_new0 (Replacement, n_files);
  gboolean success = TRUE;

  for (guint i = 0; i < n_files && success; i++) {
    replacements[i].file = files[i];
    success = replacement_write (&replacements[i], contents[i], NULL, error);
  }
  for (guint i = 0; i < n_files; i++) {
    success = success && replacement_commit (&replacements[i], error);
    replacement_clear (&replacements[i]);
  }
  return success;
}
