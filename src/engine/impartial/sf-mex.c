#include "engine/impartial/sf-mex.h"

/* Most small values turn up among a few of the splits. So only a sample of them is marked one by
 * one. For each value that is still missing, the others are searched a vector at a time; and as
 * that is paid again for the next value, each search also extends the sample. */

#define BLOCK 64
#define SAMPLE 1024
/* Marking a split costs several times as much as searching it, so the sample grows by only one
 * split for this many that a search has passed. */
#define SEARCHES_PER_MARK 2

struct SfMex {
  SfHeapRules rules;
  const guint16 *values;
  guint16 *mirrored; /* g(n) is at last − n, so that both parts of a split are read forwards */
  gsize last;
  guint8 *seen;
  gsize ceiling; /* a power of two above all values, and so above the xor of any two */
};

/* The splits for one number taken: the i-th leaves left[i] and right[i]. */
typedef struct {
  const guint16 *left;
  const guint16 *right;
  gsize count;
} Splits;

SfMex *
sf_mex_new (const SfHeapRules *rules, const guint16 *values, gsize n_known, gsize last)
{
  SfMex *self = g_new (SfMex, 1);

  *self = (SfMex){
    .rules = *rules,
    .values = values,
    .mirrored = g_new (guint16, last + 1),
    .last = last,
    .seen = g_new (guint8, 2 * last + 2),
    .ceiling = 1,
  };
  for (gsize n = 0; n < n_known; n++)
    sf_mex_add (self, n, values[n]);
  return self;
}

void
sf_mex_free (SfMex *self)
{
  g_free (self->mirrored);
  g_free (self->seen);
  g_free (self);
}

void
sf_mex_add (SfMex *self, gsize n, guint value)
{
  self->mirrored[self->last - n] = (guint16) value;
  while (self->ceiling <= value)
    self->ceiling *= 2;
}

/* Marks the values of the first `count` splits, and returns the others. */
static Splits
mark (guint8 *seen, Splits splits, gsize count)
{
#pragma GCC unroll 4
  for (gsize i = 0; i < count; i++)
    seen[splits.left[i] ^ splits.right[i]] = TRUE;
  return (Splits){ splits.left + count, splits.right + count, splits.count - count };
}

/* The start of the first block that holds `value`, or the count. It is a multiple of BLOCK. */
static gsize
find_block (Splits splits, guint16 value)
{
  for (gsize start = 0; start < splits.count; start += BLOCK) {
    guint16 found = 0;

#pragma GCC unroll 8
    for (gsize i = 0; i < BLOCK; i++)
      found |= (splits.left[start + i] ^ splits.right[start + i]) == value ? G_MAXUINT16 : 0;
    if (found)
      return start;
  }
  return splits.count;
}

guint
sf_mex_find (SfMex *self, gsize n)
{
  Splits unmarked[SF_MAX_TAKES];
  guint n_takes = 0;
  guint mex;

  memset (self->seen, 0, self->ceiling);
  for (; n_takes < self->rules.n_takes && self->rules.takes[n_takes] <= n; n_takes++) {
    gsize rest = n - self->rules.takes[n_takes];
    Splits all = { self->values, self->mirrored + self->last - rest, rest / 2 + 1 };
    unmarked[n_takes] = mark (self->seen, all, MIN (all.count, SAMPLE + all.count % BLOCK));
  }

  for (mex = 0; mex < self->ceiling; mex++) {
    for (guint i = 0; i < n_takes && !self->seen[mex]; i++) {
      gsize start = find_block (unmarked[i], (guint16) mex);

      if (start < unmarked[i].count) {
        self->seen[mex] = TRUE;
        unmarked[i] = mark (self->seen, unmarked[i], start / SEARCHES_PER_MARK / BLOCK * BLOCK);
      }
    }
    if (!self->seen[mex])
      break;
  }
  return mex;
}
