#include "cli/sf-flags.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

typedef struct {
  const SfFlag *flag;
  char *placeholder;
  gboolean is_set;
  GStrv values;
  char *text;
} Value;

static void
value_free (gpointer data)
{
  Value *self = data;

  g_free (self->placeholder);
  g_strfreev (self->values);
  g_free (self->text);
  g_free (self);
}

SfFlags *
sf_flags_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, value_free);
}

void
sf_flags_add (SfFlags *self, GOptionContext *context, const SfFlag *flags)
{
  for (const SfFlag *flag = flags; flag->name; flag++) {
    Value *value = g_new0 (Value, 1);
    GOptionEntry entry = { flag->name + 2, .arg_data = &value->is_set,
                           .description = _ (flag->help) };

    value->flag = flag;
    if (flag->placeholder || flag->get_choices) {
      value->placeholder = flag->placeholder ? g_strdup (_ (flag->placeholder))
                                             : sf_enum_list_ids (flag->get_choices (), "|");
      /* As file names the values arrive byte for byte, where strings would fail in the C locale. */
      entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
      entry.arg_data = &value->values;
      entry.arg_description = value->placeholder;
    }
    g_hash_table_insert (self, (char *) flag->name, value);
    g_option_context_add_main_entries (context, (GOptionEntry[]){ entry, { NULL } }, NULL);
  }
}

gboolean
sf_flags_has (SfFlags *self, const char *name)
{
  const Value *value = g_hash_table_lookup (self, name);

  return value && (value->is_set || value->values);
}

char **
sf_flags_get_all (SfFlags *self, const char *name)
{
  const Value *value = g_hash_table_lookup (self, name);

  return value ? value->values : NULL;
}

const char *
sf_flags_get_path (SfFlags *self, const char *name)
{
  char **values = sf_flags_get_all (self, name);

  return values ? values[g_strv_length (values) - 1] : NULL;
}

const char *
sf_flags_get_text (SfFlags *self, const char *name, const char *fallback)
{
  Value *value = g_hash_table_lookup (self, name);

  if (!sf_flags_has (self, name))
    return fallback;
  if (!value->text)
    value->text = sf_decode_string (sf_flags_get_path (self, name));
  return value->text;
}

GStrv
sf_flags_dup_texts (SfFlags *self, const char *name)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  for (char **value = sf_flags_get_all (self, name); value && *value; value++) {
    g_autofree char *text = sf_decode_string (*value);

    g_strv_builder_add (texts, text);
  }
  return g_strv_builder_end (texts);
}

gboolean
sf_flags_get_integer (SfFlags *self, const char *name, gint64 least, gint64 *value, GError **error)
{
  const char *text = sf_flags_get_text (self, name, NULL);

  if (!text || g_ascii_string_to_signed (text, 10, least, G_MAXINT64, value, NULL))
    return TRUE;
  if (least < 0)
    return sf_refuse (error, SF_ERROR_USAGE, _ ("%s takes a whole number, not “%s”."), name, text);
  return sf_refuse (error, SF_ERROR_USAGE, _ ("%s takes a whole number from %d up, not “%s”."),
                    name, (int) least, text);
}

gboolean
sf_flags_get_choice (SfFlags *self, const char *name, gpointer value, GError **error)
{
  const Value *given = g_hash_table_lookup (self, name);
  const char *text = sf_flags_get_text (self, name, NULL);

  if (!text || sf_enum_from_id (given->flag->get_choices (), text, value))
    return TRUE;
  return sf_refuse (error, SF_ERROR_USAGE, _ ("%s takes one of %s, not “%s”."), name,
                    given->placeholder, text);
}

gboolean
sf_flags_get_choices (SfFlags *self, const char *name, gpointer set, GError **error)
{
  const Value *given = g_hash_table_lookup (self, name);
  const char *text = sf_flags_get_text (self, name, NULL);
  g_autofree char *unknown =
      text ? sf_enum_set_add_ids (given->flag->get_choices (), text, set) : NULL;

  if (!text || (!unknown && *(guint *) set != 0))
    return TRUE;
  return sf_refuse (error, SF_ERROR_USAGE, _ ("%s takes some of %s, not “%s”."), name,
                    given->placeholder, unknown ? unknown : text);
}

gboolean
sf_flags_get_amount (SfFlags *self, const char *name, guint unit, guint64 *value, GError **error)
{
  const char *text = sf_flags_get_text (self, name, NULL);
  /* Between the empty texts before and after a match come its digits and its prefix. */
  g_auto (GStrv) parts =
      text ? g_regex_split_simple ("^([0-9]+) ?([kmg]?)(?:i?b)?$", text, G_REGEX_CASELESS, 0)
           : NULL;
  guint64 scale = 1;

  if (!text)
    return TRUE;
  if (g_strv_length (parts) > 2) {
    for (const char *prefix = strchr ("gmk", g_ascii_tolower (*parts[2])); prefix && *prefix;
         prefix++)
      scale *= unit;
    if (g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXINT64 / scale, value, NULL)) {
      *value *= scale;
      return TRUE;
    }
  }
  return sf_refuse (error, SF_ERROR_USAGE,
                    _ ("%s takes a whole number from 1 up, such as 5000 or 64M, not “%s”."), name,
                    text);
}

gboolean
sf_flags_get_language (SfFlags *self, const SfLanguage **value, GError **error)
{
  const char *text = sf_flags_get_text (self, "--language", NULL);

  if (text)
    *value = sf_language_find (text, error);
  return !text || *value;
}

gboolean
sf_flags_require (SfFlags *self, const char *name, GError **error)
{
  /* Translators: %s is a flag, such as --output. */
  return sf_flags_has (self, name) || sf_refuse (error, SF_ERROR_USAGE, _ ("%s is missing."), name);
}

gboolean
sf_flags_require_pdf (SfFlags *self, const char *name, GError **error)
{
  const char *dot = strrchr (sf_flags_get_text (self, name, ""), '.');

  if (dot && g_ascii_strcasecmp (dot, ".pdf") == 0)
    return TRUE;
  return sf_flags_require (self, name, error) &&
         sf_refuse (error, SF_ERROR_USAGE, _ ("Here %s takes a name that ends in .pdf."), name);
}
