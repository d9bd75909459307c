#include "base/sf-phrase.h"

SfPhrase
sf_phrase (const char *format, ...)
{
  SfPhrase phrase;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (phrase.text, sizeof phrase.text, format, arguments);
  va_end (arguments);
  return phrase;
}

void
sf_phrase_append (SfPhrase *self, const char *text)
{
  g_strlcat (self->text, text, sizeof self->text);
}

gboolean
sf_phrase_add_item (SfPhrase *self, const char *item, gsize width)
{
  gboolean first = self->text[1] == '\0';

  if (!first && strlen (self->text) + strlen (item) + strlen (", }") > width)
    return FALSE;
  sf_phrase_append (self, first ? "" : ", ");
  sf_phrase_append (self, item);
  return TRUE;
}

SfPhrase
sf_phrase_close_list (SfPhrase list, gboolean complete)
{
  if (!complete)
    sf_phrase_add_item (&list, "…", G_MAXSIZE);
  sf_phrase_append (&list, "}");
  return list;
}

char *
sf_join_texts (char *first, const char *separator, char *second)
{
  char *both = g_strjoin (separator, first, second, NULL);

  g_free (first);
  g_free (second);
  return both;
}
