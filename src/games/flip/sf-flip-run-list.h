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
  guint32 width_index;
} SfFlipCut;

typedef enum {
  SF_FLIP_RUN_MATTERS,
  SF_FLIP_RUN_IDLE,   /* never changes who wins */
  SF_FLIP_RUN_SINGLE, /* is as good as a single move, so two of them are idle together */
} SfFlipRunKind;

#define SF_FLIP_SIEVE_SIZE 2048

/* Tells the runs that a search may leave out. */
typedef struct {
  guint8 kinds[SF_FLIP_SIEVE_SIZE];
} SfFlipSieve;

/* Whether more is left out than the runs without a move. */
gboolean sf_flip_sieve_reduces (const SfFlipRules *rules, gsize length);
SfFlipSieve *sf_flip_sieve_new (const SfFlipRules *rules, gsize length);

static inline SfFlipRunKind
sf_flip_sieve_get_kind (const SfFlipSieve *self, SfFlipRun run)
{
  return run.length < SF_FLIP_SIEVE_SIZE && !run.closed ? self->kinds[run.length]
                                                        : SF_FLIP_RUN_MATTERS;
}

void sf_flip_run_list_sort (SfFlipRunList self);
/* Drops what the sieve lets through, in place. */
SfFlipRunList sf_flip_run_list_sift (SfFlipRunList self, const SfFlipSieve *sieve);
/* What the cut leaves, sifted. `runs` has room for one more than `self` holds. */
SfFlipRunList sf_flip_run_list_cut (SfFlipRunList self, SfFlipCut cut, const SfFlipSieve *sieve,
                                    SfFlipRun *runs);
/* Steps to the next cut; start with it zeroed. */
gboolean sf_flip_run_list_next_cut (SfFlipRunList self, const SfFlipRules *rules, SfFlipCut *cut);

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
