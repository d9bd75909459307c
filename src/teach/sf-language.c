#include "teach/sf-language.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

const SfLanguage sf_languages[] = {
  { "python", "Python", "py", "#" },
  { "cpp", "C++", "cpp", "//" },
  { "java", "Java", "java", "//" },
  { "javascript", "JavaScript", "js", "//" },
  { "csharp", "C#", "cs", "//" },
  { "c", "C", "c", "//" },
  { NULL },
};

const SfLanguage *
sf_language_find (const char *text, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SfLanguage *language = sf_languages; language->id; language++) {
    if (g_ascii_strcasecmp (text, language->id) == 0 ||
        g_ascii_strcasecmp (text, language->name) == 0 ||
        g_ascii_strcasecmp (text, language->extension) == 0)
      return language;
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", language->id);
  }
  sf_refuse (error, SF_ERROR_USAGE, _ ("There is no language “%s”. The languages are: %s."), text,
             ids->str);
  return NULL;
}
