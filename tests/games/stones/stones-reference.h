#pragma once

#include "sampling.h"

#define MAX_STONES 12

/* A small random problem, solved by a brute force that shares nothing with the game's own code.
 * The stones that are left run from `low` up to, but not including, `high`. */
typedef struct {
  SfProblem problem;
  gint64 values[MAX_STONES];
  guint n;
  gboolean takes[MAX_STONES + 1];
  gboolean ends;
  gint64 leads[MAX_STONES + 1][MAX_STONES + 1];
} Reference;

typedef struct {
  SfMove move;
  gint64 gain;
  gint64 worth;
  guint low;
  guint high;
} Option;

typedef struct {
  Option at[2 * MAX_STONES];
  guint length;
} Options;

/* Now and then the magnitudes add up to the very limit. */
Reference *reference_new (guint32 seed, guint max_stones);
void reference_free (Reference *self);
Options reference_list (const Reference *self, guint low, guint high);
Options reference_list_best (const Reference *self, guint low, guint high);
/* Each option is a turn. */
Options reference_main_line (const Reference *self);

SfProblem make_row (const char *take, const char *from, const gint64 *values, gsize n);
/* Values from −`spread` to `spread`. */
SfProblem make_random_problem (const char *take, const char *from, gsize n, gint64 spread);
SfSolution *solve_with (const char *solver, const SfProblem *problem);
void assert_moves (const SfMove *moves, guint n_moves, Options expected);

#define PROBLEM(take, from, ...)                                                                   \
  make_row (take, from, (gint64[]){ __VA_ARGS__ }, G_N_ELEMENTS (((gint64[]){ __VA_ARGS__ })))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, reference_free)
