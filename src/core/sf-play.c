#include "core/sf-play.h"

SfState
sf_problem_get_state (const SfProblem *problem, const SfLine *line)
{
  SfState state = { 0 };

  problem->position->game->get_state (problem, line, &state);
  return state;
}

gboolean
sf_problem_is_legal_line (const SfProblem *problem, const SfLine *line)
{
  g_autoptr (SfLine) played = sf_line_copy (line);

  for (played->length = 0; played->length < line->length; played->length++) {
    if (!problem->position->game->is_legal (problem, played, line->moves[played->length]))
      return FALSE;
  }
  return TRUE;
}

gboolean
sf_solution_get_outcome (SfSolution *self, const SfLine *line, SfBudget *budget, gint64 *outcome,
                         GError **error)
{
  const SfGame *game = self->problem.position->game;
  gint64 value;

  if (!game->evaluate (self, line, budget, &value, error))
    return FALSE;

  *outcome = sf_value_for (sf_player_at_turn (line->length), value);
  for (guint turn = 0; game->scored && turn < line->length; turn++)
    *outcome += sf_value_for (sf_player_at_turn (turn),
                              game->get_gain (self->problem.position, line->moves[turn]));
  return TRUE;
}

gboolean
sf_solution_get_main_move (SfSolution *self, const SfLine *line, SfBudget *budget, SfMove *move,
                           GError **error)
{
  const SfGame *game = self->problem.position->game;
  g_autoptr (GArray) best = game->list_best_moves (self, line, 0, 1, budget, error);
  g_autoptr (GArray) moves = NULL;

  if (!best)
    return FALSE;

  moves = best->len > 0 ? g_array_ref (best) : game->list_moves (&self->problem, line, 0, 1);
  *move = moves->len > 0 ? g_array_index (moves, SfMove, 0) : (SfMove){ 0 };
  return TRUE;
}

GArray *
sf_solution_list_hints (SfSolution *self, const SfLine *line, gsize first, gsize count,
                        SfBudget *budget, GError **error)
{
  const SfGame *game = self->problem.position->game;
  SfPlayer mover = sf_player_at_turn (line->length);
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (SfHint));
  gint64 now;

  if (!sf_solution_get_outcome (self, line, budget, &now, error))
    return NULL;

  for (gsize cell = first; cell < first + count; cell++) {
    g_autoptr (GArray) moves = game->list_moves_at (&self->problem, line, cell);

    for (guint i = 0; i < moves->len; i++) {
      SfHint hint = { cell, g_array_index (moves, SfMove, i) };
      g_autoptr (SfLine) after = sf_line_extend (line, hint.move);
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
