#include "input/sf-carry.h"

#include "base/sf-number.h"
#include "input/sf-token.h"

#include <glib/gi18n.h>

/* How far from the end of the text it may start, in bytes. A spreadsheet pads its line. */
#define REACH 8192
#define PADDING " \t\n,;\""

/* The cursor is at the letter. Gives the value if nothing else follows. */
static gboolean
read_assignment (SfCursor cursor, SfToken *value)
{
  sf_cursor_advance (&cursor);
  sf_cursor_skip (&cursor, " ");
  if (!sf_cursor_accept (&cursor, "="))
    return FALSE;
  sf_cursor_skip (&cursor, " ");
  sf_token_read (value, &cursor, PADDING ")");
  sf_cursor_skip (&cursor, PADDING ")");
  return cursor.c == 0;
}

gboolean
sf_text_take_carry (SfText *text, guint32 *carry, GError **error)
{
  const SfReader *reader = text->reader;
  const char *floor = text->end - MIN (text->end - text->start, REACH);
  const char *letter = text->end - 1;
  const char *end;
  gboolean enclosed;
  SfToken token;
  gint64 value;

  while (letter > floor && g_ascii_toupper (*letter) != reader->carry_letter)
    letter--;
  if (!reader->carry_letter || letter == floor || !sf_char_in (letter[-1], PADDING "("))
    return TRUE;

  /* Without its parentheses it may be just another variable in a piece of code. */
  enclosed = letter[-1] == '(';
  if (!(enclosed || *letter == reader->carry_letter) ||
      !read_assignment (sf_cursor_at (text, letter), &token))
    return TRUE;
  if (sf_token_parse (&token, SF_MARKS_NONE, &value) != SF_VALUE_WHOLE || value < 1 ||
      value > (gint64) reader->max_length)
    return !enclosed ||
           sf_text_refuse (text, token.span, SF_ERROR_INPUT, error,
                           /* Translators: %c is the name of a variable, such as M. */
                           _ ("%c must be a whole number from 1 to %s."), reader->carry_letter,
                           sf_number_grouped (reader->max_length).text);

  for (end = letter - enclosed; end > floor && sf_char_in (end[-1], " \t\r\n,;"); end--)
    continue;
  if (end > text->start) {
    text->end = end;
    *carry = value > 1 ? (guint32) value : 0;
  }
  return TRUE;
}
