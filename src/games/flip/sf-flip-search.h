#pragma once

#include "games/flip/sf-flip-rules.h"

/* The lines of the pseudocode of the three searches. Without a memo, the second is left out. */
typedef enum {
  SF_SEARCH_ENTER,
  SF_SEARCH_HIT,
  SF_SEARCH_NO_MOVE,
  SF_SEARCH_MOVES,
  SF_SEARCH_WEIGH,
  SF_SEARCH_WIN,
  SF_SEARCH_LOSE,
} SfSearchLine;

/* In their traces the key of a call is its state in the memo, if there is one. The `extra` of a
 * call is a sketch of its position, for sf_flip_name_call(). A winning return has its move. */

extern const SfSolver sf_flip_recursion_solver;
extern const SfSolver sf_flip_memo_solver;

/* The call whose answer was weighed just before `step`, or SF_NO_CALL. From a return, and then from
 * the first step of each call found, this goes through the moves tried, last to first. */
static inline guint32
sf_flip_find_weighed_call (const SfTrace *trace, guint32 step)
{
  if (step < 2 || sf_trace_get_event (trace, step - 1)->kind != SF_EVENT_WEIGH)
    return SF_NO_CALL;
  return sf_trace_get_event (trace, step - 2)->call;
}

static inline const SfEvent *
sf_flip_get_entry (const SfTrace *trace, guint32 call)
{
  return sf_trace_get_event (trace, sf_trace_get_call (trace, call)->enter);
}

/* Adds the lines that `memo` and `runs` share, around the loop over the moves. */
void sf_flip_search_add_pseudocode (GStrvBuilder *lines, const SfRules *rules, const char *loop);
