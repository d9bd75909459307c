#include "games/flip/sf-flip-memo.h"

#include "base/sf-error.h"
#include "base/sf-memory.h"
#include "game/sf-position.h"

#include <glib/gi18n.h>

#define FIRST_SLOT_BITS 4
#define HASH_BITS 32
#define MOST_RANKS (1 << 24)
#define BYTES_PER_RANK (sizeof (guint32) + sizeof (guint8))
/* Giving back more than this takes long enough to delay a cancellation or a frame. */
#define SLOW_TO_FREE ((gsize) 64 << 20)

static gboolean
fail_to_allocate (GError **error)
{
  g_set_error_literal (error, SF_ERROR, SF_ERROR_BUDGET,
                       _ ("The solver stopped because the computer has no more memory for it."));
  return FALSE;
}

static gpointer
free_in_thread (gpointer data)
{
  g_free (data);
  return NULL;
}

static void
free_promptly (gpointer data, gsize bytes)
{
  GThread *thread = NULL;

  if (bytes >= SLOW_TO_FREE)
    thread = g_thread_try_new ("sf-free", free_in_thread, data, NULL);
  if (thread)
    g_thread_unref (thread);
  else
    g_free (data);
}

gboolean
sf_flip_buffer_grow (SfFlipBuffer *self, gsize bytes, SfBudget *budget, GError **error)
{
  gsize capacity = MAX (bytes, self->capacity + self->capacity / 4 + 64);
  gpointer data;

  if (!sf_budget_reserve (budget, capacity - self->capacity, error))
    return FALSE;

  data = g_try_realloc (self->data, capacity);
  if (!data) {
    sf_budget_release (budget, capacity - self->capacity);
    return fail_to_allocate (error);
  }
  *self = (SfFlipBuffer){ data, capacity };
  return TRUE;
}

void
sf_flip_buffer_clear (SfFlipBuffer *self, SfBudget *budget)
{
  if (budget)
    sf_budget_release (budget, self->capacity);
  free_promptly (self->data, self->capacity);
  *self = (SfFlipBuffer){ 0 };
}

static gsize
get_slot_bytes (const SfFlipMemo *self)
{
  return self->slots ? ((gsize) self->mask + 1) * sizeof (SfFlipSlot) : 0;
}

static gsize
get_rank_bytes (const SfFlipMemo *self)
{
  return self->ranks ? self->ranks->count * BYTES_PER_RANK : 0;
}

SfFlipMemo *
sf_flip_memo_new (void)
{
  return g_new0 (SfFlipMemo, 1);
}

SfFlipMemo *
sf_flip_memo_new_for_strings (const SfProblem *problem, SfBudget *budget)
{
  SfFlipMemo *self = sf_flip_memo_new ();
  guint64 affordable = (budget->max_memory - budget->memory) / 4 / BYTES_PER_RANK;

  self->key_words = sf_bits_count_words (problem->position->length);
  self->ranks = sf_flip_ranks_new (problem, MIN (affordable, MOST_RANKS));
  if (self->ranks)
    self->numbers = sf_try_alloc0_large (get_rank_bytes (self));
  if (!self->numbers) {
    g_clear_pointer (&self->ranks, g_free);
    return self;
  }

  sf_budget_reserve (budget, get_rank_bytes (self), NULL);
  self->ranked_outcomes = (guint8 *) (self->numbers + self->ranks->count);
  return self;
}

void
sf_flip_memo_free (SfFlipMemo *self)
{
  free_promptly (self->slots, get_slot_bytes (self));
  free_promptly (self->numbers, get_rank_bytes (self));
  g_free (self->ranks);
  sf_flip_buffer_clear (&self->words, NULL);
  sf_flip_buffer_clear (&self->ends, NULL);
  sf_flip_buffer_clear (&self->outcomes, NULL);
  g_free (self);
}

gsize
sf_flip_memo_get_size (const SfFlipMemo *self)
{
  return get_slot_bytes (self) + get_rank_bytes (self) + self->words.capacity +
         self->ends.capacity + self->outcomes.capacity;
}

const guint64 *
sf_flip_memo_get_key (const SfFlipMemo *self, guint32 state, gsize *n_words)
{
  const gsize *ends = self->ends.data;
  gsize start = state * self->key_words;

  *n_words = self->key_words;
  if (self->key_words == 0) {
    start = state > 0 ? ends[state - 1] : 0;
    *n_words = ends[state] - start;
  }
  return (const guint64 *) self->words.data + start;
}

static inline guint32
hash_key (const guint64 *key, gsize n_words)
{
  guint64 hash = 0;

  for (gsize i = 0; i < n_words; i++)
    hash = sf_bits_mix (hash + key[i] + 1);
  return (guint32) hash;
}

