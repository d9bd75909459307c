#pragma once

#include "base/sf-budget.h"
#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-ranks.h"

#define SF_FLIP_NO_STATE G_MAXUINT32

typedef enum {
  SF_FLIP_UNKNOWN,
  SF_FLIP_LOSES,
  SF_FLIP_WINS,
} SfFlipOutcome;

/* An array whose growth is charged to a budget. */
typedef struct {
  gpointer data;
  gsize capacity; /* in bytes */
} SfFlipBuffer;

/* A slot is empty while `number` is 0, and otherwise holds the state before that one. */
typedef struct {
  guint32 hash;
  guint32 number;
} SfFlipSlot;

/* Outcomes by key. A key is some words, and is always compared whole. States are numbered in the
 * order in which they are first met, so the starting position is state 0. */
typedef struct {
  guint32 n_states;

  /*< private >*/
  gsize key_words;    /* 0 if keys differ in length */
  SfFlipRanks *ranks; /* where there are ranks, `numbers` takes the place of the slots */
  guint32 *numbers;
  guint8 *ranked_outcomes; /* a second copy, small enough to stay in the cache */
  SfFlipSlot *slots;
  guint shift; /* from a hash to its slot */
  guint32 mask;
  gsize n_words;
  SfFlipBuffer words;
  SfFlipBuffer ends; /* gsize: where each key ends, if they differ in length */
  SfFlipBuffer outcomes;
} SfFlipMemo;

gboolean sf_flip_buffer_grow (SfFlipBuffer *self, gsize bytes, SfBudget *budget, GError **error);
void sf_flip_buffer_clear (SfFlipBuffer *self, SfBudget *budget);

static inline gboolean
sf_flip_buffer_ensure (SfFlipBuffer *self, gsize bytes, SfBudget *budget, GError **error)
{
  return G_LIKELY (bytes <= self->capacity) || sf_flip_buffer_grow (self, bytes, budget, error);
}

/* For the strings that can be reached from one problem. */
SfFlipMemo *sf_flip_memo_new_for_strings (const SfProblem *problem, SfBudget *budget);
SfFlipMemo *sf_flip_memo_new (void);
void sf_flip_memo_free (SfFlipMemo *self);
/* The bytes that it has charged to budgets. */
gsize sf_flip_memo_get_size (const SfFlipMemo *self);

/* The state with this key, or SF_FLIP_NO_STATE. */
guint32 sf_flip_memo_find (const SfFlipMemo *self, const guint64 *key, gsize n_words);
/* The same, but a new key is added with an unknown outcome. SF_FLIP_NO_STATE on an error. */
guint32 sf_flip_memo_enter (SfFlipMemo *self, const guint64 *key, gsize n_words, SfBudget *budget,
                            GError **error);
const guint64 *sf_flip_memo_get_key (const SfFlipMemo *self, guint32 state, gsize *n_words);

/* A short cut to the outcome of a string. Without ranks there is none, and it is unknown. */
static inline SfFlipOutcome
sf_flip_memo_recall (const SfFlipMemo *self, const guint64 *key)
{
  return self->ranks ? self->ranked_outcomes[sf_flip_ranks_get (self->ranks, key[0])]
                     : SF_FLIP_UNKNOWN;
}

static inline SfFlipOutcome
sf_flip_memo_get (const SfFlipMemo *self, guint32 state)
{
  return state == SF_FLIP_NO_STATE ? SF_FLIP_UNKNOWN : ((guint8 *) self->outcomes.data)[state];
}

static inline void
sf_flip_memo_set (SfFlipMemo *self, guint32 state, gboolean wins)
{
  guint8 outcome = wins ? SF_FLIP_WINS : SF_FLIP_LOSES;
  const guint64 *strings = self->words.data;

  if (self->ranks)
    self->ranked_outcomes[sf_flip_ranks_get (self->ranks, strings[state])] = outcome;
  ((guint8 *) self->outcomes.data)[state] = outcome;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfFlipMemo, sf_flip_memo_free)
