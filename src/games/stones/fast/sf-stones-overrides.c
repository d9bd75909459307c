/* The tuned paths of the stone game: a table filled by sliding-window maxima, in a time that does
 * not grow with the number of moves, and an index to find its best moves. */

#include "engine/sf-dp.h"
#include "engine/sf-overrides.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

/* Taking from the front, from i up to j, is worth (totals[j] − dp[j]) − totals[i]. The bracket, the
 * potential of j, does not depend on i. So the best move within a range of counts is the maximum of
 * a window that slides over the potentials. The same holds at the back, with totals that run from
 * there. Where a move scores the stones that it leaves, its whole worth is the potential. */

/* Added to every potential, so that zeroed memory stands for "no move". Its two parts cover
 * different stones, so it is never greater than SF_STONES_MAX_MAGNITUDE. */
#define BIAS (G_GINT64_CONSTANT (1) << 62)
#define CELLS_PER_POLL 16384
#define CELLS_PER_BLOCK 2048
#define SHORT_REACH 3

G_STATIC_ASSERT (BIAS > SF_STONES_MAX_MAGNITUDE);

typedef enum {
  SWEEP_DONE,
  SWEEP_TOO_NARROW,
  SWEEP_FAILED,
} Outcome;

typedef struct {
  SfStones stones;
  SfDp values;
} Table;

/* The two parts of the gain of a move from the front: that of where it ends, which is part of the
 * potential, and that of where it starts, which is subtracted. */
static inline gint64
get_credit (const SfStones *stones, gsize j)
{
  return stones->scores_rest ? stones->totals[stones->length] - stones->totals[j]
                             : stones->totals[j];
}

static inline gint64
get_debit (const SfStones *stones, gsize i)
{
  return stones->scores_rest ? 0 : stones->totals[i];
}

/* The maximum of the last `width` values, without a branch that depends on them. Values come in
 * blocks of `width`, and the window covers the start of this block and the rest of the last. */
typedef struct {
  gint64 *slots; /* before `at`, this block; after it, the maximum of each rest of the last */
  guint32 width; /* 0 if nothing ever leaves the window */
  guint32 at;
  gint64 peak; /* of this block */
} Window;

static inline gint64
slide (Window *self, gint64 value)
{
  gint64 peak = self->peak = MAX (self->peak, value);

  if (self->width == 0)
    return peak;

  self->slots[self->at++] = value;
  if (self->at < self->width)
    return MAX (peak, self->slots[self->at]);

  for (guint32 i = self->width - 1; i > 0; i--) {
    value = MAX (value, self->slots[i]);
    self->slots[i] = value;
  }
  self->at = 0;
  self->peak = 0;
  return peak;
}

/* One window for each range that fits, in each of several lanes. */
typedef struct {
  SfBudget *budget;
  SfBuffer memory;
  guint per_lane;
  Window *all;
} Windows;

static guint32
get_width (SfRange range, guint32 length)
{
  return range.high < length ? range.high - range.low + 1 : 0;
}

static gboolean
open_windows (Windows *self, const SfStones *stones, gsize n_lanes, SfBudget *budget,
              GError **error)
{
  gsize n_slots = 0;
  guint per_lane = 0;
  gsize n_bytes;
  gint64 *slots;

  for (; per_lane < stones->n_ranges && stones->ranges[per_lane].low <= stones->length; per_lane++)
    n_slots += get_width (stones->ranges[per_lane], stones->length);

  n_bytes = n_lanes * (per_lane * sizeof (Window) + n_slots * sizeof (gint64));
  *self = (Windows){ budget, .per_lane = per_lane };
  if (!sf_buffer_allocate (&self->memory, n_bytes, budget, error))
    return FALSE;
  self->all = self->memory.data;

  slots = (gint64 *) (self->all + n_lanes * per_lane);
  for (gsize i = 0; i < n_lanes * per_lane; i++) {
    self->all[i] = (Window){ slots, get_width (stones->ranges[i % per_lane], stones->length) };
    slots += self->all[i].width;
    if (!sf_budget_work (budget, 1, error))
      return FALSE;
  }
  return TRUE;
}

