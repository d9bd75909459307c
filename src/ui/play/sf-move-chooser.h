#pragma once

/* Turns a click on the board into a move, and asks where it could mean several. */

#include "session/sf-hints.h"
#include "session/sf-session.h"

#include <gtk/gtk.h>

/* Plays the one SfMove in `moves`, or offers several in a menu that points at `area`. */
void sf_choose_move (SfSession *session, SfHints *hints, GArray *moves, GtkWidget *parent,
                     GdkRectangle area);
