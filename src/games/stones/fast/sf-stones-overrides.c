/* The tuned paths of the stone game. */

#include "engine/sf-dp.h"
#include "engine/sf-overrides.h"
#include "games/stones/fast/sf-stones-sweep.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

#define CELLS_PER_BLOCK 2048

static guint64
count_moves (const SfState *state)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  return sf_stones_count_moves (&self->row, sf_interval_size (self->left));
}

/* From the front, a move from i to j is worth totals[j] − dp[j] − totals[i]. The index holds the
 * highest totals[j] − dp[j] in each block of cells, so that millions of moves can be passed over.
 */
static gboolean
index_blocks (SfDp *dp, const SfStones *row, SfBudget *budget, GError **error)
{
  gint64 *peaks;

  if (row->ends || sf_stones_count_takes (row, row->length) < CELLS_PER_BLOCK)
    return TRUE;

  peaks = dp->index = g_new (gint64, dp->n_cells / CELLS_PER_BLOCK + 1);
  for (gsize first = 0; first < dp->n_cells; first += CELLS_PER_BLOCK) {
    gint64 peak = -SF_INFINITY;

    for (gsize j = first; j < MIN (first + CELLS_PER_BLOCK, dp->n_cells); j++)
      peak = MAX (peak, row->totals[j] - sf_dp_read (dp, j));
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

  return sf_stones_sweep (solution, budget, error) &&
         index_blocks (solution->store, &row, budget, error);
}

static gboolean
next_best_move (const SfDp *dp, const SfState *state, SfMoveIter *iter)
{
  const SfStones *row = &SF_STONES_STATE (state)->row;
  SfInterval left = SF_STONES_STATE (state)->left;
  const gint64 *peaks = dp->index;
  gint64 lead = sf_dp_read (dp, sf_stones_locate (row, left));

  while (sf_stones_next_move (row, left, iter)) {
    gsize j = sf_stones_locate (row, sf_interval_after (left, iter->move));

    if (sf_stones_gain (row, iter->move) - sf_dp_read (dp, j) == lead)
      return TRUE;
    if (peaks && peaks[j / CELLS_PER_BLOCK] - row->totals[left.start] < lead)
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
