#pragma once

/* Runs each solver of a game on one problem, one after another on a thread, and counts its work. */

#include "engine/sf-play.h"
#include "session/sf-model.h"

#define SF_TYPE_COMPARISON (sf_comparison_get_type ())
G_DECLARE_FINAL_TYPE (SfComparison, sf_comparison, SF, COMPARISON, SfModel)

#define SF_GROWTH_LENGTH 30

typedef enum {
  SF_COUNT_MEASURED,
  SF_COUNT_STOPPED, /* the budget ended the run at this count */
  SF_COUNT_PREDICTED,
} SfCountKind;

typedef struct {
  guint length;
  double log10_work; /* calls; for a solver that makes none, states */
  SfCountKind kind;
} SfGrowthPoint;

/* How one solver did. */
typedef struct {
  const SfSolver *solver;
  char *failure; /* NULL, or why it has no answer */
  gboolean stopped;
  gint64 value;
  guint64 calls;
  guint64 states;
  double seconds;
  double log10_predicted; /* the calls that a stopped run would need; negative if unknown */
  /* On the position's first cells, repeated where it is too short. */
  SfGrowthPoint growth[SF_GROWTH_LENGTH + 1];
  guint n_growth;
} SfTrial;

/* "changed": another solver is done. */
SfComparison *sf_comparison_new (const SfProblem *problem);

/* For the game's solver with this index; NULL until it is done. */
const SfTrial *sf_comparison_get_trial (SfComparison *self, guint solver);
