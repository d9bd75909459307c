#pragma once

/* The part of an export that runs off the main thread. */

#include "documents/sf-document.h"
#include "export/sf-export.h"
#include "export/sf-worksheets.h"

#include <gdk/gdk.h>

typedef enum {
  SF_EXPORT_FIGURE, /* or a replay */
  SF_EXPORT_COPY,
  SF_EXPORT_PRINT,
  SF_EXPORT_LESSON,
  SF_EXPORT_SHEETS, /* with their key beside them */
  SF_EXPORT_KEY,
} SfExportKind;

/* The input of one export on the worker. It holds a reference on what its kind needs. */
typedef struct {
  SfExportKind kind;
  SfFigure figure;
  SfFormat format;
  SfDocument document;
  SfWorksheetOptions sheets;
  SfPaper paper;        /* of a replay */
  GFile *file;          /* where it is saved, if anywhere */
  gboolean may_replace; /* otherwise a file of that name makes it fail with G_IO_ERROR_EXISTS */
} SfExportRequest;

typedef struct {
  GBytes *bytes;
  GdkTexture *texture; /* of a picture that is copied */
  SfScene *scene;      /* for printing */
  GPtrArray *remarks;  /* sentences on what was too large to go in */
} SfExportResult;

SfExportRequest *sf_export_request_copy (const SfExportRequest *self);
void sf_export_request_free (gpointer self);
void sf_export_result_free (gpointer self);

char *sf_export_request_suggest_name (const SfExportRequest *self);
/* Takes the file that the user chose. Its extension goes before the format of a figure, and a name
 * without one gets the format's. One that does not suit the request fails with SF_ERROR_USAGE, and
 * leaves a file with the right extension to suggest. */
gboolean sf_export_request_set_file (SfExportRequest *self, GFile *chosen, GError **error);
/* Of sheets that have their file. */
GFile *sf_export_request_get_key_file (const SfExportRequest *self);

/* The `run` of an SfJob: turns a request into a result. */
gpointer sf_export_request_run (gpointer request, SfBudget *budget, GError **error);

/* The one that is usual where the user lives. */
SfPaper sf_paper_get_default (void);
