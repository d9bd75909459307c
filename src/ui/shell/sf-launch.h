#pragma once

/* What a command line asks of a new window. It is parsed once, by the process that was started,
 * into a dictionary that the process with the windows carries out. */

#include "ui/shell/sf-window.h"

/* Returns an a{sv}, or NULL for wrong usage. With --help it prints that, and exits. */
GVariant *sf_launch_parse (char **arguments, gboolean *wants_version, GError **error);
/* Sets `window` up as `request` asks, and shows it. */
void sf_launch_run (GVariant *request, GApplicationCommandLine *command_line, SfWindow *window);
