#include "engine/sf-tabulation.h"

#include "engine/sf-dp.h"
#include "engine/sf-overrides.h"
#include "game/sf-position.h"
#include "game/sf-rules.h"
#include "game/sf-trace.h"

/* Trades memory for the time that it takes to find the main line at any place on the board. */
#define TURNS_PER_MILESTONE 64

/* Returns how many moves it tried. */
static guint64
fill_cell (SfDp *dp, SfState *state, SfTrace *trace)
{
  SfKey key = sf_state_get_key (state);
  gint64 best = -SF_INFINITY;
  SfMove best_move = SF_NO_MOVE;
  guint64 n_tried = 0;

  if (!sf_state_has_move (state)) {
    best = state->logic->get_final_value (state);
    sf_dp_set (dp, state, best);
    SF_RECORD (trace, SF_SITE_STORE_BASE, .stores = true, .key = key, .value = best);
    return 0;
  }

  SF_RECORD (trace, SF_SITE_OPEN, .key = key);
  for (SfMoveIter iter = { 0 }; sf_state_next_move (state, &iter); n_tried++) {
    gint64 worth = sf_dp_try_move (dp, state, iter.move);

    SF_RECORD (trace, SF_SITE_TRY, .move = iter.move, .key = key, .value = worth,
               .extra = { best });
    if (worth > best) {
      best = worth;
      best_move = iter.move;
    }
  }
  sf_dp_set (dp, state, best);
  SF_RECORD (trace, SF_SITE_STORE, .stores = true, .move = best_move, .key = key, .value = best);
  return n_tried;
}

/* If the game has a quicker way, this stops once the trace is full. */
static gboolean
fill_cell_by_cell (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfDp *dp = sf_dp_attach (solution, SF_DP_WIDE, budget, error);
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  SfKey start = sf_state_get_key (state);

  if (!dp)
    return FALSE;
  for (gboolean first = TRUE; state->game->shape->next_state (state, first); first = FALSE) {
    if (state->game->overrides->fill_table && !sf_trace_is_recording (trace))
      return TRUE;
    if (!sf_budget_work (budget, 1 + fill_cell (dp, state, trace), error))
      return FALSE;
  }
  SF_RECORD (trace, SF_SITE_ANSWER, .key = start,
             .value = sf_dp_get (dp, sf_state_load (state, start)));
  return TRUE;
}

gboolean
sf_tabulate (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  const SfOverrides *overrides = solution->problem.rules->game->overrides;

  if ((trace || !overrides->fill_table) && !fill_cell_by_cell (solution, budget, trace, error))
    return FALSE;
  if (overrides->fill_table && !sf_trace_is_recording (trace) &&
      !overrides->fill_table (solution, budget, error))
    return FALSE;
  return sf_dp_conclude (solution, budget, error);
}

static gboolean
prepare (SfSolution *solution, SfBudget *budget, GError **error)
{
  SfDp *dp = solution->store;
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  SfMove move;

  dp->milestones = g_array_new (FALSE, FALSE, sizeof (SfKey));
  for (guint64 turn = 0; !sf_move_is_none (move = sf_dp_get_best_move (dp, state)); turn++) {
    if (turn % TURNS_PER_MILESTONE == 0)
      g_array_append_vals (dp->milestones, &(SfKey){ sf_state_get_key (state) }, 1);
    sf_state_apply (state, move);
    if (!sf_budget_work (budget, state->logic->get_span (move).length, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget, gint64 *value,
          GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, variation);

  *value = sf_dp_get (solution->store, state);
  return TRUE;
}

static GArray *
list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip, gsize max,
                 SfBudget *budget, GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, variation);
  g_autoptr (GArray) moves = sf_moves_new ();
  SfMoveIter iter = { 0 };

  for (gsize i = 0; moves->len < max && sf_dp_next_best_move (solution->store, state, &iter); i++) {
    if (i >= skip)
      g_array_append_val (moves, iter.move);
    if (!sf_budget_work (budget, 1, error))
      return NULL;
  }
  return g_steal_pointer (&moves);
}

/* Loads the last milestone at which all of `view` is still in play, and returns its turn. */
static guint64
load_milestone (const GArray *milestones, SfSpan view, SfState *state)
{
  guint low = 0;
  guint high = milestones->len;

  while (high - low > 1) {
    guint middle = (low + high) / 2;
    SfSpan span = state->game->shape->get_span (
        sf_state_load (state, g_array_index (milestones, SfKey, middle)));

    if (span.start <= view.start && span.start + span.length >= view.start + view.length)
      low = middle;
    else
      high = middle;
  }
  sf_state_load (state, g_array_index (milestones, SfKey, low));
  return (guint64) low * TURNS_PER_MILESTONE;
}

static void
mark_board (SfSolution *solution, const SfVariation *variation, SfSpan view, GArray *marks)
{
  const SfDp *dp = solution->store;
  gsize length = solution->problem.position->length;
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  SfMove move;

  if (variation->length > 0 || dp->milestones->len == 0)
    return;
  for (guint64 turn = load_milestone (dp->milestones, view, state);
       sf_span_overlaps (state->game->shape->get_span (state), view, length) &&
       !sf_move_is_none (move = sf_dp_get_best_move (dp, state));
       turn++) {
    SfMark mark = { state->logic->get_span (move), sf_player_at_turn (turn), turn,
                    sf_state_get_gain (state, move) };

    if (sf_span_overlaps (mark.span, view, length))
      g_array_append_val (marks, mark);
    sf_state_apply (state, move);
  }
}

const SfOracle sf_table_oracle = { prepare, evaluate, list_best_moves, mark_board };
