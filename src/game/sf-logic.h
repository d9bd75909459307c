#pragma once

/* The rules of play, as functions on a state: all that a search needs to know of a game. */

#include "base/sf-budget.h"
#include "game/sf-variation.h"

/* A position in the course of play. A game embeds this at the start of its own struct. */
struct SfState {
  const SfLogic *logic;
  const SfGame *game;
  SfProblem problem; /* borrowed */
  gsize cost;        /* the work of one move beyond a few steps, for sf_budget_work() */
};

/* A place in the move order. Zeroed, it stands before the first move. */
typedef struct {
  SfMove move;
  guint32 cursor[2]; /* the game's own */
} SfMoveIter;

struct SfLogic {
  /* Quick. It comes from sf_state_alloc(). */
  SfState *(*start) (const SfProblem *problem);
  /* Optional. Frees what the state points to. */
  void (*clear) (SfState *self);

  gboolean (*next_move) (SfState *self, SfMoveIter *iter);
  /* What a move scores for its player. NULL in a game without scores. */
  gint64 (*get_gain) (const SfState *self, SfMove move);
  /* A logic that is only searched may rely on getting the move that next_move() gave last. */
  void (*apply) (SfState *self, SfMove move);
  /* Takes back the last move. */
  void (*undo) (SfState *self, SfMove move);
  /* The value for a player who has no move. */
  gint64 (*get_final_value) (const SfState *self);

  /* Equal for equal states. Unless the game has a table shape, it may be a hash. */
  SfKey (*get_key) (const SfState *self);
  /* Optional. The whole state as words, for a memo. They last until it changes. */
  const guint64 *(*encode) (SfState *self, gsize *n_words);
  /* Optional. Makes sure of the memory for one more move. */
  gboolean (*reserve) (SfState *self, SfBudget *budget, GError **error);

  /* The rest serves the views and is quick. A logic that is only searched leaves it out. */

  /* Takes any move at all. */
  gboolean (*is_legal) (const SfState *self, SfMove move);
  /* The cells that a move changes. */
  SfSpan (*get_span) (SfMove move);
  /* How far the game has gone: equal for equal states, and raised by every move. */
  guint64 (*get_progress) (const SfState *self);
};

/* `size` is that of the whole struct, which comes zeroed. */
gpointer sf_state_alloc (gsize size, const SfLogic *logic, const SfProblem *problem);
/* The state after `variation`, which is legal or NULL. Quick. */
SfState *sf_state_new (const SfProblem *problem, const SfVariation *variation);
void sf_state_free (SfState *self);

static inline gboolean
sf_state_next_move (SfState *self, SfMoveIter *iter)
{
  return self->logic->next_move (self, iter);
}

static inline gboolean
sf_state_has_move (SfState *self)
{
  return sf_state_next_move (self, &(SfMoveIter){ 0 });
}

static inline gint64
sf_state_get_gain (const SfState *self, SfMove move)
{
  return self->logic->get_gain ? self->logic->get_gain (self, move) : 0;
}

static inline void
sf_state_apply (SfState *self, SfMove move)
{
  self->logic->apply (self, move);
}

static inline void
sf_state_undo (SfState *self, SfMove move)
{
  self->logic->undo (self, move);
}

static inline SfKey
sf_state_get_key (const SfState *self)
{
  return self->logic->get_key (self);
}

/* The key of the state that `move` leads to. */
static inline SfKey
sf_state_get_key_after (SfState *self, SfMove move)
{
  SfKey key;

  sf_state_apply (self, move);
  key = sf_state_get_key (self);
  sf_state_undo (self, move);
  return key;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfState, sf_state_free)
