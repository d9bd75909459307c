#include "input/sf-frame.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 120
#define MARKUP " \t*_>"

static gunichar
get_closer (gunichar opener)
{
  const char *bracket = strchr (SF_OPENING_BRACKETS, (int) opener);

  return bracket ? (gunichar) SF_CLOSING_BRACKETS[strlen (SF_OPENING_BRACKETS) - strlen (bracket)]
                 : opener;
}

/* A spreadsheet's #N/A or #DIV/0! is a broken value, and the # in `#,value` heads a column. */
static gboolean
is_hash_comment (SfCursor cursor, gboolean line_start)
{
  sf_cursor_advance (&cursor);
  if (cursor.c == ' ')
    return TRUE;
  if (!line_start || sf_char_in (cursor.c, ",;\t|") || sf_cursor_accept (&cursor, "n/a") ||
      sf_cursor_accept (&cursor, "nv"))
    return FALSE;
  if (!g_unichar_isupper (cursor.c))
    return TRUE;
  while (g_unichar_isupper (cursor.c) || sf_char_in (cursor.c, "/0"))
    sf_cursor_advance (&cursor);
  return !sf_char_in (cursor.c, "!?");
}

static gboolean
is_fence (SfCursor cursor)
{
  if (!sf_cursor_accept (&cursor, "```") && !sf_cursor_accept (&cursor, "~~~"))
    return FALSE;
  sf_cursor_skip (&cursor, "`~");
  sf_cursor_skip (&cursor, " ");
  if (g_unichar_isalpha (cursor.c))
    sf_cursor_skip_to (&cursor, " \t\n=:`" SF_OPENING_BRACKETS);
  sf_cursor_skip (&cursor, " \t");
  return sf_cursor_at_line_end (&cursor);
}

/* `word` as problem statements use it: "Output:", "**Output:**", or "Sample Output 1" alone. */
static gboolean
accept_heading (SfCursor *cursor, const char *word)
{
  SfCursor ahead = *cursor;

  if (!sf_cursor_accept (&ahead, "**") && !g_unichar_isalpha (ahead.c))
    return FALSE;
  if (sf_cursor_accept (&ahead, "sample ") || sf_cursor_accept (&ahead, "expected ")) {
    if (!sf_cursor_accept (&ahead, word))
      return FALSE;
    if (sf_cursor_accept (&ahead, " ") && sf_char_is_digit (ahead.c))
      sf_cursor_advance (&ahead);
  } else if (!sf_cursor_accept (&ahead, word)) {
    return FALSE;
  }
  sf_cursor_skip (&ahead, MARKUP);
  if (!sf_cursor_accept (&ahead, ":") && !sf_cursor_at_line_end (&ahead))
    return FALSE;
  *cursor = ahead;
  return TRUE;
}

static void
skip_answer (SfCursor *cursor)
{
  const SfText *text = cursor->text;
  gboolean more = FALSE;

  while (cursor->c) {
    sf_cursor_skip_to (cursor, "\n");
    sf_cursor_skip (cursor, "\n \t");
    more |= accept_heading (cursor, "input");
  }
  if (more && text->report)
    sf_text_add_note (text, _ ("Only the first of several examples was read."));
}

gboolean
sf_frame_skip_aside (SfCursor *cursor, gboolean line_start)
{
  if ((cursor->c == '#' && is_hash_comment (*cursor, line_start)) ||
      (cursor->c == '/' && sf_cursor_peek (cursor) == '/') ||
      (line_start && sf_char_in (cursor->c, "`~") && is_fence (*cursor))) {
    sf_cursor_skip_to (cursor, "\n");
    return TRUE;
  }
  if (sf_char_in (cursor->c, "*EOSeos") &&
      (accept_heading (cursor, "output") || accept_heading (cursor, "explanation"))) {
    skip_answer (cursor);
    return TRUE;
  }
  return FALSE;
}

void
sf_frame_skip_filler (SfCursor *cursor)
{
  do
    sf_cursor_skip (cursor, " \t\n");
  while (sf_frame_skip_aside (cursor, TRUE));
}

/* The `[4]` of `int a[4] =`, or the `[]` of `int[] a` and of `[]int{`. */
static gboolean
accept_dimension (SfCursor *cursor)
{
  SfCursor ahead = *cursor;

  if (!sf_cursor_accept (&ahead, "["))
    return FALSE;
  for (int i = 0; i < LONGEST_NAME && (g_unichar_isalnum (ahead.c) || ahead.c == '_'); i++)
    sf_cursor_advance (&ahead);
  if (!sf_cursor_accept (&ahead, "]"))
    return FALSE;
  sf_cursor_skip (&ahead, " ");
  if (!sf_char_in (ahead.c, "={:") && !g_unichar_isalpha (ahead.c))
    return FALSE;
  *cursor = ahead;
  return TRUE;
}

/* Steps over words and types. Returns how many numbers stand alone among them. */
static guint
skip_name_words (SfCursor *cursor, gunichar *last)
{
  guint n_numbers = 0;

  for (int i = 0; i < LONGEST_NAME; i++) {
    if (accept_dimension (cursor) || sf_cursor_accept (cursor, "::")) {
      *last = ']';
    } else if ((g_unichar_isalnum (cursor->c) || sf_char_in (cursor->c, " _*&<>.!")) &&
               !(cursor->c == '<' && sf_cursor_peek (cursor) == '-')) {
      n_numbers += *last == ' ' && sf_char_is_digit (cursor->c);
      *last = cursor->c;
      sf_cursor_advance (cursor);
    } else {
      break;
    }
  }
  return n_numbers;
}

