#pragma once

/* Moves, and lines of moves. */

#include "game/sf-types.h"

/* `at` is the first cell that a move changes. The others are up to its game: as a rule, how much
 * it takes, and how much of a heap it leaves before that. */
typedef struct {
  guint32 at;
  guint64 width;
  guint64 offset;
} SfMove;

#define SF_NO_MOVE ((SfMove){ 0 })

/* The moves that lead from the starting position to another. Immutable. */
typedef struct {
  guint length;
  SfMove moves[];
} SfVariation;

/* Orders two SfMove by their fields. */
int sf_move_compare (gconstpointer a, gconstpointer b);

const SfVariation *sf_variation_empty (void);
/* The caller fills in the moves. */
SfVariation *sf_variation_allocate (guint length);
SfVariation *sf_variation_new (const SfMove *moves, guint length);
SfVariation *sf_variation_copy (const SfVariation *self);
SfVariation *sf_variation_extend (const SfVariation *self, SfMove move);
void sf_variation_free (SfVariation *self);
gboolean sf_variation_equal (const SfVariation *self, const SfVariation *other);

/* As "0+2 4+1/3", with the offset after the slash, and "start" for no moves. Parsing checks the
 * form alone, and gives NULL if it is wrong. */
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
  return a.at == b.at && a.width == b.width && a.offset == b.offset;
}

static inline gboolean
sf_move_is_none (SfMove move)
{
  return move.width == 0 && move.offset == 0;
}

/* An empty array of SfMove. */
static inline GArray *
sf_moves_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SfMove));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfVariation, sf_variation_free)
