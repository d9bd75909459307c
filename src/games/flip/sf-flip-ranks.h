#pragma once

#include "game/sf-types.h"

/* Numbers the strings that play can reach from 0 up, with no gaps and no two alike. A memo can then
 * be a plain array, in which strings that are searched together also lie together. */
typedef struct {
  guint32 count;

  /*< private >*/
  guint64 start;
  guint32 shares[sizeof (guint64)][256];
} SfFlipRanks;

/* NULL unless there is one width, no ring, and a short string with at most `max_count` of them. */
SfFlipRanks *sf_flip_ranks_new (const SfProblem *problem, gsize max_count);

static inline guint32
sf_flip_ranks_get (const SfFlipRanks *self, guint64 string)
{
  guint64 flipped = string ^ self->start;
  guint32 rank = self->shares[0][flipped & 0xff] + self->shares[1][flipped >> 8 & 0xff] +
                 self->shares[2][flipped >> 16 & 0xff] + self->shares[3][flipped >> 24 & 0xff];

  for (guint byte = 4; G_UNLIKELY (flipped >> 32); byte++, flipped >>= 8)
    rank += self->shares[byte][flipped >> 32 & 0xff];
  return rank;
}
