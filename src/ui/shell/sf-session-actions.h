#pragma once

/* The window's actions that work on its session alone. */

#include "session/sf-session.h"

/* They are kept enabled while they apply. */
void sf_session_add_actions (SfSession *session, GActionMap *map);
