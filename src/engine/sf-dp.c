#include "engine/sf-dp.h"

#include "engine/sf-overrides.h"
#include "game/sf-solver.h"

static void
free_dp (gpointer data)
{
  SfDp *self = data;

  sf_buffer_clear (&self->cells, NULL);
  sf_buffer_clear (&self->stored, NULL);
  g_free (self->index);
  g_clear_pointer (&self->milestones, g_array_unref);
  g_free (self->largest);
  g_free (self);
}

SfDp *
sf_dp_attach (SfSolution *solution, SfDpKind kind, SfBudget *budget, GError **error)
{
  g_autoptr (SfState) start = sf_state_new (&solution->problem, NULL);
  SfDp *self = g_new0 (SfDp, 1);
  guint64 n_states;

  if (solution->store) {
    sf_buffer_clear (&((SfDp *) solution->store)->cells, budget);
    free_dp (solution->store);
  }
  solution->store = self;
  solution->free_store = free_dp;

  start->game->shape->measure (start, &self->n_cells, &n_states);
  self->wide = kind != SF_DP_NARROW;
  if (kind != SF_DP_MEMO)
    solution->states = n_states;
  if (!sf_buffer_allocate (&self->cells,
                           self->n_cells * (self->wide ? sizeof (gint64) : sizeof (gint32)), budget,
                           error) ||
      (kind == SF_DP_MEMO &&
       !sf_buffer_allocate (&self->stored, self->n_cells / 8 + 1, budget, error)))
    return NULL;
  return self;
}

gint64
sf_dp_get_largest (SfDp *self)
{
  if (g_once_init_enter (&self->largest)) {
    gint64 largest = 0;

    for (gsize i = 0; i < self->n_cells; i++)
      largest = MAX (largest, ABS (sf_dp_read (self, i)));
    g_once_init_leave (&self->largest, g_memdup2 (&largest, sizeof largest));
  }
  return *self->largest;
}

gint64
sf_dp_try_move (const SfDp *self, SfState *state, SfMove move)
{
  gint64 reply;

  sf_state_apply (state, move);
  reply = sf_dp_get (self, state);
  sf_state_undo (state, move);
  return sf_state_get_gain (state, move) - reply;
}

gboolean
sf_dp_next_best_move (const SfDp *self, SfState *state, SfMoveIter *iter)
{
  if (state->game->overrides->next_best_move)
    return state->game->overrides->next_best_move (self, state, iter);

  while (sf_state_next_move (state, iter)) {
    if (sf_dp_try_move (self, state, iter->move) == sf_dp_get (self, state))
      return TRUE;
  }
  return FALSE;
}

SfMove
sf_dp_get_best_move (const SfDp *self, SfState *state)
{
  SfMoveIter iter = { 0 };

  return sf_dp_next_best_move (self, state, &iter) ? iter.move : SF_NO_MOVE;
}

gboolean
sf_dp_conclude (SfSolution *solution, SfBudget *budget, GError **error)
{
  const SfDp *self = solution->store;
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  const SfTableShape *shape = state->game->shape;
  gint64 value = sf_dp_get (self, state);
  SfMoveIter iter = { 0 };
  gint64 total = 0;

  solution->n_best_moves = 0;
  while (solution->n_best_moves < solution->n_wanted_moves &&
         sf_dp_next_best_move (self, state, &iter))
    solution->best_moves[solution->n_best_moves++] = iter.move;

  if (!shape->get_total || !shape->get_total (state, &total)) {
    for (SfMove move; !sf_move_is_none (move = sf_dp_get_best_move (self, state));) {
      total += sf_state_get_gain (state, move);
      sf_state_apply (state, move);
      if (!sf_budget_work (budget, state->logic->get_span (move).length, error))
        return FALSE;
    }
  }
  sf_solution_set_value (solution, value, total);
  return TRUE;
}
