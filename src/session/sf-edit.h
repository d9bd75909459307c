#pragma once

#include "engine/sf-random.h"

typedef enum {
  SF_EDIT_TYPE,   /* reads `text`, which stays in the editor whatever comes of it */
  SF_EDIT_LOAD,   /* reads `file`, or else `text` */
  SF_EDIT_SPLICE, /* makes the `splices` to the position of `problem` */
  SF_EDIT_RANDOM,
  SF_EDIT_FOLLOW, /* plays `variation` */
} SfEditKind;

/* Replaces `n_removed` cells from `at` on by `n_added` copies of `value`; both are 0 or 1. */
typedef struct {
  gsize at;
  guint n_removed;
  guint n_added;
  gint64 value;
} SfSplice;

/* One way to arrive at a new position, as the input of a job. It owns all that it points to. */
typedef struct {
  SfEditKind kind;
  const SfGame *game;
  char *text;
  GFile *file;
  char *column;
  SfCountLine count_line;
  SfProblem problem;
  GArray *splices;
  SfRandomOptions random;
  guint64 seed;
  SfVariation *variation;
} SfEdit;

typedef struct {
  SfPosition *position; /* NULL if there is an error */
  GError *error;
  SfReadReport report;
  const SfGame *other_game; /* the one that can read a refused file, if any */
} SfEditResult;

SfEdit *sf_edit_new (SfEditKind kind, const SfGame *game);
SfEdit *sf_edit_ref (SfEdit *self);
void sf_edit_unref (SfEdit *self);

SfEditResult *sf_edit_apply (const SfEdit *self, SfBudget *budget);
void sf_edit_result_free (SfEditResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfEdit, sf_edit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfEditResult, sf_edit_result_free)