static void
close_windows (Windows *self)
{
  sf_buffer_clear (&self->memory, self->budget);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Windows, close_windows)

/* Each of these fills the cells from `end` − 1 down to `first`, and says whether they all fit. They
 * take the table by value, so that writing a cell cannot seem to change it. */

/* Taking 1 to at most 3, the window fits in registers. Each cell waits for the one before, so all
 * that does not need the newest potential is worked out beside it. */
static gboolean
fill_short_reach (Table dp, gsize first, gsize end)
{
  const gint64 *totals = dp.stones.totals;
  guint32 reach = sf_stones_largest_take (&dp.stones);
  gint64 keep_second = reach >= 2 ? -1 : 0;
  gint64 keep_third = reach >= 3 ? -1 : 0;
  gint64 near[SHORT_REACH] = { 0 };
  gboolean fit = TRUE;

  for (gsize k = 0; k < reach && end + k < dp.values.n_cells; k++)
    near[k] = BIAS + totals[end + k] - sf_dp_read (&dp.values, end + k);

  for (gint64 one = near[0], two = near[1], older = MAX (two, near[2]); end > first; end--) {
    gint64 total = totals[end - 1];
    gint64 best = MAX (one, older);

    fit &= sf_dp_write (&dp.values, end - 1, best - (BIAS + total));
    older = MAX (one & keep_second, two & keep_third);
    two = one;
    one = (gint64) (2 * (guint64) (BIAS + total) - (guint64) best);
  }
  return fit;
}

/* Taking from 1 up, each potential enters the window as soon as it is known. */
static gboolean
fill_long_reach (Table dp, Window *shared, gsize first, gsize end)
{
  const gint64 *totals = dp.stones.totals;
  gint64 potential = BIAS + totals[end] - sf_dp_read (&dp.values, end);
  Window window = *shared;
  gboolean fit = TRUE;

  for (gsize i = end; i-- > first;) {
    gint64 lead = slide (&window, potential) - (BIAS + totals[i]);

    fit &= sf_dp_write (&dp.values, i, lead);
    potential = BIAS + totals[i] - lead;
  }
  *shared = window;
  return fit;
}

static gboolean
fill_any_ranges (Table dp, const Windows *windows, gsize first, gsize end)
{
  gboolean fit = TRUE;

  for (gsize i = end; i-- > first;) {
    gint64 best = 0;

    for (guint r = 0; r < windows->per_lane && i + dp.stones.ranges[r].low < dp.values.n_cells;
         r++) {
      gsize j = i + dp.stones.ranges[r].low;
      gint64 peak =
          slide (&windows->all[r], BIAS + get_credit (&dp.stones, j) - sf_dp_read (&dp.values, j));

      best = MAX (best, peak);
    }
    if (best > 0)
      fit &= sf_dp_write (&dp.values, i, best - (BIAS + get_debit (&dp.stones, i)));
  }
  return fit;
}

static Outcome
sweep_from_front (const Table *dp, SfBudget *budget, GError **error)
{
  const SfStones *stones = &dp->stones;
  gboolean from_one = stones->n_ranges == 1 && sf_stones_smallest_take (stones) == 1;
  gsize batch = CELLS_PER_POLL / stones->n_ranges + 1;
  g_auto (Windows) windows = { 0 };

  if (!open_windows (&windows, stones, 1, budget, error))
    return SWEEP_FAILED;

  for (gsize end = stones->length; end > 0; end -= MIN (end, batch)) {
    gsize first = end - MIN (end, batch);
    gboolean fit;

    if (!from_one || stones->scores_rest)
      fit = fill_any_ranges (*dp, &windows, first, end);
    else if (sf_stones_largest_take (stones) > SHORT_REACH)
      fit = fill_long_reach (*dp, windows.all, first, end);
    else
      fit = fill_short_reach (*dp, first, end);
    if (!fit)
      return SWEEP_TOO_NARROW;

    sf_budget_set_fraction (budget, 1 - (double) first / stones->length);
    if (!sf_budget_poll (budget, error))
      return SWEEP_FAILED;
  }
  return SWEEP_DONE;
}

