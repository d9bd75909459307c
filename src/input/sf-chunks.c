#include "input/sf-chunks.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

#define CHUNK_SIZE 65536
#define UTF8_MARK "\xEF\xBB\xBF"

struct SfChunks {
  GInputStream *stream;
  GCancellable *cancellable;
  GError *error;
  goffset origin; /* where the stream can be read again from, or −1 */
  gsize size;
  gsize n_read;
  gboolean ended;

  /* A copy of all that was read. A stream that can be read again needs none at first. */
  gboolean keeping;
  char *kept;
  gsize capacity;

  char buffer[SF_CHUNK_HISTORY + CHUNK_SIZE + SF_BLOCK_SIZE];
};

static gboolean
check_size (guint64 size, GError **error)
{
  if (size <= SF_MAX_INPUT_BYTES)
    return TRUE;
  return sf_refuse (error, SF_ERROR_LIMIT, _ ("The input is longer than the limit of %u MiB."),
                    (guint) (SF_MAX_INPUT_BYTES >> 20));
}

/* Devices and the files of /proc can seek too, but claim to be empty. */
static gboolean
measure (SfChunks *self, GError **error)
{
  GSeekable *seekable = G_IS_SEEKABLE (self->stream) ? G_SEEKABLE (self->stream) : NULL;
  goffset origin;
  goffset end;

  if (!seekable || !g_seekable_can_seek (seekable))
    return TRUE;
  origin = g_seekable_tell (seekable);
  if (!g_seekable_seek (seekable, 0, G_SEEK_END, self->cancellable, NULL))
    return TRUE;
  end = g_seekable_tell (seekable);
  if (!g_seekable_seek (seekable, origin, G_SEEK_SET, self->cancellable, error))
    return FALSE;
  if (end <= origin)
    return TRUE;

  self->origin = origin;
  self->size = end - origin;
  self->keeping = FALSE;
  return check_size (end - origin, error);
}

SfChunks *
sf_chunks_new (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (SfChunks) self = g_new0 (SfChunks, 1);

  self->stream = stream;
  self->cancellable = cancellable;
  self->origin = -1;
  self->size = SF_MAX_INPUT_BYTES;
  self->keeping = TRUE;
  return measure (self, error) ? g_steal_pointer (&self) : NULL;
}

void
sf_chunks_free (SfChunks *self)
{
  g_clear_error (&self->error);
  g_free (self->kept);
  g_free (self);
}

gsize
sf_chunks_get_size (const SfChunks *self)
{
  return self->size;
}

static gboolean
keep (SfChunks *self, const char *chunk, gsize length)
{
  if (!self->kept || self->n_read + length > self->capacity) {
    gsize capacity = CLAMP (2 * self->capacity, CHUNK_SIZE, SF_MAX_INPUT_BYTES);
    char *kept = g_try_realloc (self->kept, capacity);

    if (!kept)
      return sf_refuse (&self->error, SF_ERROR_LIMIT,
                        _ ("There is not enough memory for the input."));
    self->kept = kept;
    self->capacity = capacity;
  }
  memcpy (self->kept + self->n_read, chunk, length);
  return TRUE;
}

static gboolean
read_chunk (SfChunks *self, gsize *length)
{
  char *chunk = self->buffer + SF_CHUNK_HISTORY;

  if (self->ended || self->error ||
      g_cancellable_set_error_if_cancelled (self->cancellable, &self->error) ||
      !g_input_stream_read_all (self->stream, chunk, CHUNK_SIZE, length, self->cancellable,
                                &self->error) ||
      !check_size (self->n_read + *length, &self->error) ||
      (self->keeping && !keep (self, chunk, *length)))
    return FALSE;

  self->n_read += *length;
  if (*length < CHUNK_SIZE && self->origin >= 0 && self->n_read < self->size)
    return sf_refuse (&self->error, SF_ERROR_INPUT,
                      _ ("The file became shorter while it was read."));
  self->ended = *length < CHUNK_SIZE;
  return TRUE;
}

gssize
sf_chunks_next (SfChunks *self, char **blocks)
{
  gboolean first = self->n_read == 0;
  gsize length;

  if (first)
    memset (self->buffer, '\n', SF_CHUNK_HISTORY);
  else
    memcpy (self->buffer, self->buffer + CHUNK_SIZE, SF_CHUNK_HISTORY);
  if (!read_chunk (self, &length))
    return self->error ? -1 : 0;

  *blocks = self->buffer + SF_CHUNK_HISTORY;
  if (self->ended) {
    gsize padding = SF_BLOCK_SIZE - length % SF_BLOCK_SIZE;

    memset (*blocks + length, '\n', padding);
    length += padding;
  }
  if (first && memcmp (*blocks, UTF8_MARK, strlen (UTF8_MARK)) == 0)
    memset (*blocks, '\n', strlen (UTF8_MARK));
  return (gssize) length;
}

GBytes *
sf_chunks_read_all (SfChunks *self, GError **error)
{
  gsize length;

  if (!self->keeping && !self->error) {
    g_seekable_seek (G_SEEKABLE (self->stream), self->origin, G_SEEK_SET, self->cancellable,
                     &self->error);
    self->keeping = TRUE;
    self->ended = FALSE;
    self->n_read = 0;
  }
  while (read_chunk (self, &length))
    continue;

  if (self->error) {
    g_propagate_error (error, g_steal_pointer (&self->error));
    return NULL;
  }
  return g_bytes_new_take (g_steal_pointer (&self->kept), self->n_read);
}

GInputStream *
sf_open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GFileInputStream *stream = g_file_read (file, cancellable, &failure);
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;

  if (stream)
    return G_INPUT_STREAM (stream);

  path = g_file_get_parse_name (file);
  name = g_filename_display_basename (path);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    g_set_error (error, G_IO_ERROR, failure->code, _ ("“%s” is a folder, not a file."), name);
  else if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_set_error (error, G_IO_ERROR, failure->code, _ ("The file “%s” does not exist."), path);
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

GBytes *
sf_read_bytes (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (SfChunks) chunks = sf_chunks_new (stream, cancellable, error);

  return chunks ? sf_chunks_read_all (chunks, error) : NULL;
}
