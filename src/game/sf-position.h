#pragma once

/* A position: the row of cells that a game starts from. */

#include "game/sf-types.h"

/* Immutable, so threads share it freely. */
struct SfPosition {
  const SfGame *game;
  gsize length;
  gpointer cells; /* packed as the game sees fit; freed with g_free() */
  gsize n_bytes;
  gpointer index; /* what the game derives from them once, if anything; likewise */
  /* What the moves that led here have left behind besides the cells, such as the M of a growing
   * take; 0 for nothing. Its maker sets it, and it is part of the position's text. */
  guint32 carry;
};

/* Replaces `n_removed` cells from `at` on by `n_added` copies of `value`. */
typedef struct {
  gsize at;
  guint n_removed;
  guint n_added;
  gint64 value;
} SfSplice;

SfPosition *sf_position_new_take (const SfGame *game, gsize length, gpointer cells, gsize n_bytes);
SfPosition *sf_position_new (const SfGame *game, const gint64 *values, gsize length,
                             GError **error);
SfPosition *sf_position_ref (SfPosition *self);
void sf_position_unref (SfPosition *self);
gboolean sf_position_equal (const SfPosition *self, const SfPosition *other);

/* These three are those of the game's SfNotation. */
gint64 sf_position_get_cell (const SfPosition *self, gsize index);
SfPosition *sf_position_splice (const SfPosition *self, gsize at, gsize n_removed,
                                const gint64 *added, gsize n_added, GError **error);
char *sf_position_format (const SfPosition *self);

void sf_problem_init (SfProblem *self, const SfProblem *source);
void sf_problem_clear (SfProblem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfPosition, sf_position_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfProblem, sf_problem_clear)
