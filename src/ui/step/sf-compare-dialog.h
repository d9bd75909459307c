#pragma once

/* Sets the solvers side by side on one problem, in a table and a chart of their work. */

#include "engine/sf-play.h"

#include <adwaita.h>

#define SF_TYPE_COMPARE_DIALOG (sf_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SfCompareDialog, sf_compare_dialog, SF, COMPARE_DIALOG, AdwWindow)

GtkWidget *sf_compare_dialog_new (const SfProblem *problem, gboolean hide_answers);
