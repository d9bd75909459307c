#pragma once

/* Negamax for any game: plain recursion, memoization and alpha-beta are this one search. */

#include "base/sf-phrase.h"
#include "engine/sf-memo.h"
#include "game/sf-logic.h"
#include "game/sf-solver.h"

/* The widths to which the name of a state is abridged, in characters. */
#define SF_BRIEF_NAME 16
#define SF_FULL_NAME 40

/* How the words of SfLogic.encode() are turned back into states and names. All of it is quick. */
struct SfEncoding {
  SfState *(*decode) (const SfSolution *solution, const guint64 *words, gsize n_words);
  /* Optional: the state after `variation` where the solver does not search the game's own states,
   * or NULL if that would take long. */
  SfState *(*follow) (const SfSolution *solution, const SfVariation *variation);
  SfPhrase (*name) (const SfProblem *problem, const guint64 *words, gsize n_words);
  /* A trace has two words for each call: enough of its state to name it. */
  void (*sketch) (const SfProblem *problem, const guint64 *words, gsize n_words, SfMove last_move,
                  guint64 sketch[2]);
  SfPhrase (*name_sketch) (const SfProblem *problem, const guint64 sketch[2], SfMove last_move,
                           gsize width);
  /* Fills in the column of a table that holds such names. */
  void (*describe_column) (const SfProblem *problem, SfColumn *column, char **note);

  /* States with the same heaps in another order share their words, but not their moves. */
  gboolean sorts;
};

typedef struct {
  SfBudget *budget;
  SfTrace *trace;             /* may be NULL */
  const SfEncoding *encoding; /* for a trace without a table shape */
  gboolean prunes;
  /* At most one of these two. A table does not count the states without a move as stored, and a
   * memo is for games that are won or lost. */
  SfDp *dp;
  SfMemo *memo;
  const SfMemo *known; /* optional: answers from an earlier search, which cost no call */

  /* Results */
  gint64 value;
  gint64 total; /* what both players score along the best line; not with `dp` */
  guint64 n_stored;
  GArray *best_moves; /* optional: gets those of the first state that are found */
} SfSearch;

/* Leaves `state` as it was, unless it fails. */
gboolean sf_search_run (SfSearch *self, SfState *state, GError **error);

/* The `solve` of a solver whose flags say which kind of search it is. */
gboolean sf_search_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error);

/* The calls of plain recursion in a game that is won or lost, counted exactly from the memo of the
 * solver `memo`, which meets the same states and stops at the same moves. */
gboolean sf_search_predict_calls (const SfSolver *memo, const SfProblem *problem, SfBudget *budget,
                                  double *log10_calls);