/* With a growing take, dp[i][M] has two kinds of move. Those of up to M stones stay in the column
 * of M, so each column has a window of that width. One of k > M stones leads to dp[i + k][k]
 * whatever M was, so a row shares one queue of those, with its potentials falling. */
typedef struct {
  guint32 count;
  gint64 potential;
} Candidate;

static inline gint64
get_potential (const Table *dp, guint32 j, guint32 m)
{
  return BIAS + get_credit (&dp->stones, j) -
         sf_dp_read (&dp->values, sf_stones_locate_with_m (&dp->stones, j, m));
}

static gboolean
fill_growing_row (Table dp, guint32 i, Window *columns, Candidate *queue)
{
  guint32 largest_m = sf_stones_get_largest_m (&dp.stones, i);
  guint32 count = dp.stones.first_m + 1;
  guint32 head = 0;
  guint32 tail = 0;
  gboolean fit = TRUE;

  for (guint32 m = dp.stones.first_m; m <= largest_m; m++) {
    gint64 best = slide (&columns[m - dp.stones.first_m], get_potential (&dp, i + 1, m));

    for (; count <= MIN (2 * m, dp.stones.length - i); count++) {
      Candidate next = { count, get_potential (&dp, i + count, count) };

      while (tail > head && queue[tail - 1].potential <= next.potential)
        tail--;
      queue[tail++] = next;
    }
    head += head < tail && queue[head].count <= m;
    if (head < tail)
      best = MAX (best, queue[head].potential);
    fit &= sf_dp_write (&dp.values, sf_stones_locate_with_m (&dp.stones, i, m),
                        best - (BIAS + get_debit (&dp.stones, i)));
  }
  return fit;
}

static gboolean
open_columns (Windows *self, const SfStones *stones, SfBudget *budget, GError **error)
{
  guint32 n_columns = sf_stones_get_largest_m (stones, stones->length) - stones->first_m + 1;
  gsize n_slots = 0;
  gint64 *slots;

  for (guint32 i = 0; i < n_columns; i++)
    n_slots += get_width ((SfRange){ 1, stones->first_m + i }, stones->length);
  *self = (Windows){ budget, .per_lane = 1 };
  if (!sf_buffer_allocate (&self->memory, n_columns * sizeof (Window) + n_slots * sizeof (gint64),
                           budget, error))
    return FALSE;
  self->all = self->memory.data;

  slots = (gint64 *) (self->all + n_columns);
  for (guint32 i = 0; i < n_columns; i++) {
    self->all[i] =
        (Window){ slots, get_width ((SfRange){ 1, stones->first_m + i }, stones->length) };
    slots += self->all[i].width;
  }
  return TRUE;
}

static Outcome
sweep_growing (const Table *dp, SfBudget *budget, GError **error)
{
  guint32 length = dp->stones.length;
  g_autofree Candidate *queue = g_new (Candidate, length);
  g_auto (Windows) columns = { 0 };

  if (!open_columns (&columns, &dp->stones, budget, error))
    return SWEEP_FAILED;

  for (guint32 i = length; i-- > 0;) {
    if (!fill_growing_row (*dp, i, columns.all, queue))
      return SWEEP_TOO_NARROW;
    sf_budget_set_fraction (budget, 1 - (double) i * i / length / length);
    if (!sf_budget_work (budget, i, error))
      return SWEEP_FAILED;
  }
  return SWEEP_DONE;
}

static inline gint64
sum_from (const SfStones *stones, guint32 start)
{
  return sf_stones_sum (stones, (SfInterval){ start, stones->length });
}

/* Moves at the front keep the end of an interval, so each end has a lane of windows. Moves at the
 * back keep its start, and all starts use lane 0 in turn. */
