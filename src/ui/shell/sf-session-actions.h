#pragma once

#include "session/sf-session.h"

/* Adds the actions that work on a session alone, and keeps them enabled while they apply. */
void sf_session_add_actions (SfSession *session, GActionMap *map);
