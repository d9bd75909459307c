/* How many calls a solver would make. That depends on the number of stones, not on their values. */

#include "base/sf-buffer.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

#include <math.h>

#define SCALE 1e-200
#define SCALE_DIGITS 200
/* From this M on, the moves that a growing take forbids are too few to show in a double. */
#define BOUNDLESS_M 40

/* A ring of running sums: the calls for all sizes below each of the latest sizes. */
typedef struct {
  double *sums;
  gsize mask;
} Sums;

static double
sum_calls (const Sums *self, guint32 from_size, guint32 to_size)
{
  return self->sums[(to_size + 1) & self->mask] - self->sums[from_size & self->mask];
}

static double
count_calls_below (const Sums *self, const SfStones *stones, guint32 size)
{
  double calls = 0;

  for (guint r = 0; r < stones->n_ranges && stones->ranges[r].low <= size; r++) {
    guint32 least = size - MIN (stones->ranges[r].high, size);
    guint32 most = size - stones->ranges[r].low;

    calls += sum_calls (self, least, most);
    /* Taking everything is no move at the back. */
    if (stones->ends)
      calls += sum_calls (self, MAX (least, 1), most);
  }
  return calls;
}

/* Sums that have already been scaled down to nothing end the loop early. */
static void
scale_down (Sums *self, gsize latest)
{
  for (gsize age = 0; age <= self->mask && self->sums[(latest - age) & self->mask] > 0; age++)
    self->sums[(latest - age) & self->mask] *= SCALE;
}

/* Taking any number makes 2^size calls. This works out the share of those that remains under each
 * M, which neither overflows nor vanishes. */
static gboolean
predict_growing (const SfStones *stones, SfBudget *budget, double *log10_calls)
{
  g_autofree double *shares = NULL;
  double share = 1;

  if (stones->length > SF_STONES_MAX_LENGTH_GROWING)
    return FALSE;

  shares = g_new (double, (gsize) (stones->length + 1) * BOUNDLESS_M);
  for (gsize size = 0; size <= stones->length; size++) {
    for (guint32 m = BOUNDLESS_M - 1; m >= stones->first_m; m--) {
      double weight = 1;

      share = ldexp (1, -(int) size);
      for (guint32 k = 1; k <= MIN (2 * m, size); k++) {
        weight /= 2;
        share += weight * (k < BOUNDLESS_M ? shares[(size - k) * BOUNDLESS_M + MAX (m, k)] : 1);
      }
      shares[size * BOUNDLESS_M + m] = share;
    }
    if (!sf_budget_work (budget, (gsize) BOUNDLESS_M * BOUNDLESS_M, NULL))
      return FALSE;
  }
  *log10_calls = stones->length * log10 (2) + log10 (share);
  return TRUE;
}

static gboolean
predict_fixed (SfStones stones, SfBudget *budget, double *log10_calls)
{
  gsize n_sums =
      (gsize) 1 << g_bit_storage (MIN (sf_stones_largest_take (&stones), stones.length) + 1);
  SfBuffer buffer = { 0 };
  gboolean allocated = sf_buffer_allocate (&buffer, n_sums * sizeof (double), budget, NULL);
  double *sums = buffer.data;
  Sums recent = { sums, n_sums - 1 };
  double digits = 0;
  double one = 1;
  double calls = 1;
  guint32 size;

  if (!allocated)
    return FALSE;

  for (size = 0; size <= stones.length && sf_budget_work (budget, stones.n_ranges, NULL); size++) {
    if (calls * SCALE > 1) {
      scale_down (&recent, size);
      one *= SCALE;
      digits += SCALE_DIGITS;
    }
    calls = one + count_calls_below (&recent, &stones, size);
    sums[(size + 1) & recent.mask] = sums[size & recent.mask] + calls;
  }
  sf_buffer_clear (&buffer, budget);
  *log10_calls = digits + log10 (calls);
  return size > stones.length;
}

gboolean
sf_stones_predict_recursion (const SfProblem *problem, SfBudget *budget, double *log10_calls)
{
  SfStones stones = sf_stones_unpack (problem);

  return stones.growing ? predict_growing (&stones, budget, log10_calls)
                        : predict_fixed (stones, budget, log10_calls);
}

/* The moves of all states with `size` stones left. */
static double
count_moves_of_size (const SfStones *stones, guint32 size)
{
  guint64 moves = 0;
  guint32 largest_m;

  if (!stones->growing)
    return (stones->ends ? stones->length - size + 1 : 1) *
           (double) sf_stones_count_moves (stones, size);

  largest_m = sf_stones_get_largest_m (stones, stones->length - size);
  for (guint32 m = stones->first_m; m <= largest_m; m++)
    moves += MIN (2 * m, size);
  return (double) moves;
}

/* Where a single stone may be taken every interval is reached, and tries each of its moves once. */
gboolean
sf_stones_predict_memo (const SfProblem *problem, SfBudget *budget, double *log10_calls)
{
  SfStones stones = sf_stones_unpack (problem);
  double calls = 1;

  if (sf_stones_smallest_take (&stones) > 1 ||
      (stones.growing && stones.length > SF_STONES_MAX_LENGTH_GROWING))
    return FALSE;

  for (guint32 size = 1; size <= stones.length; size++) {
    calls += count_moves_of_size (&stones, size);
    if (!sf_budget_work (budget, stones.n_ranges, NULL))
      return FALSE;
  }
  *log10_calls = log10 (calls);
  return TRUE;
}
