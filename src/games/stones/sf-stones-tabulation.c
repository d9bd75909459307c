/* The recurrence from the bottom up, as a textbook has it. */

#include "games/stones/sf-stones-pseudocode.h"
#include "games/stones/sf-stones-solvers.h"
#include "games/stones/sf-stones-sweep.h"

#include <glib/gi18n.h>

static void
fill_cell (SfDp *dp, SfSpan span, SfTrace *trace)
{
  SfKey key = sf_span_to_key (span);
  gint64 best = -SF_STONES_INFINITY;
  SfMove best_move = { 0 };

  if (!sf_stones_has_move (&dp->stones, span)) {
    sf_dp_set (dp, span, 0);
    SF_RECORD (trace, SF_EVENT_WRITE, SF_LINE_TABLE_BASE, .stores = true, .key = key);
    return;
  }

  SF_RECORD (trace, SF_EVENT_OPEN, SF_LINE_TABLE_OPEN, .key = key);
  for (SfTake take = { 0 }; sf_stones_next_take (&dp->stones, span, &take);) {
    SfMove move = sf_span_take (span, take);
    gint64 worth = sf_dp_weigh (dp, span, move);

    SF_RECORD (trace, SF_EVENT_WEIGH, SF_LINE_TABLE_WEIGH, .move = move, .key = key, .value = worth,
               .extra = { best });
    if (worth > best) {
      best = worth;
      best_move = move;
    }
  }
  sf_dp_set (dp, span, best);
  SF_RECORD (trace, SF_EVENT_WRITE, SF_LINE_TABLE_WRITE, .stores = true, .move = best_move,
             .key = key, .value = best);
}

/* Short spans come first, as a move always leads to a shorter one. Stops once the trace is full. */
static gboolean
fill_step_by_step (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfDp *dp = sf_dp_attach (solution, SF_DP_WIDE, budget, error);
  SfStones stones = sf_stones_unpack (&solution->problem);
  SfSpan whole = sf_stones_whole (&stones);

  if (!dp)
    return FALSE;

  for (guint32 size = stones.ends ? 1 : 0; size <= stones.length; size++) {
    guint32 last = stones.length - size;

    for (guint32 start = stones.ends ? 0 : last; start <= last; start++) {
      if (!sf_trace_is_recording (trace))
        return TRUE;
      fill_cell (dp, (SfSpan){ start, start + size }, trace);
      if (!sf_budget_work (budget, 1 + sf_stones_count_moves (&stones, size), error))
        return FALSE;
    }
  }
  SF_RECORD (trace, SF_EVENT_OTHER, SF_LINE_TABLE_ANSWER, .key = sf_span_to_key (whole),
             .value = sf_dp_get (dp, whole));
  return TRUE;
}

static gboolean
solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfStones stones = sf_stones_unpack (&solution->problem);
  guint64 n = stones.length;

  if (!sf_stones_check_length (&solution->problem, error))
    return FALSE;
  if (trace && !fill_step_by_step (solution, budget, trace, error))
    return FALSE;
  if (!sf_trace_is_recording (trace) && !sf_stones_sweep (solution, budget, error))
    return FALSE;

  solution->states = stones.ends ? n * (n + 1) / 2 : n + 1;
  return sf_dp_index_peaks (solution->data, budget, error) &&
         sf_dp_conclude (solution->data, solution, budget, error);
}

const SfSolver sf_stones_tabulation = {
  .id = "table",
  .name = N_ ("Tabulation"),
  .summary = N_ ("Fills a table of answers, from the end of the game back to its start."),
  .flags = SF_SOLVER_STORES,
  .solve = solve,
  .pseudocode = sf_stones_tabulation_pseudocode,
};
