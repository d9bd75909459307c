#pragma once

/* Carries out the exports of a window, one after the other, and reports them in toasts. */

#include "ui/export/sf-export-job.h"

#include <adwaita.h>

#define SF_TYPE_EXPORTER (sf_exporter_get_type ())
G_DECLARE_FINAL_TYPE (SfExporter, sf_exporter, SF, EXPORTER, GObject)

/* A request to close the window waits for the exports that are running or queued. */
SfExporter *sf_exporter_new (AdwApplicationWindow *window);

/* Takes over `request`. If it is to be saved, this first asks where, above `dialog` or, with NULL,
 * above the window. */
void sf_exporter_submit (SfExporter *self, SfExportRequest *request, GtkWindow *dialog);
/* Drops all that is running or waiting. */
void sf_exporter_cancel (SfExporter *self);
