#pragma once

#include "model/sf-session.h"
#include "ui/sf-pane.h"

#define SF_TYPE_HISTORY_PANE (sf_history_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfHistoryPane, sf_history_pane, SF, HISTORY_PANE, SfPane)

/* The moves of a match with their mistakes, beside a chart of its value. */
GtkWidget *sf_history_pane_new (SfSession *session);