G_ALWAYS_INLINE static inline gint64
weigh_both_ends (const Table *dp, const Windows *windows, SfInterval interval, gsize index,
                 gboolean scores_rest)
{
  const SfStones *stones = &dp->stones;
  Window *fronts = windows->all + (gsize) interval.end * windows->per_lane;
  gint64 front = 0;
  gint64 back = 0;

  for (guint r = 0; r < windows->per_lane && stones->ranges[r].low <= sf_interval_size (interval);
       r++) {
    guint32 count = stones->ranges[r].low;
    SfInterval rest = { interval.start + count, interval.end };
    SfInterval start = { interval.start, interval.end - count };
    gint64 front_credit = scores_rest ? sf_stones_sum (stones, rest) : stones->totals[rest.start];
    gint64 back_credit = scores_rest ? sf_stones_sum (stones, start) : sum_from (stones, start.end);
    gint64 at_front =
        slide (&fronts[r],
               BIAS + front_credit - sf_dp_read (&dp->values, sf_stones_locate (stones, rest)));
    gint64 at_back =
        slide (&windows->all[r], BIAS + back_credit - sf_dp_read (&dp->values, index - count));

    front = MAX (front, at_front);
    back = MAX (back, at_back);
  }
  if (scores_rest)
    return MAX (front, back) - BIAS;
  return MAX (front - BIAS - stones->totals[interval.start],
              back - BIAS - sum_from (stones, interval.end));
}

static void
empty_window (Window *self)
{
  memset (self->slots, 0, self->width * sizeof (gint64));
  *self = (Window){ self->slots, self->width };
}

/* `scores_rest` is a constant in each call, so that the inner loop does not test it. */
G_ALWAYS_INLINE static inline Outcome
sweep_from_ends (Table dp, gboolean scores_rest, SfBudget *budget, GError **error)
{
  guint32 length = dp.stones.length;
  guint32 smallest = sf_stones_smallest_take (&dp.stones);
  g_auto (Windows) windows = { 0 };

  if (!open_windows (&windows, &dp.stones, length + 1, budget, error))
    return SWEEP_FAILED;

  for (guint32 start = length; start-- > 0;) {
    gsize row = sf_stones_locate (&dp.stones, (SfInterval){ start, start });

    for (guint r = 0; r < windows.per_lane; r++)
      empty_window (&windows.all[r]);

    for (guint32 size = smallest; size <= length - start; size++) {
      SfInterval interval = { start, start + size };

      if (!sf_dp_write (&dp.values, row + size,
                        weigh_both_ends (&dp, &windows, interval, row + size, scores_rest)))
        return SWEEP_TOO_NARROW;
      if (!sf_budget_work (budget, windows.per_lane, error))
        return SWEEP_FAILED;
    }
    sf_budget_set_fraction (budget, 1 - (double) row / (double) dp.values.n_cells);
  }
  return SWEEP_DONE;
}

/* Taking a single stone needs no windows: a cell reads the one before it and the one below. */
static gboolean
fill_single_takes (Table dp, guint32 start)
{
  const gint64 *totals = dp.stones.totals + start;
  gsize row = sf_stones_locate (&dp.stones, (SfInterval){ start, start });
  gsize below = sf_stones_locate (&dp.stones, (SfInterval){ start + 1, start + 1 });
  gboolean fit = TRUE;
  gint64 lead = 0;

  for (gsize size = 1; size <= dp.stones.length - start; size++) {
    gint64 front = dp.stones.scores_rest ? totals[size] - totals[1] : totals[1] - totals[0];
    gint64 back =
        dp.stones.scores_rest ? totals[size - 1] - totals[0] : totals[size] - totals[size - 1];

    front -= sf_dp_read (&dp.values, below + size - 1);
    lead = MAX (front, back - lead);
    fit &= sf_dp_write (&dp.values, row + size, lead);
  }
  return fit;
}

