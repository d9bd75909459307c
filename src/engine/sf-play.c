#include "engine/sf-play.h"

#include "engine/sf-dp.h"
#include "engine/sf-overrides.h"

guint64
sf_state_count_moves (SfState *self)
{
  guint64 count = 0;

  if (self->game->overrides->count_moves)
    return self->game->overrides->count_moves (self);
  for (SfMoveIter iter = { 0 }; sf_state_next_move (self, &iter);)
    count++;
  return count;
}

static SfState *
play_and_score (const SfProblem *problem, const SfVariation *variation, gint64 scores[2])
{
  SfState *state = sf_state_new (problem, NULL);

  scores[SF_PLAYER_ONE] = scores[SF_PLAYER_TWO] = 0;
  for (guint turn = 0; turn < variation->length; turn++) {
    scores[sf_player_at_turn (turn)] += sf_state_get_gain (state, variation->moves[turn]);
    sf_state_apply (state, variation->moves[turn]);
  }
  return state;
}

void
sf_problem_get_scores (const SfProblem *problem, const SfVariation *variation, gint64 scores[2])
{
  sf_state_free (play_and_score (problem, variation, scores));
}

SfStatus
sf_problem_get_status (const SfProblem *problem, const SfVariation *variation)
{
  SfStatus status = { 0 };
  g_autoptr (SfState) state = play_and_score (problem, variation, status.scores);
  const SfTableShape *shape = state->game->shape;

  /* The states that a table leaves out are all the same empty position. */
  status.key = !shape || shape->is_shown (state) ? sf_state_get_key (state) : SF_NO_KEY;
  status.progress = state->logic->get_progress (state);
  status.n_moves = sf_state_count_moves (state);
  state->game->wording->make_thumbnail (state, status.n_moves, &status.thumbnail);
  return status;
}

GArray *
sf_problem_list_moves (const SfProblem *problem, const SfVariation *variation, guint64 skip,
                       gsize max)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);
  const SfOverrides *overrides = state->game->overrides;
  GArray *moves = sf_moves_new ();
  SfMoveIter iter = { 0 };

  while (moves->len < max && sf_state_next_move (state, &iter)) {
    if (skip == 0)
      g_array_append_val (moves, iter.move);
    else
      skip -= 1 + (overrides->skip_moves ? overrides->skip_moves (state, &iter, skip - 1) : 0);
  }
  return moves;
}

SfPosition *
sf_problem_get_position_after (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);

  return state->game->notation->from_state (state);
}

char *
sf_problem_name_move (const SfProblem *problem, const SfVariation *variation, SfMove move,
                      SfWords words)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);

  return g_strdup (sf_state_name_move (state, move, words).text);
}

gboolean
sf_problem_is_legal_move (const SfProblem *problem, const SfVariation *variation, SfMove move)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);

  return state->logic->is_legal (state, move);
}

gboolean
sf_problem_is_legal_variation (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (SfState) state = sf_state_new (problem, NULL);

  for (guint i = 0; i < variation->length; i++) {
    if (!state->logic->is_legal (state, variation->moves[i]))
      return FALSE;
    sf_state_apply (state, variation->moves[i]);
  }
  return TRUE;
}

void
sf_problem_mark_moves (const SfProblem *problem, const SfVariation *variation, SfSpan view,
                       GArray *marks)
{
  g_autoptr (SfState) state = sf_state_new (problem, NULL);

  for (guint turn = 0; turn < variation->length; turn++) {
    SfMove move = variation->moves[turn];
    SfMark mark = { state->logic->get_span (move), sf_player_at_turn (turn), turn,
                    sf_state_get_gain (state, move) };

    if (sf_span_overlaps (mark.span, view, problem->position->length))
      g_array_append_val (marks, mark);
    /* The state only serves the gains, and a replay's variation may be a million moves long. */
    if (state->logic->get_gain)
      sf_state_apply (state, move);
  }
}

gboolean
sf_solution_get_outcome (SfSolution *self, const SfVariation *variation, SfBudget *budget,
                         gint64 *outcome, GError **error)
{
  gint64 scores[2];
  gint64 value;

  if (!self->solver->oracle->evaluate (self, variation, budget, &value, error))
    return FALSE;
  sf_problem_get_scores (&self->problem, variation, scores);
  *outcome = scores[SF_PLAYER_ONE] - scores[SF_PLAYER_TWO] +
             sf_value_for (sf_player_at_turn (variation->length), value);
  return TRUE;
}

gboolean
sf_solution_get_main_move (SfSolution *self, const SfVariation *variation, SfBudget *budget,
                           SfMove *move, GError **error)
{
  g_autoptr (GArray) best = sf_solution_list_best_moves (self, variation, 0, 1, budget, error);
  g_autoptr (GArray) moves = NULL;

  if (!best)
    return FALSE;
  moves =
      best->len > 0 ? g_array_ref (best) : sf_problem_list_moves (&self->problem, variation, 0, 1);
  *move = moves->len > 0 ? g_array_index (moves, SfMove, 0) : SF_NO_MOVE;
  return TRUE;
}

GArray *
sf_solution_list_hints (SfSolution *self, const SfVariation *variation, const GArray *moves,
                        SfBudget *budget, GError **error)
{
  const SfScoring *scoring = self->problem.rules->game->scoring;
  SfPlayer mover = sf_player_at_turn (variation->length);
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (SfHint));
  g_autoptr (GArray) judged = sf_solution_list_best_moves (self, variation, 0, 1, budget, error);
  gint64 now;

  if (!judged || !sf_solution_get_outcome (self, variation, budget, &now, error))
    return NULL;

  g_array_append_vals (judged, moves->data, moves->len);
  for (guint i = 0; i < judged->len; i++) {
    SfHint hint = { g_array_index (judged, SfMove, i) };
    g_autoptr (SfVariation) after = sf_variation_extend (variation, hint.move);
    gint64 outcome;

    if (!sf_budget_poll (budget, error) ||
        !sf_solution_get_outcome (self, after, budget, &outcome, error))
      return NULL;
    hint.value = sf_value_for (mover, outcome);
    hint.best = outcome == now && sf_scoring_has_best_move (scoring, hint.value);
    g_array_append_val (hints, hint);
  }
  return g_steal_pointer (&hints);
}
