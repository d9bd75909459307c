#include "engine/sf-play.h"

SfState
sf_problem_get_state (const SfProblem *problem, const SfVariation *variation)
{
  SfState state = { 0 };

  problem->position->game->get_state (problem, variation, &state);
  return state;
}

gboolean
sf_problem_is_legal_variation (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (SfVariation) played = sf_variation_copy (variation);

  for (played->length = 0; played->length < variation->length; played->length++) {
    if (!problem->position->game->is_legal (problem, played, variation->moves[played->length]))
      return FALSE;
  }
  return TRUE;
}

gboolean
sf_solution_get_outcome (SfSolution *self, const SfVariation *variation, SfBudget *budget,
                         gint64 *outcome, GError **error)
{
  const SfGame *game = self->problem.position->game;
  gint64 value;

  if (!game->evaluate (self, variation, budget, &value, error))
    return FALSE;

  *outcome = sf_value_for (sf_player_at_turn (variation->length), value);
  for (guint turn = 0; game->scored && turn < variation->length; turn++)
    *outcome += sf_value_for (sf_player_at_turn (turn),
                              game->get_gain (self->problem.position, variation->moves[turn]));
  return TRUE;
}

gboolean
sf_solution_get_main_move (SfSolution *self, const SfVariation *variation, SfBudget *budget,
                           SfMove *move, GError **error)
{
  const SfGame *game = self->problem.position->game;
  g_autoptr (GArray) best = game->list_best_moves (self, variation, 0, 1, budget, error);
  g_autoptr (GArray) moves = NULL;

  if (!best)
    return FALSE;

  moves = best->len > 0 ? g_array_ref (best) : game->list_moves (&self->problem, variation, 0, 1);
  *move = moves->len > 0 ? g_array_index (moves, SfMove, 0) : (SfMove){ 0 };
  return TRUE;
}

GArray *
sf_solution_list_hints (SfSolution *self, const SfVariation *variation, gsize first, gsize count,
                        SfBudget *budget, GError **error)
{
  const SfGame *game = self->problem.position->game;
  SfPlayer mover = sf_player_at_turn (variation->length);
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (SfHint));
  gint64 now;

  if (!sf_solution_get_outcome (self, variation, budget, &now, error))
    return NULL;

  for (gsize cell = first; cell < first + count; cell++) {
    g_autoptr (GArray) moves = game->list_moves_at (&self->problem, variation, cell);

    for (guint i = 0; i < moves->len; i++) {
      SfHint hint = { cell, g_array_index (moves, SfMove, i) };
      g_autoptr (SfVariation) after = sf_variation_extend (variation, hint.move);
      gint64 outcome;

      if (!sf_budget_poll (budget, error) ||
          !sf_solution_get_outcome (self, after, budget, &outcome, error))
        return NULL;
      hint.value = sf_value_for (mover, outcome);
      hint.best = outcome == now && (game->scored || hint.value > 0);
      g_array_append_val (hints, hint);
    }
  }
  return g_steal_pointer (&hints);
}
