#include "lessons/sf-lesson-file.h"

#include "lessons/sf-lesson-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define BYTES_TO_SNIFF 4096

SfDeck *
sf_lesson_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = sf_open_file (file, cancellable, error);
  g_autoptr (GBytes) bytes = stream ? sf_read_bytes (stream, cancellable, error) : NULL;

  return bytes ? sf_lesson_text_parse (bytes, cancellable, error) : NULL;
}

gboolean
sf_lesson_file_detect (GFile *file, GCancellable *cancellable)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name ? name : "", -1);
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GBytes) start = NULL;

  if (g_str_has_suffix (lower, SF_LESSON_SUFFIX))
    return TRUE;
  /* Looking into a pipe would use up its start. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
    return FALSE;

  stream = g_file_read (file, cancellable, NULL);
  if (stream)
    start = g_input_stream_read_bytes (G_INPUT_STREAM (stream), BYTES_TO_SNIFF, cancellable, NULL);
  return start && sf_lesson_text_sniff (start);
}

/* The functions below return an errno, or 0. */

static int
write_durably (int fd, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0) {
    gssize written = write (fd, data, left);

    if (written < 0 && errno != EINTR)
      return errno;
    data += MAX (written, 0);
    left -= MAX (written, 0);
  }
  return g_fsync (fd) == 0 || errno == EINVAL ? 0 : errno;
}

/* Not g_file_replace(), which writes into the old file when it cannot make a new one beside it. */
static int
replace_file (const char *path, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *editor = g_build_filename (folder, ".stoneflip-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int failure;
  int fd;

  if (exists && !S_ISREG (old.st_mode))
    return S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP;
  if (exists && g_access (path, W_OK) != 0)
    return errno;

  fd = g_mkstemp_full (editor, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return errno;
  /* Not every file system has permissions, so this may fail. */
  if (exists)
    fchmod (fd, old.st_mode & 0777);

  failure = write_durably (fd, bytes);
  if (close (fd) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && g_rename (editor, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (editor);
  return failure;
}

static int
replace_through_links (const char *path, GBytes *bytes)
{
  char *target = realpath (path, NULL);
  int failure = replace_file (target ? target : path, bytes);

  free (target);
  return failure;
}

void
sf_set_write_error (GError **error, GFile *file, int failure)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
               /* Translators: a file, then the system’s reason, such as “Permission denied”. */
               _ ("“%s” could not be written: %s."), name, g_strerror (failure));
}

gboolean
sf_replace_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_file_get_path (file);
  int failure = path ? replace_through_links (path, bytes) : ENOTSUP;

  if (failure != 0)
    sf_set_write_error (error, file, failure);
  return failure == 0;
}

gboolean
sf_lesson_file_write (GFile *file, const SfDeck *deck, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) text = sf_lesson_text_format (deck);
  /* A lesson past a limit would not open again. */
  g_autoptr (SfDeck) reread = sf_lesson_text_parse (text, cancellable, error);
  if (!reread)
    return FALSE;

  if (g_bytes_get_size (text) <= SF_MAX_INPUT_BYTES)
    return sf_replace_file (file, text, error);
  sf_set_write_error (error, file, EFBIG);
  return FALSE;
}