gboolean
sf_frame_skip_name (SfCursor *cursor)
{
  SfCursor ahead = *cursor;
  gunichar last = 0;
  gboolean quoted;
  guint n_numbers;

  if (ahead.c == '&' && sf_cursor_peek (&ahead) == '[')
    return sf_cursor_accept (cursor, "&");

  if (!accept_heading (&ahead, "input")) {
    quoted = sf_cursor_accept (&ahead, "\"") || sf_cursor_accept (&ahead, "'");
    sf_cursor_skip (&ahead, "*_$");
    if (!g_unichar_isalpha (ahead.c) &&
        !(sf_cursor_accept (&ahead, "[]") && g_unichar_isalpha (ahead.c)))
      return FALSE;

    n_numbers = skip_name_words (&ahead, &last);
    if (quoted && !sf_cursor_accept (&ahead, "\"") && !sf_cursor_accept (&ahead, "'"))
      return FALSE;
    if (sf_char_in (ahead.c, SF_OPENING_BRACKETS)) {
      if (n_numbers > 0 || last == ' ' || g_unichar_isalpha (sf_cursor_peek (&ahead)))
        return FALSE;
    } else if (n_numbers > 1 ||
               !(sf_cursor_accept (&ahead, ":=") || sf_cursor_accept (&ahead, ":") ||
                 sf_cursor_accept (&ahead, "=") || sf_cursor_accept (&ahead, "<-"))) {
      return FALSE;
    }
  }
  sf_cursor_accept (&ahead, "**");
  sf_cursor_skip (&ahead, " \t");
  *cursor = ahead;
  return TRUE;
}

/* The `4,` of `n = 4, a = [1, 2, 3, 4]`. */
static gboolean
skip_named_number (SfCursor *cursor, SfExtent *span)
{
  SfCursor ahead = *cursor;
  SfCursor name;

  sf_cursor_skip (&ahead, "0123456789");
  if (ahead.at == cursor->at)
    return FALSE;
  span->end = ahead.at;
  sf_cursor_skip (&ahead, ",; \t\n");
  name = ahead;
  if (accept_heading (&name, "output") || accept_heading (&name, "explanation") ||
      !sf_frame_skip_name (&name) || !sf_char_in (name.c, SF_OPENING_BRACKETS SF_QUOTES))
    return FALSE;
  *cursor = ahead;
  return TRUE;
}

void
sf_frame_skip_lead (SfCursor *cursor)
{
  gboolean noted = FALSE;

  for (;;) {
    SfExtent span;

    sf_frame_skip_filler (cursor);
    span.start = cursor->at;
    if (!sf_frame_skip_name (cursor))
      return;
    if (!noted && skip_named_number (cursor, &span)) {
      sf_text_add_note (cursor->text, _ ("“%s” was skipped."), sf_excerpt (span).text);
      noted = TRUE;
    }
  }
}

gboolean
sf_frame_open (SfFrame *self, SfCursor *cursor)
{
  if (!sf_char_in (cursor->c, SF_OPENING_BRACKETS SF_QUOTES) || self->depth == SF_MAX_FRAME_DEPTH)
    return FALSE;
  /* A quote closes its like, unless both belong to a run of back-ticks. */
  if (sf_frame_ends_at (self, cursor) && (cursor->c != '`' || sf_cursor_peek (cursor) == 0))
    return FALSE;

  self->openers[self->depth] = sf_cursor_span (cursor);
  self->closers[self->depth++] = get_closer (cursor->c);
  sf_cursor_advance (cursor);
  sf_frame_skip_lead (cursor);
  return TRUE;
}

gboolean
sf_frame_refuse_unclosed (const SfText *text, SfExtent opener, GError **error)
{
  return sf_text_refuse (
      text, opener, SF_ERROR_INPUT, error, _ ("This “%s” is not closed. Add “%c” at the end."),
      sf_excerpt (opener).text, (char) get_closer (sf_cursor_at (text, opener.start).c));
}

gboolean
sf_frame_close (SfFrame *self, SfCursor *cursor, GError **error)
{
  SfExtent rest;

  for (; self->depth > 0 && cursor->c == self->closers[self->depth - 1]; self->depth--) {
    sf_cursor_advance (cursor);
    sf_cursor_skip (cursor, ",;.");
    sf_frame_skip_filler (cursor);
  }
  if (cursor->c == 0)
    return self->depth == 0 ||
           sf_frame_refuse_unclosed (cursor->text, self->openers[self->depth - 1], error);

  rest = sf_cursor_span (cursor);
  if (self->depth > 0 && sf_char_in (cursor->c, SF_CLOSING_BRACKETS))
    return sf_text_refuse (cursor->text, rest, SF_ERROR_INPUT, error,
                           _ ("“%s” does not match the “%s” before it."), sf_excerpt (rest).text,
                           sf_excerpt (self->openers[self->depth - 1]).text);

  sf_cursor_skip_to (cursor, "\n");
  rest.end = cursor->at;
  return sf_text_refuse (
      cursor->text, rest, SF_ERROR_INPUT, error,
      _ ("“%s” comes after the end of the position. Give one position at a time."),
      sf_excerpt (rest).text);
}
