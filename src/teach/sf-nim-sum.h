#pragma once

/* The values of a state's heaps as a sum in binary without carrying, before and after the winning
 * move. */

#include "game/sf-solver.h"

#define SF_MAX_NIM_TERMS 24

typedef struct {
  guint64 size;
  guint32 start; /* the first cell of its heap */
  guint64 value;
} SfNimTerm;

/* A plain value, which holds no reference. */
typedef struct {
  SfNimTerm terms[SF_MAX_NIM_TERMS]; /* in the order of the board */
  guint n_terms;
  gboolean has_others; /* heaps that are not among the terms */
  guint64 total;
  guint64 goal;    /* as sf_grundy_get_goal() */
  gboolean is_nim; /* so that each value is the size of its heap */
  SfPlayer mover;

  SfMove move; /* the first winning one, or none */
  guint moved; /* the term that it changes */
  guint64 parts[2];
  guint64 part_values[2];

  SfPhrase move_name; /* to open a sentence */
  SfPhrase heap_name; /* "heap", "run" */
  SfPhrase caption;   /* what a row means */
} SfNimSum;

gboolean sf_solver_has_nim_sum (const SfSolver *solver);

/* `solution` is from sf_solve_for_views(), by such a solver. */
gboolean sf_nim_sum_find (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                          SfNimSum *out, GError **error);

/* The same sum in at most `n_rows`, at least 2, of which one may be the other heaps. It keeps the
 * term that the move changes. */
SfNimSum sf_nim_sum_abridge (const SfNimSum *self, guint n_rows);
/* The xor of the heaps that are not among the terms. */
guint64 sf_nim_sum_get_others (const SfNimSum *self);
/* The value of what the winning move leaves of its heap, as "2" or "1 xor 3 = 2". */
SfPhrase sf_nim_sum_name_remainder (const SfNimSum *self);
/* Who wins, and why, in sentences. */
char *sf_nim_sum_explain (const SfNimSum *self);

static inline gboolean
sf_nim_sum_has_move (const SfNimSum *self)
{
  return !sf_move_is_none (self->move);
}

static inline gboolean
sf_nim_sum_splits (const SfNimSum *self)
{
  return self->parts[0] > 0 && self->parts[1] > 0;
}