static Outcome
sweep_single_takes (const Table *dp, SfBudget *budget, GError **error)
{
  double length = dp->stones.length;

  for (guint32 start = dp->stones.length; start-- > 0;) {
    if (!fill_single_takes (*dp, start))
      return SWEEP_TOO_NARROW;
    sf_budget_set_fraction (budget, (1 - start / length) * (1 - start / length));
    if (!sf_budget_work (budget, dp->stones.length - start, error))
      return SWEEP_FAILED;
  }
  return SWEEP_DONE;
}

static Outcome
sweep (SfSolution *solution, SfDpKind kind, SfBudget *budget, GError **error)
{
  SfDp *values = sf_dp_attach (solution, kind, budget, error);
  Table dp;

  if (!values)
    return SWEEP_FAILED;
  dp = (Table){ sf_stones_unpack (&solution->problem), *values };
  if (dp.stones.growing)
    return sweep_growing (&dp, budget, error);
  if (!dp.stones.ends)
    return sweep_from_front (&dp, budget, error);
  if (sf_stones_largest_take (&dp.stones) == 1)
    return sweep_single_takes (&dp, budget, error);
  return dp.stones.scores_rest ? sweep_from_ends (dp, TRUE, budget, error)
                               : sweep_from_ends (dp, FALSE, budget, error);
}

static guint64
count_moves (const SfState *state)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  return sf_stones_count_moves (&self->row, sf_interval_size (self->left));
}

/* The index holds the highest potential in each block of cells, so that millions of moves from the
 * front can be passed over. */
static gboolean
index_blocks (SfDp *dp, const SfStones *row, SfBudget *budget, GError **error)
{
  gint64 *peaks;

  if (row->ends || row->growing || sf_stones_count_takes (row, row->length) < CELLS_PER_BLOCK)
    return TRUE;

  peaks = dp->index = g_new (gint64, dp->n_cells / CELLS_PER_BLOCK + 1);
  for (gsize first = 0; first < dp->n_cells; first += CELLS_PER_BLOCK) {
    gint64 peak = -SF_INFINITY;

    for (gsize j = first; j < MIN (first + CELLS_PER_BLOCK, dp->n_cells); j++)
      peak = MAX (peak, get_credit (row, j) - sf_dp_read (dp, j));
    peaks[first / CELLS_PER_BLOCK] = peak;
    if (!sf_budget_work (budget, CELLS_PER_BLOCK, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fill_table (SfSolution *solution, SfBudget *budget, GError **error)
{
  SfStones row = sf_stones_unpack (&solution->problem);
  Outcome outcome = sweep (solution, SF_DP_NARROW, budget, error);

  if (outcome == SWEEP_TOO_NARROW)
    outcome = sweep (solution, SF_DP_WIDE, budget, error);
  return outcome == SWEEP_DONE && index_blocks (solution->store, &row, budget, error);
}

static gsize
locate_state (const SfStones *row, SfInterval left, guint32 m)
{
  return row->growing ? sf_stones_locate_with_m (row, left.start, m) : sf_stones_locate (row, left);
}

static gboolean
next_best_move (const SfDp *dp, const SfState *state, SfMoveIter *iter)
{
  const SfStones *row = &SF_STONES_STATE (state)->row;
  SfInterval left = SF_STONES_STATE (state)->left;
  const gint64 *peaks = dp->index;
  guint32 m = SF_STONES_STATE (state)->m;
  gint64 lead = sf_dp_read (dp, locate_state (row, left, m));

  while (sf_stones_next_move (row, left, iter)) {
    gsize j = locate_state (row, sf_interval_after (left, iter->move),
                            MAX (m, (guint32) iter->move.width));

    if (sf_stones_gain (row, left, iter->move) - sf_dp_read (dp, j) == lead)
      return TRUE;
    if (peaks && peaks[j / CELLS_PER_BLOCK] - get_debit (row, left.start) < lead)
      iter->move.width = MIN (iter->move.width + (CELLS_PER_BLOCK - 1 - j % CELLS_PER_BLOCK),
                              row->ranges[iter->cursor[0]].high);
  }
  return FALSE;
}

const SfOverrides sf_stones_overrides = {
  .count_moves = count_moves,
  .fill_table = fill_table,
  .next_best_move = next_best_move,
};
