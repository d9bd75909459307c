#pragma once

/* The right value of each cell that a program's table can have: of each state, in a game with a
 * table shape, and of each size of a single heap, in an impartial game. */

#include "checker/sf-quantity.h"
#include "engine/impartial/sf-grundy-values.h"
#include "game/sf-solver.h"

/* One subproblem. */
typedef struct {
  SfKey key;     /* in the problem's own table */
  gint64 first;  /* its first cell of the board, or the size of its heap */
  gint64 second; /* the second index of its name, in a grid */
  gint64 length; /* of what is left of the board */
  gboolean has_move;
} SfKeyEntry;

typedef struct {
  const SfProblem *problem;
  gboolean grid;
  gboolean carries; /* its second index is what the position carries, such as M */
  gboolean of_heaps;

  /*< private >*/
  SfSolution *solution;
  SfTable *table;
  SfState *state;
  gint64 column_shift;

  SfGrundyValues *values;
  GByteArray *wins; /* under misère */
  gint64 largest;
} SfAnswerKey;

/* It borrows `problem`. A key of heaps has no entries until it is extended. */
gboolean sf_answer_key_init (SfAnswerKey *self, const SfProblem *problem, SfBudget *budget,
                             GError **error);
gboolean sf_answer_key_extend (SfAnswerKey *self, gint64 largest_heap, SfBudget *budget,
                               GError **error);
void sf_answer_key_clear (SfAnswerKey *self);

/* Goes through the entries, each after all that it depends on. */
gboolean sf_answer_key_next (SfAnswerKey *self, SfKeyEntry *entry, gboolean first);
/* That of the whole position. A key of heaps has none. */
SfKeyEntry sf_answer_key_get_start (SfAnswerKey *self);
gint64 sf_answer_key_get_value (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity);
/* Goes through the moves of a game for points. Each is worth `stake` less the value of `reply`. */
gboolean sf_answer_key_next_move (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity,
                                  SfMoveIter *iter, gint64 *stake, SfKeyEntry *reply);
/* How a value comes about, in a formula for the cell `name` and in a sentence. */
SfExplanation sf_answer_key_explain (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity,
                                     const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfAnswerKey, sf_answer_key_clear)
