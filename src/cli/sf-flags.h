#pragma once

/* Declares flags, and reads their values. A value arrives byte for byte, as a file name does,
 * because GOption refuses other text in the C locale. */

#include <glib-object.h>

/* Each leaves `value` alone if `text` is NULL. */
gboolean sf_parse_integer (const char *flag, const char *text, gint64 least, gint64 *value,
                           GError **error);
/* Takes the id of a value of an enum. `choices` is as in the help: "a4|letter". */
gboolean sf_parse_choice (const char *flag, const char *text, const char *choices, GType type,
                          guint *value, GError **error);
/* A whole number from 1 up, perhaps with K, M or G for powers of `unit`. */
gboolean sf_parse_amount (const char *flag, const char *text, guint unit, guint64 *value,
                          GError **error);

#define SF_PAPER_CHOICES "a4|letter"

/* The file that a required flag names, which must be a PDF. */
gboolean sf_check_pdf_flag (const char *flag, const char *path, GError **error);
gboolean sf_refuse_missing_flag (const char *flag, GError **error);

static inline GOptionEntry
sf_value_flag (const char *name, char **target, const char *placeholder, const char *help)
{
  return (GOptionEntry){ name,   0,    G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME,
                         target, help, placeholder };
}

static inline GOptionEntry
sf_switch_flag (const char *name, gboolean *target, const char *help)
{
  return (GOptionEntry){ name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, target, help };
}

static inline GOptionEntry
sf_paper_flag (char **target, const char *help)
{
  return sf_value_flag ("paper", target, SF_PAPER_CHOICES, help);
}
