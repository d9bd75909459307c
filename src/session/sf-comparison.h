#pragma once

/* Runs each solver of a game on one problem, and on small ones like it, and counts its work. The
 * runs follow each other on a thread. */

#include "engine/sf-play.h"
#include "session/sf-model.h"

#define SF_TYPE_COMPARISON (sf_comparison_get_type ())
G_DECLARE_FINAL_TYPE (SfComparison, sf_comparison, SF, COMPARISON, SfModel)

/* The budget of every run. It is less than a single solver gets, as people wait for all of them. */
#define SF_TRIAL_CALLS 10000000
#define SF_LARGEST_GROWN 30

/* How one solver did on one problem. */
typedef struct {
  char *failure;    /* NULL, or why it has no answer */
  gboolean stopped; /* by its budget */
  gint64 value;
  guint64 calls;
  guint64 states;
  double seconds;
  double log10_predicted; /* the calls that a stopped run would need; negative if unknown */
} SfTrial;

typedef enum {
  SF_COUNT_MEASURED,
  SF_COUNT_STOPPED, /* the budget ended the run at this count */
  SF_COUNT_PREDICTED,
} SfCountKind;

typedef struct {
  guint n;
  double log10_work; /* calls; for a solver that makes none, states */
  SfCountKind kind;
} SfGrowthPoint;

/* Slow. The SfGrowthPoints of a solver, each run within `max_calls`. */
GArray *sf_measure_growth (const SfSolver *solver, const SfProblem *problem, guint64 max_calls,
                           GCancellable *cancellable);

/* "changed": another result is in. */
SfComparison *sf_comparison_new (const SfProblem *problem);

gboolean sf_comparison_is_done (SfComparison *self);

/* Both are NULL until they are done, and for a solver that the rules do not allow. The growth is an
 * array of SfGrowthPoint, on the problem resized to n from 1 up. */
const SfTrial *sf_comparison_get_trial (SfComparison *self, const SfSolver *solver);
const GArray *sf_comparison_get_growth (SfComparison *self, const SfSolver *solver);
