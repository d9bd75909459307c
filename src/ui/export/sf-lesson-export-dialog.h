#pragma once

/* Chooses how a lesson goes home: as a web page, as slides or as a handout. */

#include "ui/export/sf-exporter.h"

#define SF_TYPE_LESSON_EXPORT_DIALOG (sf_lesson_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SfLessonExportDialog, sf_lesson_export_dialog, SF, LESSON_EXPORT_DIALOG,
                      AdwWindow)

/* `settings` remember the format. Private notes must be asked for each time. */
GtkWindow *sf_lesson_export_dialog_new (SfExporter *exporter, GSettings *settings, SfDeck *deck);
