#pragma once

/* A set of worksheets, and its answer key. */

#include "export/sf-worksheet-options.h"

/* A length that makes for a page of work under these rules. */
gsize sf_worksheets_suggest_length (SfRules *rules);

/* Two PDFs: the sheets and their answers. The foot of each page has the command that makes both
 * again. */
gboolean sf_worksheets_make (const SfWorksheetOptions *self, SfBudget *budget, GBytes **sheets,
                             GBytes **key, GError **error);
/* The first page of the sheets. */
SfScene *sf_worksheets_draw_preview (const SfWorksheetOptions *self, SfBudget *budget,
                                     GError **error);
