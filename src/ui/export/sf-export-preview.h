#pragma once

/* Shows what an export would give: its first picture, the start of its text, or why it fails. */

#include "ui/export/sf-export-job.h"

#include <adwaita.h>

#define SF_TYPE_EXPORT_PREVIEW (sf_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (SfExportPreview, sf_export_preview, SF, EXPORT_PREVIEW, AdwBin)

/* Takes over `request`. The picture is made for the widget's size request. */
void sf_export_preview_show (SfExportPreview *self, SfExportRequest *request);
