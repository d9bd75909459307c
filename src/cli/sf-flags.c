#include "cli/sf-flags.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

gboolean
sf_parse_integer (const char *flag, const char *text, gint64 least, gint64 *value, GError **error)
{
  g_autofree char *valid = text ? sf_decode_string (text) : NULL;

  if (!text || g_ascii_string_to_signed (valid, 10, least, G_MAXINT64, value, NULL))
    return TRUE;
  if (least < 0)
    g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("%s takes a whole number, not “%s”."), flag,
                 valid);
  else
    g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
                 _ ("%s takes a whole number from %d up, not “%s”."), flag, (int) least, valid);
  return FALSE;
}

gboolean
sf_parse_choice (const char *flag, const char *text, const char *choices, GType type, guint *value,
                 GError **error)
{
  g_autofree char *valid = text ? sf_decode_string (text) : NULL;

  if (!text || sf_enum_from_id (type, valid, value))
    return TRUE;
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("%s takes one of %s, not “%s”."), flag, choices,
               valid);
  return FALSE;
}

gboolean
sf_parse_amount (const char *flag, const char *text, guint unit, guint64 *value, GError **error)
{
  g_autofree char *valid = text ? sf_decode_string (text) : NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GRegex) regex = NULL;

  if (!text)
    return TRUE;

  regex = g_regex_new ("^([0-9]+) ?([kmg]?)(?:i?b)?$", G_REGEX_CASELESS, 0, NULL);
  if (g_regex_match (regex, valid, 0, &match)) {
    g_autofree char *digits = g_match_info_fetch (match, 1);
    g_autofree char *suffix = g_match_info_fetch (match, 2);
    const char *prefix = *suffix ? strchr ("gmk", g_ascii_tolower (*suffix)) : "";
    guint64 scale = 1;

    for (; prefix && *prefix; prefix++)
      scale *= unit;
    if (g_ascii_string_to_unsigned (digits, 10, 1, G_MAXINT64 / scale, value, NULL)) {
      *value *= scale;
      return TRUE;
    }
  }
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
               _ ("%s takes a whole number from 1 up, such as 5000 or 64M, not “%s”."), flag,
               valid);
  return FALSE;
}

gboolean
sf_refuse_missing_flag (const char *flag, GError **error)
{
  /* Translators: %s is a flag, such as --output. */
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("%s is missing."), flag);
  return FALSE;
}

gboolean
sf_check_pdf_flag (const char *flag, const char *path, GError **error)
{
  const char *dot = path ? strrchr (path, '.') : NULL;

  if (!path)
    return sf_refuse_missing_flag (flag, error);
  if (dot && g_ascii_strcasecmp (dot, ".pdf") == 0)
    return TRUE;
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("Here %s takes a name that ends in .pdf."),
               flag);
  return FALSE;
}
