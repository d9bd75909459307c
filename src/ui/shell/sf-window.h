#pragma once

/* The main window, which owns a session and holds the views of it. */

#include "session/sf-session.h"

#include <adwaita.h>

#define SF_TYPE_WINDOW (sf_window_get_type ())
G_DECLARE_FINAL_TYPE (SfWindow, sf_window, SF, WINDOW, AdwApplicationWindow)

/* Opens on what the settings remember, and keeps them up to date. */
SfWindow *sf_window_new (GtkApplication *application);

SfSession *sf_window_get_session (SfWindow *self);
void sf_window_open_file (SfWindow *self, GFile *file);
