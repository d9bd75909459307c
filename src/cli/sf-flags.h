#pragma once

/* Declares flags to GOption, and reads their values by name. */

#include "teach/sf-language.h"

#include <glib-object.h>

/* The placeholder of --language: those that have listings. */
#define SF_LANGUAGE_CHOICES "python|cpp|java|javascript|csharp"

/* A list of these ends with one that has no name. The texts are marked for translation. */
typedef struct {
  const char *name;        /* with its dashes */
  const char *placeholder; /* for its value in the help; NULL for a switch */
  const char *help;
  GType (*get_choices) (void); /* an enum, whose ids are also the default placeholder */
} SfFlag;

typedef GHashTable SfFlags;

SfFlags *sf_flags_new (void);
void sf_flags_add (SfFlags *self, GOptionContext *context, const SfFlag *flags);

gboolean sf_flags_has (SfFlags *self, const char *name);
/* Every value that the flag was given, byte for byte; or NULL. The getters below take the last. */
char **sf_flags_get_all (SfFlags *self, const char *name);
const char *sf_flags_get_path (SfFlags *self, const char *name);
/* In UTF-8. */
const char *sf_flags_get_text (SfFlags *self, const char *name, const char *fallback);
/* Every value, in UTF-8. */
GStrv sf_flags_dup_texts (SfFlags *self, const char *name);

/* Each leaves `value` alone if the flag was not given. */
gboolean sf_flags_get_integer (SfFlags *self, const char *name, gint64 least, gint64 *value,
                               GError **error);
gboolean sf_flags_get_choice (SfFlags *self, const char *name, gpointer value, GError **error);
/* Several, with commas, of a type of flags. */
gboolean sf_flags_get_choices (SfFlags *self, const char *name, gpointer set, GError **error);
gboolean sf_flags_get_language (SfFlags *self, const SfLanguage **value, GError **error);
/* A whole number from 1 up, perhaps with K, M or G for powers of `unit`. */
gboolean sf_flags_get_amount (SfFlags *self, const char *name, guint unit, guint64 *value,
                              GError **error);

gboolean sf_flags_require (SfFlags *self, const char *name, GError **error);
gboolean sf_flags_require_pdf (SfFlags *self, const char *name, GError **error);
