#pragma once

#include "game/sf-types.h"

/* A move uses up `width` neighbouring cells from `at` on, counted in the starting position. On a
 * ring it may run over the end. */
typedef struct {
  guint32 at;
  guint32 width;
} SfMove;

/* The moves that lead from the starting position to another. Immutable. */
typedef struct {
  guint length;
  SfMove moves[];
} SfVariation;

const SfVariation *sf_variation_empty (void);
SfVariation *sf_variation_new (const SfMove *moves, guint length);
SfVariation *sf_variation_copy (const SfVariation *self);
SfVariation *sf_variation_extend (const SfVariation *self, SfMove move);
void sf_variation_free (SfVariation *self);
gboolean sf_variation_equal (const SfVariation *self, const SfVariation *other);

/* As "0+2 4+1", and "start" for no moves. Parsing checks the form alone, and gives NULL if it is
 * wrong. */
char *sf_variation_to_string (const SfVariation *self);
SfVariation *sf_variation_parse (const char *text);

static inline SfPlayer
sf_player_at_turn (guint64 turn)
{
  return turn % 2 == 0 ? SF_PLAYER_ONE : SF_PLAYER_TWO;
}

static inline gboolean
sf_move_equal (SfMove a, SfMove b)
{
  return a.at == b.at && a.width == b.width;
}

/* Whether the move uses `cell` of a position of `length` cells. */
static inline gboolean
sf_move_covers (SfMove move, gsize cell, gsize length)
{
  return (cell >= move.at ? cell - move.at : cell + length - move.at) < move.width;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfVariation, sf_variation_free)
