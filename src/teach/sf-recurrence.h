#pragma once

/* The recurrence of a game for points, worked out with the real numbers of one state. */

#include "engine/sf-dp.h"
#include "engine/sf-play.h"

/* One move in the recurrence. It is worth `gain` − `reply`. */
typedef struct {
  SfMove move;
  gint64 gain;
  gint64 reply;
} SfTerm;

typedef struct {
  SfState *state; /* borrowed, and not to be moved while this is in use */
  gint64 value;
  guint64 n_moves; /* that were tried */
  SfTerm best;
  SfTerm terms[SF_MAX_DEPENDENCIES]; /* the first of them */
  guint n_terms;
} SfRecurrence;

/* What the value that a call returns says about the true one. */
typedef enum {
  SF_BOUND_EXACT,
  SF_BOUND_AT_LEAST,
  SF_BOUND_AT_MOST,
} SfBound;

SfRecurrence sf_recurrence_from_table (const SfDp *dp, SfState *state);
/* `step` ends a call that was not a hit, or stores a cell. Its state is loaded into `state`. */
SfRecurrence sf_recurrence_from_trace (const SfTrace *trace, guint32 step, SfState *state);

/* "dp[0] = max(4 − 5, 2 − 7, 8 − (−1)) = 9". Many moves are abridged, but never the best. */
char *sf_recurrence_format (const SfRecurrence *self, const char *name);
/* The formula and, on a second line, what the best move scores and leaves to the opponent. */
char *sf_recurrence_spell_out (const SfRecurrence *self, const char *name);
SfExplanation sf_recurrence_explain (const SfRecurrence *self);

/* "8 − (−1)" */
SfPhrase sf_term_format (SfTerm term);

/* `call` must end within the trace. */
SfBound sf_trace_get_bound (const SfTrace *trace, guint32 call);
/* The state with this key as the solver knows it: "lead(2)" if it makes calls, else "dp[2]". */
SfPhrase sf_trace_name_key (const SfTrace *trace, SfKey key);
