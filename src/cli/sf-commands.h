#pragma once

/* The commands of stoneflip-cli, and the choice between them. */

#include "cli/sf-invocation.h"

extern const SfCommand sf_solve_command;
extern const SfCommand sf_export_command;
extern const SfCommand sf_random_command;
extern const SfCommand sf_worksheet_command;

/* Takes the arguments after the program's name, and returns the exit status. */
int sf_commands_run (char **arguments);
