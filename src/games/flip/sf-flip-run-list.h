#pragma once

#include "games/flip/sf-flip-board.h"

/* The runs of a position that have room for a move, longest first. Their lengths decide the game;
 * their starts only serve to name moves. */
typedef struct {
  SfFlipRun *runs;
  gsize count;
} SfFlipRunList;

/* A flip in one run of a list, after `left` of its pluses. */
typedef struct {
  guint32 run;
  guint32 left;
  guint32 width;
} SfFlipCut;

void sf_flip_run_list_sort (SfFlipRunList self);
/* `runs` has room for one more than `self` holds. */
SfFlipRunList sf_flip_run_list_cut (SfFlipRunList self, SfFlipCut cut, gsize narrowest,
                                    SfFlipRun *runs);

/* A key is the lengths alone, in a byte for each six or seven bits, filled up with zeros. */
static inline gsize
sf_flip_run_list_get_max_key_words (gsize count)
{
  return count * 5 / sizeof (guint64) + 2;
}

/* Returns the words that it used. */
gsize sf_flip_run_list_encode (SfFlipRunList self, guint64 *key);
/* Reads at most `max` runs, and leaves out one that the end of the key cuts short. */
SfFlipRunList sf_flip_run_list_decode (const guint64 *key, gsize n_words, SfFlipRun *runs,
                                       gsize max);
