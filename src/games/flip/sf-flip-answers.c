#include "games/flip/sf-flip-answers.h"

static void
free_answers (gpointer data)
{
  SfFlipAnswers *self = data;

  g_clear_pointer (&self->values, sf_flip_values_unref);
  g_clear_pointer (&self->memo, sf_flip_memo_free);
  g_clear_pointer (&self->later_memo, sf_flip_memo_free);
  g_array_unref (self->main_line);
  g_mutex_clear (&self->lock);
  g_clear_pointer (&self->index, g_atomic_rc_box_release);
  g_free (self->sieve);
  g_free (self);
}

SfFlipAnswers *
sf_flip_answers_attach (SfSolution *solution)
{
  SfFlipAnswers *self = g_new0 (SfFlipAnswers, 1);

  self->main_line = g_array_new (FALSE, FALSE, sizeof (SfMove));
  g_mutex_init (&self->lock);
  solution->data = self;
  solution->free_data = free_answers;
  return self;
}

void
sf_flip_solution_set_best_moves (SfSolution *solution, const GArray *moves)
{
  solution->n_best_moves = moves->len;
  for (guint i = 0; i < moves->len; i++)
    solution->best_moves[i] = g_array_index (moves, SfMove, i);
}

SfBudget *
sf_flip_new_allowance (const SfBudget *budget, guint64 max_calls)
{
  SfBudget *allowance = sf_budget_new (budget->cancellable);

  allowance->max_calls = MIN (max_calls, budget->max_calls - budget->calls);
  allowance->max_memory = budget->max_memory - budget->memory;
  return allowance;
}
