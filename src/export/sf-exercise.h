#pragma once

/* One position of a worksheet, laid out both as tasks and as their answers. */

#include "base/sf-budget.h"
#include "render/sf-pages.h"

typedef struct SfExercise SfExercise;

/* Fails with SF_ERROR_LIMIT if its table or tree would be too small to write in. */
SfExercise *sf_exercise_new (const SfProblem *problem, SfBudget *budget, GError **error);
void sf_exercise_free (SfExercise *self);

void sf_exercise_add_tasks (const SfExercise *self, guint number, SfPages *pages);
gboolean sf_exercise_add_answers (const SfExercise *self, guint number, SfPages *pages,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfExercise, sf_exercise_free)
