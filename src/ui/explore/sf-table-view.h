#pragma once

/* The solved table in Explore, and the one that is filling in Step. Property: "session". */

#include "session/sf-session.h"
#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_TABLE_VIEW (sf_table_view_get_type ())
G_DECLARE_FINAL_TYPE (SfTableView, sf_table_view, SF, TABLE_VIEW, SfCanvas)

/* The one that it shows in the session's mode, or NULL. */
SfTable *sf_session_get_shown_table (SfSession *session);
