#pragma once

#include "games/stones/sf-stones-moves.h"

#define SF_STONES_MAX_LENGTH_FROM_ENDS 10000
/* Beyond every lead, and beyond every difference of two leads. */
#define SF_STONES_INFINITY G_MAXINT64

/* What their events hold, beside the key of the span:
 *
 *   CALL           in alpha-beta, α and β as `extra`
 *   WEIGH          what the move is worth as `value`, and the best before it as `extra[0]`
 *   RETURN, WRITE  the first best move, if there is a move
 *   OTHER          the answer, at the end of tabulation
 */
extern const SfSolver sf_stones_recursion;
extern const SfSolver sf_stones_memo;
extern const SfSolver sf_stones_alpha_beta;
extern const SfSolver sf_stones_tabulation;

gboolean sf_stones_check_length (const SfProblem *problem, GError **error);
/* `left` is what nobody has taken at the end of the main line. */
void sf_stones_set_result (SfSolution *solution, gint64 margin, SfSpan left);

/* The frames of a recursive solver, on the heap and charged to the budget. */
typedef struct {
  SfBudget *budget;
  gsize frame_size;
  gsize max_depth;
  gsize depth;
  gsize capacity;
  char *frames;
} SfStack;

SfStack sf_stack_for (const SfStones *stones, gsize frame_size, SfBudget *budget);
gboolean sf_stack_grow (SfStack *self, GError **error);
void sf_stack_clear (SfStack *self);

static inline gpointer
sf_stack_top (const SfStack *self)
{
  return self->frames + (self->depth - 1) * self->frame_size;
}

static inline gpointer
sf_stack_push (SfStack *self, GError **error)
{
  if (G_UNLIKELY (self->depth == self->capacity) && !sf_stack_grow (self, error))
    return NULL;
  self->depth++;
  return sf_stack_top (self);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfStack, sf_stack_clear)
