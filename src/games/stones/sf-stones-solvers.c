#include "games/stones/sf-stones-solvers.h"

#include "base/sf-error.h"
#include "base/sf-number.h"

#include <glib/gi18n.h>

#define FIRST_CAPACITY 16

gboolean
sf_stones_check_length (const SfProblem *problem, GError **error)
{
  SfStones stones = sf_stones_unpack (problem);

  if (!stones.ends || stones.length <= SF_STONES_MAX_LENGTH_FROM_ENDS)
    return TRUE;

  g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
               _ ("Taking from both ends has a limit of %s stones, and this row has %s."),
               sf_number_grouped (SF_STONES_MAX_LENGTH_FROM_ENDS).text,
               sf_number_grouped (stones.length).text);
  return FALSE;
}

void
sf_stones_set_result (SfSolution *solution, gint64 margin, SfSpan left)
{
  SfStones stones = sf_stones_unpack (&solution->problem);
  gint64 taken = stones.totals[stones.length] - sf_stones_sum (&stones, left);

  solution->value = margin;
  solution->scores[SF_PLAYER_ONE] = (taken + margin) / 2;
  solution->scores[SF_PLAYER_TWO] = (taken - margin) / 2;
}

SfStack
sf_stack_for (const SfStones *stones, gsize frame_size, SfBudget *budget)
{
  return (SfStack){ budget, frame_size, stones->length / sf_stones_smallest_take (stones) };
}

gboolean
sf_stack_grow (SfStack *self, GError **error)
{
  gsize capacity = MIN (MAX (2 * self->capacity, FIRST_CAPACITY), self->max_depth);

  if (!sf_budget_reserve (self->budget, (capacity - self->capacity) * self->frame_size, error))
    return FALSE;
  self->frames = g_realloc_n (self->frames, capacity, self->frame_size);
  self->capacity = capacity;
  return TRUE;
}

void
sf_stack_clear (SfStack *self)
{
  sf_budget_release (self->budget, self->capacity * self->frame_size);
  g_free (self->frames);
}
