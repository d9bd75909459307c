#pragma once

#include "games/stones/sf-stones-dp.h"
#include "games/stones/sf-stones-words.h"

/* One move in the recurrence. It is worth `gain` − `reply`. */
typedef struct {
  SfMove move;
  gint64 gain;
  gint64 reply;
} SfTerm;

/* How the value of a span comes about. */
typedef struct {
  SfSpan span;
  gint64 value;
  gsize n_moves; /* that were weighed */
  SfTerm best;
  SfTerm terms[SF_MAX_DEPENDENCIES]; /* the first of them */
  guint n_terms;
} SfWorking;

SfWorking sf_working_from_table (const SfDp *dp, SfSpan span);
/* `step` ends a call that was not a hit, or writes a cell. */
SfWorking sf_working_from_trace (const SfTrace *trace, guint32 step);

/* "dp[0] = max(4 − 5, 2 − 7, 8 − (−1)) = 9". Many moves are abridged, but never the best. */
char *sf_working_format (const SfWorking *self, const char *name);
/* "Taking 3 scores 8 and leaves the opponent a lead of −1." */
char *sf_working_describe (const SfWorking *self, const SfStones *stones);
/* The formula and then the sentence, on a line each. */
char *sf_working_spell_out (const SfWorking *self, const SfStones *stones, const char *name);
SfExplanation sf_working_explain (const SfWorking *self, const SfStones *stones);

/* "8 − (−1)" */
SfPhrase sf_term_format (SfTerm term);
/* Why the game is over in `span`. */
const char *sf_stones_describe_end (SfSpan span);

/* From both ends, the table has no cell for an empty span. */
static inline gboolean
sf_stones_has_cell (const SfStones *stones, SfSpan span)
{
  return !stones->ends || span.start < span.end;
}
