/* Answers about any position, read from the full table. */

#include "games/stones/sf-stones-oracle.h"

#include "games/stones/sf-stones-dp.h"

#define TURNS_PER_MILESTONE 64

gboolean
sf_stones_prepare (SfSolution *solution, SfBudget *budget, GError **error)
{
  SfDp *dp = solution->data;
  SfSpan span = sf_stones_whole (&dp->stones);
  g_autoptr (GArray) milestones = g_array_new (FALSE, FALSE, sizeof (SfSpan));

  for (guint64 turn = 0; sf_stones_has_move (&dp->stones, span); turn++) {
    SfMove move = sf_dp_first_best (dp, span);

    if (turn % TURNS_PER_MILESTONE == 0)
      g_array_append_val (milestones, span);
    span = sf_span_after (span, move);
    if (!sf_budget_work (budget, move.width, error))
      return FALSE;
  }
  g_clear_pointer (&dp->milestones, g_array_unref);
  dp->milestones = g_steal_pointer (&milestones);

  sf_dp_get_extent (dp);
  return TRUE;
}

gboolean
sf_stones_evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                    gint64 *value, GError **error)
{
  const SfDp *dp = solution->data;

  *value = sf_dp_get (dp, sf_stones_span_after (&dp->stones, variation));
  return TRUE;
}

GArray *
sf_stones_list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip,
                           gsize max, SfBudget *budget, GError **error)
{
  const SfDp *dp = solution->data;
  SfSpan span = sf_stones_span_after (&dp->stones, variation);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  SfTake take = { 0 };

  for (gsize i = 0; moves->len < max && sf_dp_next_best (dp, span, &take); i++) {
    SfMove move = sf_span_take (span, take);

    if (i >= skip)
      g_array_append_val (moves, move);
    if (!sf_budget_work (budget, 1, error))
      return NULL;
  }
  return g_steal_pointer (&moves);
}

/* The last milestone at which all stones from `first` to `end` are still there. */
static guint
find_milestone (GArray *milestones, gsize first, gsize end)
{
  guint low = 0;
  guint high = milestones->len;

  while (high - low > 1) {
    guint middle = (low + high) / 2;
    SfSpan span = g_array_index (milestones, SfSpan, middle);

    if (span.start <= first && span.end >= end)
      low = middle;
    else
      high = middle;
  }
  return low;
}

void
sf_stones_mark_board (SfSolution *solution, const SfVariation *variation, gsize first, gsize count,
                      GArray *marks)
{
  const SfDp *dp = solution->data;
  gsize end;
  guint milestone;
  SfSpan span;

  if (variation->length > 0 || dp->milestones->len == 0 || first >= dp->stones.length || count == 0)
    return;

  end = first + MIN (count, dp->stones.length - first);
  milestone = find_milestone (dp->milestones, first, end);
  span = g_array_index (dp->milestones, SfSpan, milestone);

  for (guint64 turn = (guint64) milestone * TURNS_PER_MILESTONE;
       span.start < end && span.end > first && sf_stones_has_move (&dp->stones, span); turn++) {
    SfMove move = sf_dp_first_best (dp, span);

    if (move.at < end && move.at + move.width > first)
      g_array_append_vals (marks, &(SfMark){ move.at, move.width, sf_player_at_turn (turn), turn },
                           1);
    span = sf_span_after (span, move);
  }
}
