#include "session/sf-review.h"

#include "engine/sf-opponent.h"

G_DEFINE_ENUM_TYPE (SfOpponent, sf_opponent, G_DEFINE_ENUM_VALUE (SF_OPPONENT_PERFECT, "perfect"),
                    G_DEFINE_ENUM_VALUE (SF_OPPONENT_WEAK, "weak"),
                    G_DEFINE_ENUM_VALUE (SF_OPPONENT_PERSON, "person"))

SfReview *
sf_review_new (const SfReviewRequest *request, SfBudget *budget, GError **error)
{
  SfSolution *solution = request->solution;
  g_autoptr (SfReview) self = g_new0 (SfReview, 1);

  self->plies = g_array_new (FALSE, FALSE, sizeof (SfPly));
  for (guint length = request->first; length <= request->variation->length; length++) {
    g_autoptr (SfVariation) variation = sf_variation_new (request->variation->moves, length);
    SfPly ply = { .status = sf_problem_get_status (&solution->problem, variation) };

    if (!sf_budget_poll (budget, error) ||
        !sf_solution_get_outcome (solution, variation, budget, &ply.outcome, error) ||
        !sf_solution_get_main_move (solution, variation, budget, &ply.best, error))
      return NULL;
    g_array_append_val (self->plies, ply);
  }

  if (request->opponent == SF_OPPONENT_PERSON ||
      sf_problem_get_status (&solution->problem, request->variation).n_moves == 0)
    return g_steal_pointer (&self);

  if (request->opponent == SF_OPPONENT_WEAK)
    self->reply = sf_choose_weak_move (&solution->problem, request->variation, request->seed);
  else if (!sf_choose_perfect_move (solution, request->variation, budget, &self->reply, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
sf_review_free (SfReview *self)
{
  g_array_unref (self->plies);
  g_free (self);
}

void
sf_review_request_free (SfReviewRequest *self)
{
  sf_solution_unref (self->solution);
  sf_variation_free (self->variation);
  g_free (self);
}
