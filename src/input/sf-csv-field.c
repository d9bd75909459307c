#include "input/sf-csv-field.h"

#include "input/sf-aside.h"

#define LONGEST_NAME 400
#define SHORTEST_RULE 3

/* What only looks like a delimiter or a quote is text. */
static inline gboolean
at_delimiter (const SfCursor *cursor, gunichar delimiter)
{
  return delimiter == ' ' ? cursor->c == ' ' : sf_cursor_is_exactly (cursor, delimiter);
}

static inline gboolean
at_row_end (const SfCursor *cursor, gunichar delimiter)
{
  return cursor->c == 0 || (cursor->c == '\n' && (!delimiter || (guchar) *cursor->at < 0x80));
}

/* Takes off the quotes that a word processor has curled. */
static void
strip_curly_quotes (SfCsvField *self)
{
  SfToken *token = &self->token;

  if (token->length < 2 || token->length >= sizeof token->text ||
      token->text[token->length - 1] != '"')
    return;
  token->length -= 2;
  memmove (token->text, token->text + 1, token->length);
  token->text[token->length] = '\0';
  token->span =
      (SfExtent){ g_utf8_next_char (token->span.start), g_utf8_prev_char (token->span.end) };
  self->quoted = TRUE;
}

static void
skip_padding (SfCursor *cursor, gunichar delimiter)
{
  sf_cursor_skip (cursor, delimiter == '\t' ? " " : " \t");
}

static void
read_quoted (SfCsvField *self, SfCursor *cursor)
{
  sf_cursor_advance (cursor);
  sf_cursor_skip (cursor, " ");
  sf_token_start (&self->token, cursor);
  while (cursor->c) {
    if (sf_cursor_is_exactly (cursor, '"')) {
      SfCursor next = *cursor;

      sf_cursor_advance (&next);
      if (!sf_cursor_is_exactly (&next, '"'))
        break;
      *cursor = next;
    }
    sf_token_take (&self->token, cursor);
  }
  self->unclosed = !sf_cursor_accept (cursor, "\"");
}

gboolean
sf_csv_field_read (SfCsvField *self, SfCursor *cursor, gunichar delimiter)
{
  SfToken *token = &self->token;
  gsize length;
  const char *end;

  skip_padding (cursor, delimiter);
  self->quoted = sf_cursor_is_exactly (cursor, '"');
  self->unclosed = FALSE;
  if (self->quoted)
    read_quoted (self, cursor);
  else
    sf_token_start (token, cursor);

  length = token->length;
  end = token->span.end;
  while (!at_row_end (cursor, delimiter) && !at_delimiter (cursor, delimiter)) {
    gboolean space = cursor->c == ' ' || cursor->c == '\t';

    sf_token_take (token, cursor);
    if (!space) {
      length = token->length;
      end = token->span.end;
    }
  }
  token->length = length;
  token->span.end = end;
  token->text[MIN (length, sizeof token->text - 1)] = '\0';
  if (!self->quoted && token->text[0] == '"')
    strip_curly_quotes (self);

  if (delimiter == ' ')
    skip_padding (cursor, delimiter);
  if (sf_cursor_at_line_end (cursor))
    return FALSE;
  if (delimiter != ' ')
    sf_cursor_advance (cursor);
  return TRUE;
}

char *
sf_csv_field_dup_text (const SfCsvField *self)
{
  SfExtent span = self->token.span;
  GString *text = g_string_new (NULL);

  for (const char *at = span.start; at < span.end && text->len < LONGEST_NAME;
       at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (text, g_unichar_iscntrl (c) ? ' ' : c);
  }
  return g_string_free (text, FALSE);
}

static char *
fold_name (const char *name)
{
  g_autofree char *normal = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);

  return g_strstrip (g_utf8_casefold (normal, -1));
}

gboolean
sf_csv_field_is_named (const SfCsvField *self, const char *name)
{
  g_autofree char *text = sf_csv_field_dup_text (self);
  g_autofree char *folded_text = fold_name (text);
  g_autofree char *folded_name = fold_name (name);

  return g_str_equal (folded_text, folded_name);
}

guint
sf_csv_field_rank (const SfCsvField *self, const SfReader *reader, const char *wanted)
{
  if (wanted)
    return self->token.length > 0 && sf_csv_field_is_named (self, wanted);
  for (guint i = 0; reader->column_names[i]; i++) {
    if (g_ascii_strcasecmp (self->token.text, reader->column_names[i]) == 0)
      return G_MAXUINT - i;
  }
  return 0;
}

gboolean
sf_csv_skip_rule (SfCursor *cursor)
{
  SfCursor ahead = *cursor;
  guint n_dashes = 0;

  for (; sf_char_in (ahead.c, "-=|:+ \t"); sf_cursor_advance (&ahead))
    n_dashes += ahead.c == '-' || ahead.c == '=';
  if (n_dashes < SHORTEST_RULE || !sf_cursor_at_line_end (&ahead))
    return FALSE;
  *cursor = ahead;
  return TRUE;
}

/* A row's label may start as an aside does: `#1`, `#red,4` or `Output: low,4`. */
static gboolean
is_row (SfCursor cursor, gunichar delimiter)
{
  if (!delimiter || sf_cursor_accept (&cursor, "# ") || sf_cursor_accept (&cursor, "// "))
    return FALSE;
  if (delimiter == ' ')
    return cursor.c == '#' && sf_char_is_digit (sf_cursor_peek (&cursor));
  while (!sf_cursor_at_line_end (&cursor) && !at_delimiter (&cursor, delimiter))
    sf_cursor_advance (&cursor);
  return at_delimiter (&cursor, delimiter);
}

static gboolean
skip_filler_line (SfCursor *cursor, gunichar delimiter)
{
  SfCursor ahead = *cursor;

  sf_cursor_skip (&ahead, " \t,;");
  if (!sf_cursor_at_line_end (&ahead)) {
    ahead = *cursor;
    sf_cursor_skip (&ahead, " ");
    /* Dashes alone are how some people write a missing value, so a rule needs its box. */
    if (!(sf_char_in (ahead.c, "|+") && sf_csv_skip_rule (&ahead)) &&
        (is_row (ahead, delimiter) || !sf_skip_aside (&ahead, TRUE)))
      return FALSE;
  }
  *cursor = ahead;
  return TRUE;
}

void
sf_csv_skip_filler (SfCursor *cursor, gunichar delimiter)
{
  do
    sf_cursor_skip (cursor, "\n");
  while (cursor->c && !sf_char_is_digit (cursor->c) && skip_filler_line (cursor, delimiter));
}
