#pragma once

/* All that decides what a set of worksheets holds. */

#include "engine/sf-random.h"
#include "export/sf-exercise.h"

#define SF_MAX_SHEETS 200
#define SF_MAX_SHEET_LENGTH 40
/* In characters. */
#define SF_MAX_SHEET_LABEL 100

/* Each group gets a sheet for each of the teacher's own positions, and then `n_sheets` random ones
 * that no other group has. It owns all that it points to. */
typedef struct {
  SfRules *rules;
  SfRandomOptions random;
  guint n_sheets;
  guint64 seed;
  SfPaper paper;
  SfTasks tasks;   /* 0 for all */
  char *title;     /* these three may be NULL */
  GStrv groups;    /* labels; blank ones do not count */
  GStrv positions; /* as they were typed; blank ones do not count */
} SfWorksheetOptions;

void sf_worksheet_options_init (SfWorksheetOptions *self, const SfWorksheetOptions *other);
void sf_worksheet_options_clear (SfWorksheetOptions *self);

/* The small print at the foot of a sheet: the command that makes the same sheets again. The title,
 * the groups and the positions must be tidy, and none of them NULL. Fails with SF_ERROR_LIMIT if
 * they take too much of a page. */
SfScene *sf_worksheet_options_draw_imprint (const SfWorksheetOptions *sheets, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfWorksheetOptions, sf_worksheet_options_clear)
