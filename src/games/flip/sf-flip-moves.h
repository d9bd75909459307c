#pragma once

#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-board.h"

/* Goes through the legal moves in move order. Start with nothing but `board` set. */
typedef struct {
  const SfFlipBoard *board;
  SfFlipStretch stretch;
  gsize at;
  guint next_width;
} SfFlipMoveIter;

/* Returned by value, like SfNumberText. */
typedef struct {
  char text[24];
} SfFlipMoveName;

gboolean sf_flip_move_iter_next (SfFlipMoveIter *self, SfMove *move);
/* "0–1", in a string of `length` symbols. */
SfFlipMoveName sf_flip_move_get_name (SfMove move, gsize length);

/* The xor of these over a line depends on nothing but the cells that it has flipped, because the
 * marks of two moves cancel where they touch. */
static inline guint64
sf_flip_move_get_mark (SfMove move, gsize length)
{
  gsize end = move.at + move.width;

  if (end <= length)
    return sf_bits_mix (move.at) ^ sf_bits_mix (end);
  return sf_bits_mix (move.at) ^ sf_bits_mix (length) ^ sf_bits_mix (0) ^
         sf_bits_mix (end - length);
}

void sf_flip_get_state (const SfProblem *problem, const SfVariation *variation, SfState *out);
GArray *sf_flip_list_moves (const SfProblem *problem, const SfVariation *variation, gsize skip,
                            gsize max);
GArray *sf_flip_list_moves_at (const SfProblem *problem, const SfVariation *variation, gsize cell);
gboolean sf_flip_is_legal (const SfProblem *problem, const SfVariation *variation, SfMove move);
char *sf_flip_name_move (const SfProblem *problem, const SfVariation *variation, SfMove move,
                         SfWords words);
GVariant *sf_flip_export_move (SfMove move);
