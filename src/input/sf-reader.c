#include "input/sf-reader.h"

#include "input/sf-csv.h"
#include "input/sf-number-list.h"
#include "input/sf-plain-numbers.h"
#include "input/sf-signs.h"

#include <glib/gi18n.h>

/* Shorter text is read carefully in less time than it takes to set up the quick way. */
#define SHORTEST_PLAIN_TEXT 4096

/* Prose and code can look like a header too. So under a header with hardly any values, a list that
 * is set apart from it comes first. */
static gboolean
read_under_header (const SfCsv *csv, SfNumbers *numbers, GError **error)
{
  const SfText *text = numbers->text;
  SfLocation below = csv->is_list ? sf_locate (text, csv->body.at) : (SfLocation){ 0 };
  gboolean has_values =
      csv->is_list ? below.n_lists > 0 && !g_unichar_isalpha (csv->body.c) : sf_csv_has_rows (csv);

  if (!has_values && !text->options.column) {
    SfLocation whole = sf_locate (text, text->start);

    if (whole.n_lists > 0 && (whole.best.expected || whole.best.values.start > csv->header.at ||
                              whole.best.values.end <= csv->header.at))
      return sf_number_list_read (numbers, &whole, error);
    if (csv->body.c == 0 && whole.best.expected && whole.best.values.start == whole.best.values.end)
      return sf_number_list_read (numbers, &whole, error);
  }
  if (!csv->is_list || csv->body.c == 0)
    return sf_csv_read (csv, numbers, error);

  sf_csv_note_title (csv);
  return sf_number_list_read (numbers, &below, error);
}

static gboolean
read_numbers (const SfText *text, SfSequence *out, GError **error)
{
  g_auto (SfNumbers) numbers = sf_numbers_new (text, text->end - text->start);
  SfLocation location;
  SfCsv csv;

  if (sf_csv_find (&csv, text))
    return read_under_header (&csv, &numbers, error) && sf_numbers_finish (&numbers, out, error);

  if (text->options.column) {
    g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
                 _ ("There is no column “%s”: the input has no header that names columns."),
                 text->options.column);
    return FALSE;
  }
  location = sf_locate (text, text->start);
  return sf_number_list_read (&numbers, &location, error) &&
         sf_numbers_finish (&numbers, out, error);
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

  if (length == 0)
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
