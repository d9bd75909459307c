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
 * call is a sketch of its position, as sf-flip-sketch.h reads it. A winning return has its move. */

extern const SfSolver sf_flip_recursion_solver;
extern const SfSolver sf_flip_memo_solver;

/* Adds the lines that `memo` and `runs` share, around the loop over the moves. */
void sf_flip_search_add_pseudocode (GStrvBuilder *lines, const SfRules *rules, const char *loop);
