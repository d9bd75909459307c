#include "games/stones/sf-stones-dp.h"

#include "base/sf-error.h"
#include "base/sf-memory.h"
#include "games/stones/sf-stones-solvers.h"

#include <glib/gi18n.h>

#define CELLS_PER_PEAK 2048

gpointer
sf_stones_allocate (gsize bytes, SfBudget *budget, GError **error)
{
  gpointer memory;

  if (!sf_budget_reserve (budget, bytes, error))
    return NULL;

  memory = sf_try_alloc0_large (MAX (bytes, 1));
  if (!memory) {
    sf_budget_release (budget, bytes);
    g_set_error_literal (error, SF_ERROR, SF_ERROR_BUDGET,
                         _ ("The solver stopped because the computer has no more memory for it."));
    return NULL;
  }
  return memory;
}

static void
free_dp (gpointer data)
{
  SfDp *self = data;

  g_free (self->cells);
  g_free (self->stored);
  g_free (self->peaks);
  g_clear_pointer (&self->milestones, g_array_unref);
  g_free (self->extent);
  g_free (self);
}

static gsize
count_bytes (const SfDp *self)
{
  return self->n_cells * (self->wide ? sizeof (gint64) : sizeof (gint32));
}

SfDp *
sf_dp_attach (SfSolution *solution, SfDpKind kind, SfBudget *budget, GError **error)
{
  SfDp *self = g_new0 (SfDp, 1);

  if (solution->data) {
    sf_budget_release (budget, count_bytes (solution->data));
    free_dp (solution->data);
  }
  solution->data = self;
  solution->free_data = free_dp;

  self->stones = sf_stones_unpack (&solution->problem);
  self->n_cells = sf_dp_locate (self, (SfSpan){ self->stones.length, self->stones.length }) + 1;
  self->wide = kind != SF_DP_NARROW;
  self->cells = sf_stones_allocate (count_bytes (self), budget, error);
  if (!self->cells || kind != SF_DP_MEMO)
    return self->cells ? self : NULL;

  self->stored = sf_stones_allocate (self->n_cells / 8 + 1, budget, error);
  return self->stored ? self : NULL;
}

/* From the front, a move from i to j is worth totals[j] − dp[j] − totals[i]. The part that depends
 * on j alone is the promise of j. */
gboolean
sf_dp_index_peaks (SfDp *self, SfBudget *budget, GError **error)
{
  if (self->stones.ends ||
      sf_stones_count_takes (&self->stones, self->stones.length) < CELLS_PER_PEAK)
    return TRUE;

  self->peaks = g_new (gint64, self->n_cells / CELLS_PER_PEAK + 1);
  for (gsize first = 0; first < self->n_cells; first += CELLS_PER_PEAK) {
    gint64 peak = -SF_STONES_INFINITY;

    for (gsize j = first; j < MIN (first + CELLS_PER_PEAK, self->n_cells); j++)
      peak = MAX (peak, self->stones.totals[j] - sf_dp_read (self, j));
    self->peaks[first / CELLS_PER_PEAK] = peak;
    if (!sf_budget_work (budget, CELLS_PER_PEAK, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
sf_dp_next_best (const SfDp *self, SfSpan span, SfTake *take)
{
  const SfStones *stones = &self->stones;
  gint64 lead = sf_dp_get (self, span);

  while (sf_stones_next_take (stones, span, take)) {
    guint32 j = span.start + take->count;

    if (sf_dp_weigh (self, span, sf_span_take (span, *take)) == lead)
      return TRUE;
    if (self->peaks && self->peaks[j / CELLS_PER_PEAK] - stones->totals[span.start] < lead)
      take->count = MIN (take->count + (CELLS_PER_PEAK - 1 - j % CELLS_PER_PEAK),
                         stones->ranges[take->range].high);
  }
  return FALSE;
}

SfMove
sf_dp_first_best (const SfDp *self, SfSpan span)
{
  SfTake take = { 0 };

  return sf_dp_next_best (self, span, &take) ? sf_span_take (span, take) : (SfMove){ 0 };
}

gboolean
sf_dp_conclude (const SfDp *self, SfSolution *solution, SfBudget *budget, GError **error)
{
  const SfStones *stones = &self->stones;
  SfSpan whole = sf_stones_whole (stones);
  /* Where a single stone may be taken none is left over, so the main line need not be walked. */
  SfSpan left = sf_stones_smallest_take (stones) == 1 ? (SfSpan){ 0 } : whole;
  SfTake take = { 0 };

  solution->n_best_moves = 0;
  while (solution->n_best_moves < SF_MAX_BEST_MOVES && sf_dp_next_best (self, whole, &take))
    solution->best_moves[solution->n_best_moves++] = sf_span_take (whole, take);

  while (sf_stones_has_move (stones, left)) {
    SfMove move = sf_dp_first_best (self, left);

    left = sf_span_after (left, move);
    if (!sf_budget_work (budget, move.width, error))
      return FALSE;
  }
  sf_stones_set_result (solution, sf_dp_get (self, whole), left);
  return TRUE;
}

SfDpExtent
sf_dp_get_extent (SfDp *self)
{
  if (g_once_init_enter (&self->extent)) {
    SfDpExtent extent = { .stone = sf_stones_find_largest (&self->stones) };

    for (gsize i = 0; i < self->n_cells; i++)
      extent.lead = MAX (extent.lead, ABS (sf_dp_read (self, i)));
    g_once_init_leave (&self->extent, g_memdup2 (&extent, sizeof extent));
  }
  return *self->extent;
}
