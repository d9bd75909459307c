#pragma once

/* The menu button that chooses the solver. */

#include "session/sf-session.h"

#include <gtk/gtk.h>

/* Makes `button` show the session's solver, and offer those that its rules allow, and Compare. */
void sf_solver_button_attach (GtkMenuButton *button, SfSession *session);
