#pragma once

#include "base/sf-budget.h"
#include "render/sf-pages.h"

/* One position, drawn both empty and solved. */
typedef struct SfExercise SfExercise;

/* Fails with SF_ERROR_LIMIT if its table or tree would be too small to write in. */
SfExercise *sf_exercise_new (const SfProblem *problem, SfBudget *budget, GError **error);
void sf_exercise_free (SfExercise *self);

void sf_exercise_add_tasks (const SfExercise *self, guint number, SfPages *pages);
void sf_exercise_add_answers (const SfExercise *self, guint number, SfPages *pages);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfExercise, sf_exercise_free)
