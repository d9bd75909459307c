#include "engine/impartial/sf-mex.h"

#include "engine/impartial/sf-sparse-space.h"

#define N_VALUES (G_MAXUINT16 + 2)

struct SfMex {
  SfHeapRules rules;
  const guint16 *values;
  gsize ceiling; /* a power of two above all values, and so above the xor of any two */
  guint8 *seen;

  SfSparseSpace *splits; /* if a move can split a heap */

  /* With ranges of takes, each is a window that slides over the values. */
  guint32 *counts; /* how often each value is in the windows of the next heap */
  guint lowest;    /* no value below this is missing from them */
};

SfMex *
sf_mex_new (const SfHeapRules *rules, const guint16 *values, gsize n_known, gsize last)
{
  SfMex *self = g_new (SfMex, 1);

  *self = (SfMex){
    .rules = *rules,
    .values = values,
    .ceiling = 1,
    .seen = g_new (guint8, N_VALUES),
    .counts = rules->ranges ? g_new0 (guint32, MIN (last + 2, N_VALUES)) : NULL,
  };
  if (sf_heap_rules_split (rules))
    self->splits = sf_sparse_space_new (&self->rules, values, last);
  for (gsize n = 0; n < n_known; n++)
    sf_mex_add (self, n, values[n]);
  return self;
}

void
sf_mex_free (SfMex *self)
{
  g_clear_pointer (&self->splits, sf_sparse_space_free);
  g_free (self->counts);
  g_free (self->seen);
  g_free (self);
}

static void
slide_windows (SfMex *self, gsize n)
{
  for (guint i = 0; i < self->rules.n_ranges && self->rules.ranges[i].low <= n; i++) {
    SfRange range = self->rules.ranges[i];

    self->counts[self->values[n - range.low]]++;
    if (n > range.high && --self->counts[self->values[n - range.high - 1]] == 0)
      self->lowest = MIN (self->lowest, self->values[n - range.high - 1]);
  }
}

void
sf_mex_add (SfMex *self, gsize n, guint value)
{
  while (self->ceiling <= value)
    self->ceiling *= 2;
  if (self->splits)
    sf_sparse_space_add (self->splits, n, self->ceiling);
  if (self->counts)
    slide_windows (self, n + 1);
}

/* Marks the values of the moves that do not split. Returns how many takes it tried. */
static gsize
mark_remainders (const SfMex *self, gsize n)
{
  const SfHeapRules *rules = &self->rules;
  const guint16 *values = self->values;
  guint8 *seen = self->seen;
  gsize i = 0;

  for (; rules->squares && (i + 1) * (i + 1) <= n; i++)
    seen[values[n - (i + 1) * (i + 1)]] = TRUE;
  for (; i < rules->n_takes && rules->takes[i] <= n; i++) {
    if (rules->digits[i] & (rules->takes[i] == n ? SF_LEAVES_NOTHING : SF_LEAVES_ONE))
      seen[values[n - rules->takes[i]]] = TRUE;
  }
  return i;
}

guint
sf_mex_find (SfMex *self, gsize n, guint64 *work)
{
  if (self->counts) {
    guint before = self->lowest;

    while (self->counts[self->lowest] > 0)
      self->lowest++;
    *work += self->rules.n_ranges + self->lowest - before;
    return self->lowest;
  }

  memset (self->seen, 0, self->ceiling + 1);
  *work += mark_remainders (self, n);
  if (self->splits)
    return sf_sparse_space_find_mex (self->splits, n, self->seen, work);
  return (guint) strlen ((const char *) self->seen);
}
