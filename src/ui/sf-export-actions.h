#pragma once

#include "model/sf-deck.h"
#include "model/sf-session.h"

#include <adwaita.h>

/* Gives the window the actions export.figure, .copy, .print, .replay, .worksheets and .cancel. */
void sf_export_actions_add (AdwApplicationWindow *window, SfSession *session);

/* Asks where, and saves the lesson as a handout. `widget` is in a window with those actions. */
void sf_export_actions_save_handout (gpointer widget, SfDeck *deck);
