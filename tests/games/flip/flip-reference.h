#pragma once

#include "sampling.h"

/* A problem beside a brute force on plain strings, which shares no code with the game. */
typedef struct {
  SfProblem problem;
  char *text;
  GArray *widths; /* guint32 */
  gboolean ring;
  gboolean misere;
  GHashTable *values;
} Case;

/* `widths` is a list such as "1,2". */
Case *case_new (const char *text, const char *widths, gboolean ring, gboolean misere);
/* The same on one run, which may be too long to spell out; it has no `text`. */
Case *case_new_run (gsize length, const char *widths, gboolean ring, gboolean misere);
/* Under random rules, with up to `most` symbols. */
Case *case_new_random (GRand *rand, int most);
/* The same with a stretch of minuses in it, so that the pluses lie across several words. */
Case *case_new_padded (GRand *rand, int most);
void case_free (Case *self);

/* The string after a move or a line. */
char *case_flip (const char *text, SfMove move);
char *case_play (const Case *self, const SfVariation *variation);
SfVariation *case_draw_variation (const Case *self, GRand *rand);

GArray *case_list_moves (const Case *self, const char *text);
GArray *case_list_best (Case *self, const char *text);
gboolean case_wins (Case *self, const char *text);
guint case_get_grundy (Case *self, const char *text);

const SfSolver *find_solver (const char *id);
/* These must succeed within the default budget. */
SfSolution *case_solve (const Case *self, const char *solver);
SfSolution *case_solve_for_views (const Case *self);

char *draw_string (GRand *rand, int length, double share_of_pluses);
/* g(0) to g(last), by the definition. */
guint *work_out_values (const GArray *widths, gsize last);
gboolean has_move (const GArray *moves, SfMove move);
/* `moves` are those of `all` from `skip` on, at most `max` of them. */
void assert_page (const SfMove *moves, gsize count, const GArray *all, gsize skip, gsize max);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Case, case_free)
