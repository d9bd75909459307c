#pragma once

/* The dialog that sets up worksheets, and saves them and their key. */

#include "ui/export/sf-exporter.h"

#define SF_TYPE_WORKSHEET_DIALOG (sf_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SfWorksheetDialog, sf_worksheet_dialog, SF, WORKSHEET_DIALOG, AdwWindow)

GtkWindow *sf_worksheet_dialog_new (SfExporter *exporter, SfRules *rules);
