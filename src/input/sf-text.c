#include "input/sf-text.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

#define BYTES_BETWEEN_POLLS 65536
#define LONGEST_EXCERPT 28
#define BYTE_ORDER_MARK 0xFEFF

typedef struct {
  const char *at;
  gsize offset;
  gsize line;
  gsize column;
} Place;

static gboolean
is_line_end (gunichar c)
{
  return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/* The plain form of a character; 0 for one that cannot be seen. */
static gunichar
fold_char (gunichar c)
{
  if (is_line_end (c))
    return '\n';
  if (c >= 0xFF01 && c <= 0xFF5E)
    return c - 0xFF01 + '!';

  switch (c) {
  case '\t':
    return c;
  case U'−':
  case U'–':
  case U'‐':
  case U'‑':
  case U'‒':
  case U'﹣':
    return '-';
  case U'“':
  case U'”':
  case U'„':
  case U'«':
  case U'»':
    return '"';
  case U'‘':
  case U'’':
    return '\'';
  case U'、':
    return ',';
  case U'【':
    return '[';
  case U'】':
    return ']';
  default:
    if (g_unichar_type (c) == G_UNICODE_FORMAT)
      return 0;
    return g_unichar_isspace (c) ? ' ' : c;
  }
}

void
sf_cursor_decode (SfCursor *self)
{
  const char *end = self->end;

  do {
    self->at = self->next;
    self->c = 0;
    if (self->at >= self->checkpoint) {
      if (self->at >= end || g_cancellable_is_cancelled (self->text->cancellable))
        return;
      self->checkpoint = self->at + MIN (end - self->at, BYTES_BETWEEN_POLLS);
    }
    self->c = g_utf8_get_char (self->at);
    self->next = g_utf8_next_char (self->at);

    /* Markdown's escapes, and the line end of Windows, are two characters for one. */
    if (self->next < end && ((self->c == '\\' && sf_char_in ((guchar) *self->next, "-+[]")) ||
                             (self->c == '\r' && *self->next == '\n')))
      self->c = (guchar) *self->next++;
    self->c = fold_char (self->c);
  } while (self->c == 0);
}

SfCursor
sf_cursor_over (const SfText *text, SfExtent extent)
{
  SfCursor self = {
    .text = text, .next = extent.start, .checkpoint = extent.start, .end = extent.end
  };

  sf_cursor_decode (&self);
  return self;
}

SfCursor
sf_cursor_at (const SfText *text, const char *at)
{
  return sf_cursor_over (text, (SfExtent){ at, text->end });
}

gunichar
sf_cursor_peek (const SfCursor *self)
{
  SfCursor ahead = *self;

  sf_cursor_advance (&ahead);
  return ahead.c;
}

SfExtent
sf_cursor_span (const SfCursor *self)
{
  return (SfExtent){ self->at, self->next };
}

void
sf_cursor_skip (SfCursor *self, const char *set)
{
  while (sf_char_in (self->c, set))
    sf_cursor_advance (self);
}

void
sf_cursor_skip_to (SfCursor *self, const char *set)
{
  while (self->c && !sf_char_in (self->c, set))
    sf_cursor_advance (self);
}

gboolean
sf_cursor_accept (SfCursor *self, const char *word)
{
  SfCursor ahead = *self;

  for (; *word; word++, sf_cursor_advance (&ahead)) {
    if (ahead.c > 0x7F || g_ascii_tolower ((char) ahead.c) != *word)
      return FALSE;
  }
  *self = ahead;
  return TRUE;
}

SfExcerpt
sf_excerpt (SfExtent span)
{
  SfExcerpt excerpt = { "" };
  char *out = excerpt.text;

  for (int i = 0; i < LONGEST_EXCERPT && span.start < span.end; i++) {
    gunichar c = g_utf8_get_char (span.start);

    span.start = g_utf8_next_char (span.start);
    if (c == '\t' || is_line_end (c))
      *out++ = ' ';
    else if (g_unichar_iscntrl (c))
      out += g_snprintf (out, sizeof "U+0000", "U+%04X", c);
    else if (g_unichar_type (c) != G_UNICODE_FORMAT)
      out += g_unichar_to_utf8 (c, out);
  }
  if (span.start < span.end)
    g_unichar_to_utf8 (U'…', out);
  return excerpt;
}

void
sf_text_add_note (const SfText *self, const char *format, ...)
{
  g_autofree char *earlier = g_steal_pointer (&self->report->note);
  g_autofree char *note = NULL;
  va_list arguments;

  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->report->note = earlier ? g_strjoin (" ", earlier, note, NULL) : g_steal_pointer (&note);
}

static void
move_place (const SfText *text, Place *place, const char *target)
{
  while (place->at < target) {
    gunichar c = g_utf8_get_char (place->at);

    if (place->offset % BYTES_BETWEEN_POLLS == 0 && g_cancellable_is_cancelled (text->cancellable))
      return;
    place->at = g_utf8_next_char (place->at);
    place->offset++;
    if (is_line_end (c) && !(c == '\r' && place->at < text->end && *place->at == '\n')) {
      place->line++;
      place->column = 1;
    } else if (c != BYTE_ORDER_MARK) {
      place->column++;
    }
  }
}

static gboolean
has_later_line (const SfText *text, const char *at)
{
  SfCursor cursor = sf_cursor_at (text, at);

  sf_cursor_skip_to (&cursor, "\n");
  sf_cursor_skip (&cursor, "\n \t");
  return cursor.c != 0;
}

gboolean
sf_text_refuse (const SfText *self, SfExtent span, SfError code, GError **error, const char *format,
                ...)
{
  Place place = { self->start, 0, self->options.n_lines_before + 1, 1 };
  g_autofree char *cause = NULL;
  va_list arguments;

  if (!error)
    return FALSE;
  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (span.end - span.start <= LONGEST_EXCERPT &&
      g_utf8_strchr (span.start, span.end - span.start, SF_BROKEN_CHAR)) {
    g_free (cause);
    cause = g_strdup_printf (_ ("“%s” is not UTF-8 text. Save the file as UTF-8."),
                             sf_excerpt (span).text);
  }

  move_place (self, &place, span.start);
  if (place.line > 1 || has_later_line (self, span.start)) {
    /* Translators: the last %s is a whole sentence that says what is wrong there. */
    sf_refuse (error, code, _ ("Line %s, column %s: %s"), sf_number ((gint64) place.line).text,
               sf_number ((gint64) place.column).text, cause);
  } else {
    /* Translators: the last %s is a whole sentence that says what is wrong there. */
    sf_refuse (error, code, _ ("Column %s: %s"), sf_number ((gint64) place.column).text, cause);
  }

  self->report->error_start = place.offset;
  move_place (self, &place, span.end);
  self->report->error_end = place.offset;
  return FALSE;
}

gboolean
sf_text_refuse_unclosed (const SfText *self, SfExtent opener, gunichar closer, GError **error)
{
  return sf_text_refuse (self, opener, SF_ERROR_INPUT, error,
                         _ ("This “%s” is not closed. Add “%c” at the end."),
                         sf_excerpt (opener).text, (char) closer);
}

char *
sf_format_sentence (const char *sentence, const char *part)
{
  GString *text = g_string_new (_ (sentence));

  g_string_replace (text, "%s", part, 1);
  return g_string_free (text, FALSE);
}

gboolean
sf_text_refuse_length (const SfText *self, const SfExtent *span, GError **error)
{
  g_autofree char *cause = sf_format_sentence (self->reader->too_long,
                                               sf_number_grouped (self->reader->max_length).text);

  if (span)
    return sf_text_refuse (self, *span, SF_ERROR_LIMIT, error, "%s", cause);
  return sf_refuse (error, SF_ERROR_LIMIT, "%s", cause);
}
