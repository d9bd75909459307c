#pragma once

/* A set of worksheets with random positions, and its answer key. */

#include "engine/sf-random.h"
#include "render/sf-pages.h"

#define SF_MAX_SHEETS 200
#define SF_MAX_SHEET_LENGTH 40

typedef struct {
  SfRules *rules;
  SfRandomOptions positions;
  guint n_sheets;
  guint64 seed;
  SfPaper paper;
} SfWorksheetOptions;

/* A length that makes for a page of work under these rules. */
gsize sf_worksheets_suggest_length (SfRules *rules);

/* Whether both give the same positions in the same order, so that one key fits both. */
gboolean sf_worksheets_are_same (const SfWorksheetOptions *a, const SfWorksheetOptions *b);

/* Two PDFs: the sheets, each with a position of its own, and their answers. */
gboolean sf_worksheets_make (const SfWorksheetOptions *options, SfBudget *budget, GBytes **sheets,
                             GBytes **key, GError **error);
