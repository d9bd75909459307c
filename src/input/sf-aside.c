#include "input/sf-aside.h"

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

gboolean
sf_skip_comment (SfCursor *cursor, gboolean line_start)
{
  if (!(cursor->c == '#' && is_hash_comment (*cursor, line_start)) &&
      !(cursor->c == '/' && sf_cursor_peek (cursor) == '/'))
    return FALSE;
  sf_cursor_skip_to (cursor, "\n");
  return TRUE;
}

gboolean
sf_skip_fence (SfCursor *cursor)
{
  SfCursor ahead = *cursor;

  if (!sf_cursor_accept (&ahead, "```") && !sf_cursor_accept (&ahead, "~~~"))
    return FALSE;
  sf_cursor_skip (&ahead, "`~");
  sf_cursor_skip (&ahead, " ");
  if (g_unichar_isalpha (ahead.c))
    sf_cursor_skip_to (&ahead, " \t\n=:`" SF_OPENING_BRACKETS);
  sf_cursor_skip (&ahead, " \t");
  if (!sf_cursor_at_line_end (&ahead))
    return FALSE;
  *cursor = ahead;
  return TRUE;
}

/* The heading may be "Output:", "**Output:**", or "Sample Output 1" alone on its line. */
gboolean
sf_skip_answer (SfCursor *cursor)
{
  SfCursor ahead;
  gboolean numbered;

  if (!sf_char_in (cursor->c, "*EOSeos"))
    return FALSE;
  ahead = *cursor;
  sf_cursor_accept (&ahead, "**");
  numbered = sf_cursor_accept (&ahead, "sample ") || sf_cursor_accept (&ahead, "expected ");
  if (!sf_cursor_accept (&ahead, "output") && !sf_cursor_accept (&ahead, "explanation"))
    return FALSE;
  sf_cursor_skip (&ahead, numbered ? " \t*_>0123456789" : " \t*_>");
  if (ahead.c != ':' && !sf_cursor_at_line_end (&ahead))
    return FALSE;
  sf_cursor_skip_to (cursor, "");
  return TRUE;
}

gboolean
sf_skip_aside (SfCursor *cursor, gboolean line_start)
{
  return sf_skip_comment (cursor, line_start) || (line_start && sf_skip_fence (cursor)) ||
         sf_skip_answer (cursor);
}
