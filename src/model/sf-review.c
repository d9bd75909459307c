#include "model/sf-review.h"

#include "core/sf-opponent.h"

SfReview *
sf_review_new (const SfReviewRequest *request, SfBudget *budget, GError **error)
{
  SfSolution *solution = request->solution;
  g_autoptr (SfReview) self = g_new0 (SfReview, 1);

  self->plies = g_array_new (FALSE, FALSE, sizeof (SfPly));
  for (guint length = request->first; length <= request->line->length; length++) {
    g_autoptr (SfLine) line = sf_line_new (request->line->moves, length);
    SfPly ply = { .state = sf_problem_get_state (&solution->problem, line) };

    if (!sf_budget_poll (budget, error) ||
        !sf_solution_get_outcome (solution, line, budget, &ply.outcome, error) ||
        !sf_solution_get_main_move (solution, line, budget, &ply.best, error))
      return NULL;
    g_array_append_val (self->plies, ply);
  }

  if (request->opponent == SF_OPPONENT_PERSON ||
      sf_problem_get_state (&solution->problem, request->line).n_moves == 0)
    return g_steal_pointer (&self);

  if (request->opponent == SF_OPPONENT_WEAK)
    self->reply = sf_choose_weak_move (&solution->problem, request->line, request->luck);
  else if (!sf_choose_perfect_move (solution, request->line, budget, &self->reply, error))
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
  sf_line_free (self->line);
  g_free (self);
}
