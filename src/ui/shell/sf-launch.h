#pragma once

#include "session/sf-slide.h"

/* What a command line asks of a new window. */
typedef struct {
  gboolean version;
  const SfGame *game; /* NULL for the last one */
  char *text;
  char *path;
  SfRules *rules;         /* NULL for the last ones */
  const SfSolver *solver; /* NULL for the default */
  gboolean has_mode;
  SfMode mode;
  gboolean present;
} SfLaunch;

/* Start with it zeroed. With --help it prints that, and exits. */
gboolean sf_launch_parse (SfLaunch *self, char **arguments, GError **error);
void sf_launch_clear (SfLaunch *self);

/* The same arguments, with each position joined to its flag: GApplication would take one like "--"
 * for its own. */
GStrv sf_launch_protect (char **arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfLaunch, sf_launch_clear)
