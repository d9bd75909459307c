#pragma once

/* The dialog that previews a figure, and saves, copies or prints it. */

#include "ui/export/sf-exporter.h"

#define SF_TYPE_EXPORT_DIALOG (sf_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SfExportDialog, sf_export_dialog, SF, EXPORT_DIALOG, AdwWindow)

/* Offers the figures of the slide, starting with that of `figure`. */
/* It starts with the format that `settings` remember or, if that does not apply, with `fallback`.
 */
GtkWindow *sf_export_dialog_new (SfExporter *exporter, GSettings *settings, const SfFigure *figure,
                                 SfFormat fallback);
