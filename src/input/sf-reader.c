#include "input/sf-reader.h"

#include "game/sf-game.h"
#include "input/sf-frame.h"
#include "input/sf-game-reader.h"

#include <glib/gi18n.h>

/* Shorter text is read carefully in less time than it takes to set up the quick way. */
#define SHORTEST_PLAIN_TEXT 4096
#define BYTES_TO_SNIFF 4096
#define UNITS_BETWEEN_POLLS 65536

static gunichar
get_utf16_unit (const guchar *bytes, gboolean big_endian)
{
  return big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

/* What is not UTF-16 becomes a broken character, which the readers refuse where it matters. */
static GString *
decode_utf16 (const guchar *bytes, gsize length, GCancellable *cancellable)
{
  GString *text = g_string_sized_new (length / 2);
  gboolean big_endian = bytes[0] == 0xFE;

  for (gsize i = 0, n_units = 0; i + 2 <= length; i += 2, n_units++) {
    gunichar c = get_utf16_unit (bytes + i, big_endian);
    gunichar next = i + 4 <= length ? get_utf16_unit (bytes + i + 2, big_endian) : 0;

    if (n_units % UNITS_BETWEEN_POLLS == 0 && g_cancellable_is_cancelled (cancellable))
      break;
    if (c >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
      c = 0x10000 + ((c & 0x3FF) << 10) + (next & 0x3FF);
      i += 2;
    }
    if (c < 0x80)
      g_string_append_c (text, (char) c);
    else
      g_string_append_unichar (text, g_unichar_validate (c) ? c : SF_BROKEN_CHAR);
  }
  if (length % 2 != 0)
    g_string_append_unichar (text, SF_BROKEN_CHAR);
  return text;
}

static gboolean
is_utf16 (const char *bytes, gsize length)
{
  return length >= 2 && (memcmp (bytes, "\xFF\xFE", 2) == 0 || memcmp (bytes, "\xFE\xFF", 2) == 0);
}

GBytes *
sf_decode_text (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  g_autoptr (GBytes) text =
      is_utf16 (data, length)
          ? g_string_free_to_bytes (decode_utf16 ((const guchar *) data, length, cancellable))
          : g_bytes_ref (bytes);

  data = g_bytes_get_data (text, &length);
  if (length > 0 && memchr (data, '\0', MIN (length, BYTES_TO_SNIFF))) {
    g_set_error_literal (
        error, SF_ERROR, SF_ERROR_INPUT,
        _ ("The input is binary data, not text. Save it as plain text or CSV, in UTF-8."));
    return NULL;
  }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&text);
}

static gboolean
is_empty (SfText text)
{
  SfCursor cursor;

  text.report = NULL;
  cursor = sf_cursor_at (&text, text.start);
  sf_frame_skip_filler (&cursor);
  return cursor.c == 0;
}

static SfPosition *
read_carefully (const SfGame *game, SfText text, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) decoded = sf_decode_text (bytes, text.cancellable, error);
  g_autoptr (SfPosition) position = NULL;
  g_autoptr (GError) refusal = NULL;
  gsize length;

  if (!decoded)
    return NULL;
  text.start = g_bytes_get_data (decoded, &length);
  text.end = length > 0 ? text.start + length : text.start;

  if (length == 0 || is_empty (text))
    g_set_error_literal (&refusal, SF_ERROR, SF_ERROR_INPUT, _ ("The input is empty."));
  else
    position = game->reader->read (&text, &refusal);

  /* What was made of a cancelled text is about a part of it. */
  if (g_cancellable_set_error_if_cancelled (text.cancellable, error)) {
    sf_read_report_clear (text.report);
    return NULL;
  }
  if (!position) {
    g_clear_pointer (&text.report->note, g_free);
    g_propagate_error (error, g_steal_pointer (&refusal));
  }
  return g_steal_pointer (&position);
}

/* FALSE if the input is left to the careful way. */
static gboolean
read_quickly (const SfGame *game, const SfText *text, SfChunks *chunks, SfPosition **position,
              GError **error)
{
  g_autoptr (GError) refusal = NULL;

  *position = game->reader->read_plain (text, chunks, &refusal);
  if (!refusal)
    return *position != NULL;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return TRUE;
}

static SfText
start_text (const SfReadOptions *options, SfReadReport *report, GCancellable *cancellable)
{
  SfText text = { .report = report, .cancellable = cancellable };

  if (options)
    text.options = *options;
  sf_read_report_clear (report);
  return text;
}

SfPosition *
sf_read_text (const SfGame *game, const char *text, gsize length, const SfReadOptions *options,
              SfReadReport *report, GCancellable *cancellable, GError **error)
{
  g_auto (SfReadReport) unheard = { NULL };
  SfText source = start_text (options, report ? report : &unheard, cancellable);
  g_autoptr (GBytes) bytes = NULL;

  if (!sf_check_input_size (length, error))
    return NULL;

  bytes = g_bytes_new_static (text, length);
  if (length >= SHORTEST_PLAIN_TEXT) {
    g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
    g_autoptr (SfChunks) chunks = sf_chunks_new (stream, cancellable, NULL);
    SfPosition *position;

    if (chunks && read_quickly (game, &source, chunks, &position, error))
      return position;
  }
  return read_carefully (game, source, bytes, error);
}

SfPosition *
sf_read_stream (const SfGame *game, GInputStream *stream, const SfReadOptions *options,
                SfReadReport *report, GCancellable *cancellable, GError **error)
{
  g_auto (SfReadReport) unheard = { NULL };
  SfText source = start_text (options, report ? report : &unheard, cancellable);
  g_autoptr (SfChunks) chunks = sf_chunks_new (stream, cancellable, error);
  g_autoptr (GBytes) bytes = NULL;
  SfPosition *position;

  if (!chunks)
    return NULL;
  if (read_quickly (game, &source, chunks, &position, error))
    return position;

  bytes = sf_chunks_read_all (chunks, error);
  return bytes ? read_carefully (game, source, bytes, error) : NULL;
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

SfPosition *
sf_read_file (const SfGame *game, GFile *file, const SfReadOptions *options, SfReadReport *report,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = sf_open_file (file, cancellable, error);

  return stream ? sf_read_stream (game, stream, options, report, cancellable, error) : NULL;
}

GBytes *
sf_read_bytes (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (SfChunks) chunks = sf_chunks_new (stream, cancellable, error);

  return chunks ? sf_chunks_read_all (chunks, error) : NULL;
}

void
sf_read_report_clear (SfReadReport *self)
{
  g_free (self->note);
  g_strfreev (self->columns);
  *self = (SfReadReport){ NULL };
}
