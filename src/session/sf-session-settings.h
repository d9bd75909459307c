#pragma once

/* Keeps a session's game, rules and positions in GSettings from one run to the next. */

#include "session/sf-session.h"

/* Brings back the last game, rules and positions. What cannot be read is left as it is stored, and
 * is named in the error; all the rest is still brought back. */
gboolean sf_session_settings_load (GSettings *settings, SfSession *session, GError **error);

/* From now on stores what changes, for as long as both live. A position that is too large for a
 * text field is not stored. */
void sf_session_settings_track (GSettings *settings, SfSession *session);
void sf_session_settings_untrack (GSettings *settings, SfSession *session);
