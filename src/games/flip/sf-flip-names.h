#pragma once

#include "game/sf-replay.h"

/* The widths to which the name of a position is abridged, in characters. */
#define SF_FLIP_BRIEF_NAME 16
#define SF_FLIP_FULL_NAME 40
/* Nor is a set of values written longer than this. */
#define SF_FLIP_SET_WIDTH 26

/* Returned by value, like SfNumberText. */
typedef struct {
  char text[56];
} SfFlipText;

/* Grundy values. Start with it zeroed. */
typedef struct {
  guint8 has[2048];
  gboolean has_more; /* others, which are too large or not known */
} SfFlipSet;

/* "++--++", from up to 64 `cells` that begin at `start`. */
SfFlipText sf_flip_name_string (guint64 cells, gsize start, gsize length, gsize width);
/* "{6, 4}", from the key of a run list or its beginning. */
SfFlipText sf_flip_name_runs (const guint64 *key, gsize n_words, gsize width);
/* The position of a call, in the trace of any of the searches. */
SfFlipText sf_flip_name_call (const SfTrace *trace, guint32 call, gsize width);
/* "g(6)" or "g(ring)" */
SfFlipText sf_flip_name_value (SfKey key);
/* "wins" or "loses" */
const char *sf_flip_name_outcome (gboolean wins);
/* "true" or "false" */
const char *sf_flip_name_truth (gboolean wins);

void sf_flip_set_add (SfFlipSet *self, guint value);
/* "{0, 1, 2}", and where that is too long "{0–7, 9, …}". */
SfFlipText sf_flip_name_set (const SfFlipSet *set);
