#pragma once

/* Tuned paths that a game may put in the place of the engine's own. Each is optional, and gives
 * just what the engine would: the tests run every game with and without them. */

#include "engine/impartial/sf-heaps.h"
#include "game/sf-logic.h"

struct SfOverrides {
  guint64 (*count_moves) (const SfState *state);
  /* Moves `iter` on by at most `limit` moves at once, and returns by how many. */
  guint64 (*skip_moves) (const SfState *state, SfMoveIter *iter, guint64 limit);

  /* The starting state in a form that is quicker to search. */
  SfState *(*start_search) (const SfProblem *problem);
  /* A whole memoized search that nobody watches, into the solution's SfMemo. It sets `done` unless
   * it leaves this problem to the engine. */
  gboolean (*search_with_memo) (SfSolution *solution, SfBudget *budget, gboolean *done,
                                GError **error);

  /* Gives the solution a full SfDp. */
  gboolean (*fill_table) (SfSolution *solution, SfBudget *budget, GError **error);
  gboolean (*next_best_move) (const SfDp *dp, const SfState *state, SfMoveIter *iter);

  /* These two take the starting state. Its heaps are not one whole ring for the second. */
  SfHeap (*find_largest_heap) (const SfState *state);
  gboolean (*xor_heaps) (const SfState *state, const SfGrundyValues *values, SfBudget *budget,
                         guint64 *total, GError **error);
  /* Adds the moves that bring the xor of the heaps from `total`, which is not 0, to 0. */
  gboolean (*list_winning_moves) (SfState *state, const SfGrundyValues *values, guint64 total,
                                  gsize skip, gsize max, GArray *moves, SfBudget *budget,
                                  GError **error);
};
