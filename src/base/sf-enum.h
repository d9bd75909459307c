#pragma once

/* The ids by which flags, files and actions name the values of an enum: the nicks of its GType,
 * which G_DEFINE_ENUM_TYPE registers. */

#include <glib-object.h>

const char *sf_enum_to_id (GType type, int value);
/* Ignores case. `value` points to a variable of the enum's type, which a failure leaves alone. */
gboolean sf_enum_from_id (GType type, const char *id, gpointer value);
char *sf_enum_list_ids (GType type, const char *separator);

/* Like sf_enum_from_id(), and fails with SF_ERROR_USAGE. `message` is a translated format with two
 * “%s”: the unknown id, then the valid ones. */
gboolean sf_enum_parse (GType type, const char *id, gpointer value, const char *message,
                        GError **error);

/* The same for a set of flags, which G_DEFINE_FLAGS_TYPE registers. */

char *sf_enum_set_to_ids (GType type, guint set, const char *separator);
/* Adds the ids of a list with commas or spaces to `set`. Returns the first that is unknown, or
 * NULL. */
char *sf_enum_set_add_ids (GType type, const char *ids, guint *set);
