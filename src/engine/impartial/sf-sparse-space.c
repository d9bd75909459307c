#include "engine/impartial/sf-sparse-space.h"

/* Splits are searched for one value this many at a time, which the compiler turns into vectors. */
#define BLOCK 64
/* Without a sparse space, most small values turn up among a few of the splits, so this many are
 * marked one by one before any search. */
#define DENSE_SAMPLE 1024
/* Marking a split costs several times as much as searching it. Each search also extends the sample
 * by one split for this many that it has passed, as it would be paid again for the next value. */
#define SEARCHES_PER_MARK 2
#define SEARCHES_PER_STEP 4

/* The mask is chosen anew whenever the number of values has doubled, from this many on. It is used
 * if at most one heap in this many is rare. */
#define FEWEST_FOR_MASK 256
#define HEAPS_PER_RARE 5

typedef struct {
  guint32 size;
  guint32 value;
} RareHeap;

/* The splits for one number taken: the i-th leaves left[i] and right[i]. */
typedef struct {
  const guint16 *left;
  const guint16 *right;
  gsize count;
} Splits;

struct SfSparseSpace {
  const SfHeapRules *rules;
  const guint16 *values;
  guint16 *mirrored; /* g(n) is at last − n, so that both parts of a split are read forwards */
  gsize last;

  guint mask;    /* 0 while none is of use: then every value is rare */
  GArray *rares; /* RareHeap, ascending, from a size of 1 up */
};

SfSparseSpace *
sf_sparse_space_new (const SfHeapRules *rules, const guint16 *values, gsize last)
{
  SfSparseSpace *self = g_new (SfSparseSpace, 1);

  *self = (SfSparseSpace){ rules, values, g_new (guint16, last + 1),
                           last,  0,      g_array_new (FALSE, FALSE, sizeof (RareHeap)) };
  return self;
}

void
sf_sparse_space_free (SfSparseSpace *self)
{
  g_array_unref (self->rares);
  g_free (self->mirrored);
  g_free (self);
}

static inline gboolean
is_common (const SfSparseSpace *self, guint value)
{
  return __builtin_parity (value & self->mask);
}

/* The Walsh–Hadamard transform of how often each value occurs gives, for every mask at once, by how
 * many the rare heaps outnumber the common ones. */
static guint
choose_mask (const guint16 *values, gsize count, gsize ceiling)
{
  g_autofree gint32 *excess = g_new0 (gint32, ceiling);
  guint best = 0;

  for (gsize n = 0; n < count; n++)
    excess[values[n]]++;
  for (gsize bit = 1; bit < ceiling; bit *= 2) {
    for (gsize mask = bit; mask < ceiling; mask = (mask + 1) | bit) {
      gint32 without = excess[mask ^ bit];

      excess[mask ^ bit] = without + excess[mask];
      excess[mask] = without - excess[mask];
    }
  }
  for (guint mask = 1; mask < ceiling; mask++)
    best = excess[mask] < excess[best] ? mask : best;
  return (count + (gsize) excess[best]) / 2 * HEAPS_PER_RARE <= count ? best : 0;
}

void
sf_sparse_space_add (SfSparseSpace *self, gsize n, gsize ceiling)
{
  gsize first = n;

  self->mirrored[self->last - n] = self->values[n];
  if (n >= FEWEST_FOR_MASK && (n & (n - 1)) == 0) {
    self->mask = choose_mask (self->values, n + 1, ceiling);
    g_array_set_size (self->rares, 0);
    first = 1;
  }
  for (gsize size = first; self->mask != 0 && size <= n; size++) {
    if (!is_common (self, self->values[size]))
      g_array_append_vals (self->rares, &(RareHeap){ (guint32) size, self->values[size] }, 1);
  }
}

/* Marks the splits of `rest` that have a rare part. */
static void
mark_rare_splits (const SfSparseSpace *self, gsize rest, guint8 *seen)
{
  const RareHeap *rares = (const RareHeap *) self->rares->data;
  const guint16 *other = self->mirrored + self->last - rest;
  gsize count = self->rares->len;

  while (count > 0 && rares[count - 1].size >= rest)
    count--;
#pragma GCC unroll 4
  for (gsize i = 0; i < count; i++)
    seen[rares[i].value ^ other[rares[i].size]] = TRUE;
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

/* The start of the first block that holds `value`, or the count. */
static gsize
find_block (Splits splits, guint16 value)
{
  gsize start = 0;

  for (; start + BLOCK <= splits.count; start += BLOCK) {
    guint16 found = 0;

#pragma GCC unroll 8
    for (gsize i = 0; i < BLOCK; i++)
      found |= (splits.left[start + i] ^ splits.right[start + i]) == value ? G_MAXUINT16 : 0;
    if (found)
      return start;
  }
  for (gsize i = start; i < splits.count; i++) {
    if ((splits.left[i] ^ splits.right[i]) == value)
      return start;
  }
  return splits.count;
}

guint
sf_sparse_space_find_mex (SfSparseSpace *self, gsize n, guint8 *seen, guint64 *work)
{
  const SfHeapRules *rules = self->rules;
  Splits unmarked[SF_MAX_LISTED_TAKES];
  guint n_takes = 0;
  guint8 seen_zero = seen[0];

  for (guint i = 0; i < rules->n_takes && rules->takes[i] + 2 <= n; i++) {
    gsize rest = n - rules->takes[i];

    if (rules->digits[i] & SF_LEAVES_TWO) {
      mark_rare_splits (self, rest, seen);
      *work += self->rares->len;
      unmarked[n_takes++] = (Splits){ self->values + 1, self->mirrored + self->last - rest + 1,
                                      (rest - rules->unequal) / 2 };
    }
  }
  /* That may have included the split into equal parts, whose value is 0. */
  if (rules->unequal)
    seen[0] = seen_zero;
  for (guint i = 0; i < n_takes && self->mask == 0; i++) {
    *work += MIN (unmarked[i].count, DENSE_SAMPLE);
    unmarked[i] = mark (seen, unmarked[i], MIN (unmarked[i].count, DENSE_SAMPLE));
  }

  for (guint mex = 0;; mex++) {
    for (guint i = 0; i < n_takes && !seen[mex] && !is_common (self, mex) && mex <= G_MAXUINT16;
         i++) {
      gsize start = find_block (unmarked[i], (guint16) mex);

      *work += (start + BLOCK) / SEARCHES_PER_STEP;
      if (start < unmarked[i].count) {
        seen[mex] = TRUE;
        unmarked[i] = mark (seen, unmarked[i], start / SEARCHES_PER_MARK / BLOCK * BLOCK);
      }
    }
    if (!seen[mex])
      return mex;
  }
}
