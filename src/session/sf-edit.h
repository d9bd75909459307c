#pragma once

/* The ways to arrive at a new position, as jobs for a thread. */

#include "engine/sf-random.h"
#include "input/sf-read-types.h"

#define SF_MAX_LISTED_CASES 10000

typedef enum {
  SF_EDIT_TYPE,   /* reads `text`, which stays in the editor whatever comes of it */
  SF_EDIT_LOAD,   /* reads `bytes`, or else `file`, or else `text` */
  SF_EDIT_SPLICE, /* makes the `splices` to the position of `problem` */
  SF_EDIT_RANDOM,
  SF_EDIT_FOLLOW, /* plays `variation` */
} SfEditKind;

/* One way to arrive at a new position, as the input of a job. It owns all that it points to. */
typedef struct {
  SfEditKind kind;
  const SfGame *game;
  char *text;
  GFile *file;
  GBytes *bytes;
  char *column;
  SfCountLine count_line;
  guint case_number;   /* in a judge's file, from 1; 0 for all of the text */
  gboolean redirected; /* from the editor of another game */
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
  GStrv cases;              /* a label for each case, if the text may be a judge's file */
  char *stated_answer;      /* what follows "Output:" in a statement's example, or NULL */
  GBytes *bytes;            /* those of a pipe, which cannot be read again */
  const SfGame *other_game; /* the one that can read what was loaded in vain, if any */
} SfEditResult;

SfEdit *sf_edit_new (SfEditKind kind, const SfGame *game);
/* Reads for `game` what `source` reads. `bytes` are those of its result, and may be NULL. */
SfEdit *sf_edit_new_rereading (const SfEdit *source, const SfGame *game, GBytes *bytes);
SfEdit *sf_edit_ref (SfEdit *self);
void sf_edit_unref (SfEdit *self);

/* Each splice copies the position, so it is merged into the one before where that is possible. */
void sf_edit_add_splice (SfEdit *self, SfSplice splice);

SfEditResult *sf_edit_apply (const SfEdit *self, SfBudget *budget);
void sf_edit_result_free (SfEditResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfEdit, sf_edit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfEditResult, sf_edit_result_free)
