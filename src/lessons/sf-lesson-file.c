#include "lessons/sf-lesson-file.h"

#include "base/sf-file.h"
#include "input/sf-chunks.h"
#include "lessons/sf-lesson-text.h"

#include <errno.h>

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

gboolean
sf_lesson_file_write (GFile *file, const SfDeck *deck, const char *etag, char **new_etag,
                      GError **error)
{
  g_autoptr (GBytes) text = sf_lesson_text_format (deck);
  /* Edits are held to the limits as they are made. This is the last guard of the old file. */
  g_autoptr (SfDeck) reread = sf_lesson_text_parse (text, NULL, error);

  if (!reread)
    return FALSE;
  if (g_bytes_get_size (text) <= SF_MAX_INPUT_BYTES)
    return sf_file_replace (file, text, etag, new_etag, error);
  sf_set_write_error (error, file, EFBIG);
  return FALSE;
}

char *
sf_lesson_file_dup_stem (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_str_has_suffix (name, SF_LESSON_SUFFIX))
    *strrchr (name, '.') = '\0';
  return g_filename_display_name (name);
}
