#pragma once

#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-board.h"
#include "games/flip/sf-flip-values.h"

/* Totals over all the runs of a board on which no move has been made. They take a word at a time
 * and store nothing for a run. */

/* The legal moves in one run. */
gsize sf_flip_count_moves (const SfFlipRules *rules, gsize length, gboolean closed);
gsize sf_flip_census_count_moves (const SfFlipBoard *board);

/* A run that no other is longer than; empty if there is no plus. */
SfFlipRun sf_flip_census_find_longest (const SfFlipBoard *board);

/* The xor of the runs' Grundy values. The board is not a whole ring. */
gboolean sf_flip_census_xor (const SfFlipBoard *board, const SfFlipValues *values, SfBudget *budget,
                             guint *total, GError **error);

/* The xor of `values[length]` over the runs that touch neither end of their word. */
typedef guint (*SfFlipXorFunc) (const guint64 *words, gsize n_words,
                                const guint8 values[SF_WORD_BITS]);
guint sf_flip_xor_inner_runs (const guint64 *words, gsize n_words,
                              const guint8 values[SF_WORD_BITS]);
/* That function, or a faster one where the processor allows it. */
SfFlipXorFunc sf_flip_choose_xor_func (void);
