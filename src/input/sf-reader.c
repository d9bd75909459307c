#include "input/sf-reader.h"

#include "input/sf-carry.h"
#include "input/sf-csv.h"
#include "input/sf-signs.h"

#include <glib/gi18n.h>

/* Shorter text is read carefully in less time than it takes to set up the quick way. */
#define SHORTEST_PLAIN_TEXT 4096

static gboolean
read_numbers (const SfText *text, SfSequence *out, GError **error)
{
  g_auto (SfNumbers) numbers = sf_numbers_new (text, text->end - text->start);
  SfLocation location;
  SfCsv csv;

  if (sf_csv_find (&csv, text))
    return sf_csv_read (&csv, &numbers, error) && sf_numbers_finish (&numbers, out, error);
  if (text->options.column)
    return sf_refuse (error, SF_ERROR_INPUT,
                      _ ("There is no column “%s”: the input has no header that names columns."),
                      text->options.column);
  location = sf_locate (text, text->start);
  return sf_number_list_read (&numbers, &location, error) &&
         sf_numbers_finish (&numbers, out, error);
}

static gboolean
read_carefully (SfText text, GBytes *bytes, SfSequence *out, GError **error)
{
  g_autoptr (GBytes) decoded = sf_decode_text (bytes, SF_DECODE_LENIENT, text.cancellable, error);
  g_autoptr (GError) refusal = NULL;
  gboolean read = FALSE;
  guint32 carry = 0;
  gsize length;

  if (!decoded)
    return FALSE;
  text.start = g_bytes_get_data (decoded, &length);
  text.end = length > 0 ? text.start + length : text.start;

  if (length == 0)
    sf_refuse (&refusal, SF_ERROR_INPUT, _ ("The input is empty."));
  else if (text.reader->kind == SF_READ_SIGNS)
    read = sf_signs_read (&text, out, &refusal);
  else
    read = sf_text_take_carry (&text, &carry, &refusal) && read_numbers (&text, out, &refusal);
  out->carry = carry;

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

/* A `stream` is tried the quick way first. `bytes` are all of it, if they are at hand. */
static gboolean
read_input (SfText text, const SfReadOptions *options, GInputStream *stream, GBytes *bytes,
            SfSequence *out, GError **error)
{
  g_auto (SfReadReport) unheard = { NULL };
  g_autoptr (SfChunks) chunks = stream ? sf_chunks_new (stream, text.cancellable, error) : NULL;
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GBytes) all = NULL;

  if (options)
    text.options = *options;
  if (!text.report)
    text.report = &unheard;
  sf_read_report_clear (text.report);
  *out = (SfSequence){ NULL };

  if (stream && !chunks)
    return FALSE;
  if (chunks &&
      (text.reader->kind == SF_READ_SIGNS ? sf_signs_read_plain (&text, chunks, out, &refusal)
                                          : sf_plain_numbers_read (&text, chunks, out, &refusal)))
    return TRUE;
  if (refusal) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  all = bytes ? g_bytes_ref (bytes) : sf_chunks_read_all (chunks, error);
  return all && read_carefully (text, all, out, error);
}

gboolean
sf_reader_read_text (const SfReader *self, const char *text, gsize length,
                     const SfReadOptions *options, SfSequence *out, SfReadReport *report,
                     GCancellable *cancellable, GError **error)
{
  SfText source = { .reader = self, .report = report, .cancellable = cancellable };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_autoptr (GInputStream) stream =
      length >= SHORTEST_PLAIN_TEXT ? g_memory_input_stream_new_from_bytes (bytes) : NULL;

  return read_input (source, options, stream, bytes, out, error);
}

gboolean
sf_reader_read_stream (const SfReader *self, GInputStream *stream, const SfReadOptions *options,
                       SfSequence *out, SfReadReport *report, GCancellable *cancellable,
                       GError **error)
{
  SfText source = { .reader = self, .report = report, .cancellable = cancellable };

  return read_input (source, options, stream, NULL, out, error);
}
