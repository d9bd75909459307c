#pragma once

/* The flags that describe random positions, for the commands that draw them. */

#include "cli/sf-invocation.h"
#include "engine/sf-random.h"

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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfRandomFlags, sf_random_flags_clear)
