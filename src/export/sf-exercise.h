#pragma once

/* One position of a worksheet, laid out both as tasks and as their answers. */

#include "base/sf-budget.h"
#include "render/sf-pages.h"

typedef enum {
  SF_TASK_TABLE = 1 << 0,
  SF_TASK_TREE = 1 << 1,
  SF_TASK_WINNER = 1 << 2, /* and the best move */
} SfTasks;

#define SF_ALL_TASKS (SF_TASK_TABLE | SF_TASK_TREE | SF_TASK_WINNER)

#define SF_TYPE_TASKS (sf_tasks_get_type ())
GType sf_tasks_get_type (void);

/* What stands at the top of a sheet. */
typedef struct {
  guint number;
  const char *title; /* empty for the number and the game */
  const char *group; /* may be empty */
} SfSheetHead;

typedef struct SfExercise SfExercise;

/* Whether a random position has few enough moves and rows for a sheet. It only counts, and measures
 * nothing, so a seed gives the same positions whatever the layout, the font and the language. */
gboolean sf_exercise_suits (const SfProblem *problem, SfTasks tasks, SfBudget *budget,
                            gboolean *suits, GError **error);

/* Fails with SF_ERROR_LIMIT if the figure of a task would be too small to write in. */
SfExercise *sf_exercise_new (const SfProblem *problem, SfTasks tasks, SfBudget *budget,
                             GError **error);
/* Sets that error. */
void sf_exercise_refuse (GError **error);
void sf_exercise_free (SfExercise *self);

void sf_exercise_add_tasks (const SfExercise *self, SfSheetHead head, SfPages *pages);
gboolean sf_exercise_add_answers (const SfExercise *self, SfSheetHead head, SfPages *pages,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfExercise, sf_exercise_free)
