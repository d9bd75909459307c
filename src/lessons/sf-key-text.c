#include "lessons/sf-key-text.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t"

/* A backslash and a letter stand for the character at the same index. */
static const char escape_letters[] = "\\nrts";
static const char escaped_characters[] = "\\\n\r\t ";

void
sf_key_scanner_init (SfKeyScanner *self, GBytes *text)
{
  gsize length = g_bytes_get_size (text);
  char *copy = g_strndup (length > 0 ? g_bytes_get_data (text, NULL) : "", length);

  *self = (SfKeyScanner){ copy, copy, .comment = g_string_new (NULL) };
}

void
sf_key_scanner_clear (SfKeyScanner *self)
{
  g_clear_pointer (&self->text, g_free);
  if (self->comment)
    g_string_free (g_steal_pointer (&self->comment), TRUE);
}

static char *
trim (char *start, char *end)
{
  while (end > start && strchr (BLANKS, end[-1]))
    end--;
  *end = '\0';
  return start + strspn (start, BLANKS);
}

static char *
cut_line (SfKeyScanner *self)
{
  char *start = self->next;
  char *end = start;

  while (*end && *end != '\n' && *end != '\r')
    end++;
  self->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
  self->n_lines++;

  *end = '\0';
  /* Joining two files leaves a mark in the middle. */
  while (strncmp (start, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    start += strlen (BYTE_ORDER_MARK);
  return trim (start, end);
}

static gboolean
split_line (char *text, SfKeyLine *line, GError **error)
{
  char *end = text + strlen (text);
  char *equals = strchr (text, '=');

  if (text[0] == '[' && end[-1] == ']') {
    line->group = trim (text + 1, end - 1);
  } else if (equals && equals > text) {
    line->value = trim (equals + 1, end);
    line->key = trim (text, equals);
  } else {
    return sf_refuse (
        error, SF_ERROR_INPUT,
        /* Translators: leave “[Slide]” and “Mode=step” as they are. */
        _ ("A line must be a heading such as “[Slide]”, a setting such as “Mode=step”, or a comment that starts with “#”."));
  }
  return TRUE;
}

gboolean
sf_key_scanner_next (SfKeyScanner *self, SfKeyLine *line, GError **error)
{
  *line = (SfKeyLine){ NULL };
  g_string_truncate (self->comment, 0);

  while (*self->next) {
    char *text = cut_line (self);

    if (*text == '\0' || *text == '#') {
      g_string_append_c (g_string_append (self->comment, text), '\n');
      continue;
    }

    line->number = self->n_lines;
    return split_line (text, line, error);
  }
  return TRUE;
}

char *
sf_key_text_escape (const char *text)
{
  GString *value = g_string_new (NULL);

  for (const char *c = text; *c; c++) {
    const char *special = strchr (escaped_characters, *c);
    gboolean inner_space = *c == ' ' && c > text && c[1] != '\0';

    if (special && !inner_space)
      g_string_append_printf (value, "\\%c", escape_letters[special - escaped_characters]);
    else
      g_string_append_c (value, *c);
  }
  return g_string_free (value, FALSE);
}

char *
sf_key_text_unescape (const char *value)
{
  GString *text = g_string_new (NULL);

  for (const char *c = value; *c; c++) {
    const char *letter = c[0] == '\\' && c[1] ? strchr (escape_letters, c[1]) : NULL;

    if (letter) {
      g_string_append_c (text, escaped_characters[letter - escape_letters]);
      c++;
    } else {
      g_string_append_c (text, *c);
    }
  }
  return g_string_free (text, FALSE);
}
