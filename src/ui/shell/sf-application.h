#pragma once

/* The one process that holds all windows: its actions, keys and styles. */

#include <adwaita.h>

#define SF_TYPE_APPLICATION (sf_application_get_type ())
G_DECLARE_FINAL_TYPE (SfApplication, sf_application, SF, APPLICATION, AdwApplication)

SfApplication *sf_application_new (void);

/* Checks the command line, and then runs it here or in the program that is already running. */
int sf_application_main (char **arguments);
