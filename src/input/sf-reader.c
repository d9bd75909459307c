#include "input/sf-reader.h"

#include "input/sf-csv.h"
#include "input/sf-frame.h"
#include "input/sf-number-list.h"
#include "input/sf-plain-numbers.h"
#include "input/sf-signs.h"

#include <glib/gi18n.h>

/* Shorter text is read carefully in less time than it takes to set up the quick way. */
#define SHORTEST_PLAIN_TEXT 4096

static gboolean
is_empty (SfText text)
{
  SfCursor cursor;

  text.report = NULL;
  cursor = sf_cursor_at (&text, text.start);
  sf_frame_skip_filler (&cursor);
  return cursor.c == 0;
}

static gboolean
read_numbers (const SfText *text, SfSequence *out, GError **error)
{
  g_auto (SfNumbers) numbers = sf_numbers_new (text, text->end - text->start);
  SfCsv csv;

  if (sf_csv_find (&csv, text)) {
    if (!sf_csv_read (&csv, &numbers, error))
      return FALSE;
  } else if (text->options.column) {
    g_set_error_literal (
        error, SF_ERROR, SF_ERROR_INPUT,
        _ ("A column was chosen, but the input has no header that names columns."));
    return FALSE;
  } else if (!sf_number_list_read (&numbers, sf_cursor_at (text, text->start), error)) {
    return FALSE;
  }
  return sf_numbers_finish (&numbers, out, error);
}

static gboolean
read_carefully (SfText text, GBytes *bytes, SfSequence *out, GError **error)
{
  g_autoptr (GBytes) decoded = sf_decode_text (bytes, SF_DECODE_LENIENT, error);
  g_autoptr (GError) refusal = NULL;
  gboolean read = FALSE;
  gsize length;

  if (!decoded)
    return FALSE;
  text.start = g_bytes_get_data (decoded, &length);
  text.end = length > 0 ? text.start + length : text.start;

  if (length == 0 || is_empty (text))
    g_set_error_literal (&refusal, SF_ERROR, SF_ERROR_INPUT, _ ("The input is empty."));
  else if (text.reader->kind == SF_READ_SIGNS)
    read = sf_signs_read (&text, out, &refusal);
  else
    read = read_numbers (&text, out, &refusal);

  /* What was made of a cancelled text is about a part of it. */
  if (g_cancellable_set_error_if_cancelled (text.cancellable, error)) {
    g_clear_pointer (&out->data, g_free);
    sf_read_report_clear (text.report);
    return FALSE;
  }
  if (!read) {
    g_clear_pointer (&text.report->note, g_free);
    g_propagate_error (error, g_steal_pointer (&refusal));
  }
  return read;
}

/* FALSE if the input is left to the careful way. */
static gboolean
read_quickly (const SfText *text, SfChunks *chunks, SfSequence *out, GError **error)
{
  g_autoptr (GError) refusal = NULL;

  if (text->reader->kind == SF_READ_SIGNS ? sf_signs_read_plain (text, chunks, out, &refusal)
                                          : sf_plain_numbers_read (text, chunks, out, &refusal))
    return TRUE;
  if (!refusal)
    return FALSE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return TRUE;
}

static SfText
start_text (const SfReader *reader, const SfReadOptions *options, SfReadReport *report,
            GCancellable *cancellable)
{
  SfText text = { .reader = reader, .report = report, .cancellable = cancellable };

  if (options)
    text.options = *options;
  sf_read_report_clear (report);
  return text;
}

gboolean
sf_reader_read_text (const SfReader *self, const char *text, gsize length,
                     const SfReadOptions *options, SfSequence *out, SfReadReport *report,
                     GCancellable *cancellable, GError **error)
{
  g_auto (SfReadReport) unheard = { NULL };
  SfText source = start_text (self, options, report ? report : &unheard, cancellable);
  g_autoptr (GBytes) bytes = NULL;

  *out = (SfSequence){ NULL };
  if (!sf_check_input_size (length, error))
    return FALSE;

  bytes = g_bytes_new_static (text, length);
  if (length >= SHORTEST_PLAIN_TEXT) {
    g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
    g_autoptr (SfChunks) chunks = sf_chunks_new (stream, cancellable, NULL);

    if (chunks && read_quickly (&source, chunks, out, error))
      return out->data != NULL;
  }
  return read_carefully (source, bytes, out, error);
}

gboolean
sf_reader_read_stream (const SfReader *self, GInputStream *stream, const SfReadOptions *options,
                       SfSequence *out, SfReadReport *report, GCancellable *cancellable,
                       GError **error)
{
  g_auto (SfReadReport) unheard = { NULL };
  SfText source = start_text (self, options, report ? report : &unheard, cancellable);
  g_autoptr (SfChunks) chunks = sf_chunks_new (stream, cancellable, error);
  g_autoptr (GBytes) bytes = NULL;

  *out = (SfSequence){ NULL };
  if (!chunks)
    return FALSE;
  if (read_quickly (&source, chunks, out, error))
    return out->data != NULL;

  bytes = sf_chunks_read_all (chunks, error);
  return bytes && read_carefully (source, bytes, out, error);
}
