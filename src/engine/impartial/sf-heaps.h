#pragma once

/* Impartial games as sums of heaps, in which a move takes from one heap and may split it. */

#include "engine/impartial/sf-heap-rules.h"
#include "game/sf-logic.h"

typedef struct {
  guint64 size;
  guint32 start;   /* its first cell on the board */
  gboolean closed; /* it is a ring, so a move leaves one heap wherever it is made */
} SfHeap;

/* Where a heap was found. One that runs over the end of a ring is found in two places. */
typedef struct {
  SfHeap heap;
  gsize first;
  gsize end;
} SfHeapPlace;

/* What a move does to a heap. Either part may be empty. */
typedef struct {
  SfHeap heap;
  guint64 left;
  guint64 right;
} SfHeapSplit;

/* How a game shows its states as heaps. All of these are quick. */
struct SfImpartial {
  SfHeapRules (*get_rules) (const SfRules *rules);
  /* The first heap of at least `least` that has a cell from `from` to before `limit`. */
  gboolean (*find_heap) (const SfState *state, gsize from, gsize limit, guint64 least,
                         SfHeapPlace *out);
  /* `move` is legal. */
  SfHeapSplit (*split) (const SfState *state, SfMove move);
  /* The move that takes `take` from `heap`, and leaves `left` before that. */
  SfMove (*make_move) (const SfProblem *problem, SfHeap heap, guint64 left, guint64 take);
  /* The cells of `heap` that can stand for a heap of `size`, which is no larger; none if none can.
   */
  SfSpan (*get_span) (SfHeap heap, guint64 size);

  guint main_line_moves;     /* how many of them the board can show at once */
  gboolean opens_on_nim_sum; /* which then stands in place of the table until that is chosen */
};