static gboolean
has_key (const SfFlipMemo *self, guint32 state, const guint64 *key, gsize n_words)
{
  gsize n_stored;
  const guint64 *stored = sf_flip_memo_get_key (self, state, &n_stored);

  return n_stored == n_words && memcmp (stored, key, n_words * sizeof *key) == 0;
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline SfFlipSlot *
probe (const SfFlipMemo *self, guint32 hash, const guint64 *key, gsize n_words)
{
  for (guint32 i = hash >> self->shift;; i = (i + 1) & self->mask) {
    SfFlipSlot *slot = &self->slots[i];

    if (slot->number == 0 || (slot->hash == hash && has_key (self, slot->number - 1, key, n_words)))
      return slot;
  }
}

/* Leaves the memo as it was if it is stopped on the way. */
static gboolean
grow_slots (SfFlipMemo *self, SfBudget *budget, GError **error)
{
  guint shift = self->slots ? self->shift - 1 : HASH_BITS - FIRST_SLOT_BITS;
  guint32 mask = G_MAXUINT32 >> shift;
  gsize bytes = ((gsize) mask + 1) * sizeof (SfFlipSlot);
  SfFlipSlot *slots;
  gboolean moved;

  if (!sf_budget_reserve (budget, bytes, error))
    return FALSE;
  slots = shift > 0 ? sf_try_alloc0_large (bytes) : NULL;
  moved = slots || fail_to_allocate (error);

  for (gsize old = 0; moved && old < get_slot_bytes (self) / sizeof (SfFlipSlot); old++) {
    guint32 i = self->slots[old].hash >> shift;

    if (self->slots[old].number == 0)
      continue;
    while (slots[i].number != 0)
      i = (i + 1) & mask;
    slots[i] = self->slots[old];
    moved = sf_budget_work (budget, 1, error);
  }

  if (!moved) {
    sf_budget_release (budget, bytes);
    free_promptly (slots, bytes);
    return FALSE;
  }

  sf_budget_release (budget, get_slot_bytes (self));
  free_promptly (self->slots, get_slot_bytes (self));
  self->slots = slots;
  self->shift = shift;
  self->mask = mask;
  return TRUE;
}

guint32
sf_flip_memo_find (const SfFlipMemo *self, const guint64 *key, gsize n_words)
{
  if (self->ranks)
    return self->numbers[sf_flip_ranks_get (self->ranks, key[0])] - 1;
  if (!self->slots)
    return SF_FLIP_NO_STATE;
  return probe (self, hash_key (key, n_words), key, n_words)->number - 1;
}

/* Adds a state, and sets `number` to point at it. */
static guint32
add_state (SfFlipMemo *self, const guint64 *key, gsize n_words, guint32 *number, SfBudget *budget,
           GError **error)
{
  guint32 state = self->n_states;
  gsize end = self->n_words + n_words;

  if (!sf_flip_buffer_ensure (&self->words, end * sizeof *key, budget, error) ||
      !sf_flip_buffer_ensure (&self->outcomes, (gsize) state + 1, budget, error))
    return SF_FLIP_NO_STATE;
  if (self->key_words == 0) {
    if (!sf_flip_buffer_ensure (&self->ends, ((gsize) state + 1) * sizeof end, budget, error))
      return SF_FLIP_NO_STATE;
    ((gsize *) self->ends.data)[state] = end;
  }

  for (gsize i = 0; i < n_words; i++)
    ((guint64 *) self->words.data)[self->n_words + i] = key[i];
  ((guint8 *) self->outcomes.data)[state] = SF_FLIP_UNKNOWN;
  self->n_words = end;
  *number = ++self->n_states;
  return state;
}

static guint32
enter_by_hash (SfFlipMemo *self, const guint64 *key, gsize n_words, SfBudget *budget,
               GError **error)
{
  guint32 hash = hash_key (key, n_words);
  SfFlipSlot *slot;

  if (self->n_states >= self->mask - self->mask / 3 && !grow_slots (self, budget, error))
    return SF_FLIP_NO_STATE;

  slot = probe (self, hash, key, n_words);
  if (slot->number != 0)
    return slot->number - 1;
  slot->hash = hash;
  return add_state (self, key, n_words, &slot->number, budget, error);
}

guint32
sf_flip_memo_enter (SfFlipMemo *self, const guint64 *key, gsize n_words, SfBudget *budget,
                    GError **error)
{
  guint32 rank;

  if (!self->ranks)
    return enter_by_hash (self, key, n_words, budget, error);

  /* A string is never met again before its outcome is known, as a move only takes pluses away. */
  rank = sf_flip_ranks_get (self->ranks, key[0]);
  if (self->ranked_outcomes[rank] != SF_FLIP_UNKNOWN)
    return self->numbers[rank] - 1;
  return add_state (self, key, n_words, &self->numbers[rank], budget, error);
}
