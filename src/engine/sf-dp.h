#pragma once

/* The table of dynamic programming: a value for each state, in the shape that a game declares. */

#include "base/sf-buffer.h"
#include "game/sf-game.h"
#include "game/sf-logic.h"

/* In a game with a shape, the key of a state tells all about it. All of these are quick. */
struct SfTableShape {
  /* The size of the array, and how many of its cells are counted and shown. */
  void (*measure) (const SfState *start, gsize *n_cells, guint64 *n_states);
  /* The index of a state in the array. */
  gsize (*locate) (const SfState *state);
  gboolean (*is_shown) (const SfState *state);
  void (*load) (SfState *state, SfKey key);
  /* Goes through the shown states, each after all those that its moves lead to. */
  gboolean (*next_state) (SfState *state, gboolean first);
  /* Goes to a neighbour in the table as it is shown, if there is one. */
  gboolean (*shift) (SfState *state, int rows, int columns);
  /* The cells of the board that are still in play. */
  SfSpan (*get_span) (const SfState *state);
  /* Optional. What both players score together, where that is the same however they play. */
  gboolean (*get_total) (const SfState *state, gint64 *total);
};

typedef enum {
  SF_DP_NARROW, /* 32 bits a cell, which halves the pages to touch */
  SF_DP_WIDE,
  SF_DP_MEMO, /* wide, and remembers which cells have been stored */
} SfDpKind;

/* Values are for the player to move, and start as 0. */
struct SfDp {
  SfBuffer cells;
  gsize n_cells;
  gboolean wide;
  SfBuffer stored;    /* of a memo: a bit for each cell, as every number is a possible value */
  gpointer index;     /* what the game's overrides keep beside it; freed with g_free() */
  GArray *milestones; /* SfKey: where the main line stands at regular turns, once prepared */
  gint64 *largest;
};

/* Makes a table the store of `solution`, in place of any that it had. */
SfDp *sf_dp_attach (SfSolution *solution, SfDpKind kind, SfBudget *budget, GError **error);
/* The greatest magnitude of a value. Reads every cell the first time. */
gint64 sf_dp_get_largest (SfDp *self);

/* What `move` is worth to its player. */
gint64 sf_dp_try_move (const SfDp *self, SfState *state, SfMove move);
/* Goes on to the next move that keeps the value of `state`. */
gboolean sf_dp_next_best_move (const SfDp *self, SfState *state, SfMoveIter *iter);
/* SF_NO_MOVE where the game is over. */
SfMove sf_dp_get_best_move (const SfDp *self, SfState *state);
/* Reads the value, the scores and the best moves of `solution` from its table. */
gboolean sf_dp_conclude (SfSolution *solution, SfBudget *budget, GError **error);

static inline gint64
sf_dp_read (const SfDp *self, gsize index)
{
  return self->wide ? ((const gint64 *) self->cells.data)[index]
                    : ((const gint32 *) self->cells.data)[index];
}

/* Returns whether the cell can hold it. */
static inline gboolean
sf_dp_write (const SfDp *self, gsize index, gint64 value)
{
  if (self->wide) {
    ((gint64 *) self->cells.data)[index] = value;
    return TRUE;
  }
  ((gint32 *) self->cells.data)[index] = (gint32) value;
  return value == (gint32) value;
}

static inline gint64
sf_dp_get (const SfDp *self, const SfState *state)
{
  return sf_dp_read (self, state->game->shape->locate (state));
}

static inline void
sf_dp_set (SfDp *self, const SfState *state, gint64 value)
{
  gsize index = state->game->shape->locate (state);

  sf_dp_write (self, index, value);
  if (self->stored.data)
    ((guint8 *) self->stored.data)[index / 8] |= 1U << index % 8;
}

static inline gboolean
sf_dp_knows (const SfDp *self, const SfState *state)
{
  gsize index = state->game->shape->locate (state);

  return !self->stored.data || (((guint8 *) self->stored.data)[index / 8] >> index % 8 & 1);
}

/* Makes `state` the one with this key, and returns it. */
static inline SfState *
sf_state_load (SfState *state, SfKey key)
{
  state->game->shape->load (state, key);
  return state;
}
