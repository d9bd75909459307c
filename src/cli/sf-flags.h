#pragma once

#include "cli/sf-invocation.h"
#include "engine/sf-random.h"
#include "render/sf-pages.h"

/* Flags that some commands share, and the values of flags. */

/* Each leaves `value` alone if `text` is NULL. */
gboolean sf_parse_integer (const char *flag, const char *text, gint64 least, gint64 *value,
                           GError **error);
/* Takes the id of a value of an enum. `choices` is as in the help: "a4|letter". */
gboolean sf_parse_choice (const char *flag, const char *text, const char *choices, GType type,
                          guint *value, GError **error);

#define SF_PAPER_CHOICES "a4|letter"

/* --length, --min, --max, --such-that and --seed. Start with it zeroed. */
typedef struct {
  char *length;
  char *min;
  char *max;
  char *such_that;
  char *seed;
} SfRandomFlags;

/* Parses them beside the command's own `entries`, and chooses the game. */
gboolean sf_random_flags_parse (SfRandomFlags *self, SfInvocation *invocation,
                                const GOptionEntry *entries, GError **error);
/* `options` comes with the default length. Without --seed, the seed is itself random. */
gboolean sf_random_flags_apply (const SfRandomFlags *self, const SfGame *game,
                                SfRandomOptions *options, guint64 *seed, GError **error);
void sf_random_flags_clear (SfRandomFlags *self);

/* The file that a required flag names, which must be a PDF. */
gboolean sf_check_pdf_flag (const char *flag, const char *path, GError **error);
gboolean sf_refuse_missing_flag (const char *flag, GError **error);

GFile *sf_local_file (const char *path);
gboolean sf_save_bytes (const char *path, GBytes *bytes, GError **error);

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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfRandomFlags, sf_random_flags_clear)
