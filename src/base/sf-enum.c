#include "base/sf-enum.h"

#include "base/sf-error.h"

const char *
sf_enum_to_id (GType type, int value)
{
  g_autoptr (GEnumClass) klass = g_type_class_ref (type);
  const GEnumValue *known = g_enum_get_value (klass, value);

  g_return_val_if_fail (known != NULL, NULL);

  return known->value_nick;
}

gboolean
sf_enum_from_id (GType type, const char *id, gpointer value)
{
  g_autoptr (GEnumClass) klass = g_type_class_ref (type);
  g_autofree char *nick = g_ascii_strdown (id, -1);
  const GEnumValue *known = g_enum_get_value_by_nick (klass, nick);

  if (known)
    *(int *) value = known->value;
  return known != NULL;
}

char *
sf_enum_list_ids (GType type, const char *separator)
{
  g_autoptr (GEnumClass) klass = g_type_class_ref (type);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < klass->n_values; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? separator : "", klass->values[i].value_nick);
  return g_string_free (ids, FALSE);
}

char *
sf_enum_set_to_ids (GType type, guint set, const char *separator)
{
  g_autoptr (GFlagsClass) klass = g_type_class_ref (type);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < klass->n_values; i++) {
    if (set & klass->values[i].value)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? separator : "",
                              klass->values[i].value_nick);
  }
  return g_string_free (ids, FALSE);
}

char *
sf_enum_set_add_ids (GType type, const char *ids, guint *set)
{
  g_autoptr (GFlagsClass) klass = g_type_class_ref (type);
  g_auto (GStrv) words = g_strsplit_set (ids, ", \t", -1);

  for (char **word = words; *word; word++) {
    g_autofree char *nick = g_ascii_strdown (*word, -1);
    const GFlagsValue *known = g_flags_get_value_by_nick (klass, nick);

    if (known)
      *set |= known->value;
    else if (**word)
      return g_strdup (*word);
  }
  return NULL;
}

/* The format is the caller's, so that each message is translated as a whole sentence. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

gboolean
sf_enum_parse (GType type, const char *id, gpointer value, const char *message, GError **error)
{
  g_autofree char *ids = NULL;

  if (sf_enum_from_id (type, id, value))
    return TRUE;

  ids = sf_enum_list_ids (type, ", ");
  return sf_refuse (error, SF_ERROR_USAGE, message, id, ids);
}
