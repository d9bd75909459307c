#pragma once

/* Totals over all the runs of a string in which nothing is flipped yet. They take a word at a time
 * and store nothing for a run. */

#include "engine/impartial/sf-grundy-values.h"
#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-string.h"

/* The legal moves in one run, and in all. */
guint64 sf_flip_count_moves (const SfHeapRules *rules, SfHeap run);
guint64 sf_flip_tally_moves (const SfFlipString *string, const SfHeapRules *rules);
/* A run that no other is longer than; empty if there is no plus. */
SfHeap sf_flip_tally_longest (const SfFlipString *string);
/* The xor of the runs' Grundy values. The string is not a whole ring. */
gboolean sf_flip_tally_xor (const SfFlipString *string, const SfGrundyValues *values,
                            SfBudget *budget, guint64 *total, GError **error);

/* The xor of `values[length]` over the runs that touch neither end of their word. */
typedef guint (*SfFlipXorFunc) (const guint64 *words, gsize n_words,
                                const guint8 values[SF_WORD_BITS]);

guint sf_flip_xor_inner_runs (const guint64 *words, gsize n_words,
                              const guint8 values[SF_WORD_BITS]);
/* That function, or a faster one where the processor allows it. */
SfFlipXorFunc sf_flip_choose_xor_func (void);
