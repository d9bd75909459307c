#include "engine/sf-memo.h"

#include "base/sf-hash.h"
#include "game/sf-solver.h"

#define FEWEST_SLOTS 16

/* Open addressing with linear probing. A slot is empty while `number` is 0, and otherwise holds
 * the entry before that one. */
typedef struct {
  guint32 hash;
  guint32 number;
} Slot;

SfMemo *
sf_memo_new (void)
{
  return g_new0 (SfMemo, 1);
}

void
sf_memo_free (SfMemo *self)
{
  sf_buffer_clear (&self->words, NULL);
  sf_buffer_clear (&self->ends, NULL);
  sf_buffer_clear (&self->values, NULL);
  sf_buffer_clear (&self->slots, NULL);
  g_free (self);
}

SfMemo *
sf_memo_attach (SfSolution *solution)
{
  solution->free_store = (GDestroyNotify) sf_memo_free;
  return solution->store = sf_memo_new ();
}

gsize
sf_memo_get_size (const SfMemo *self)
{
  return self->words.capacity + self->ends.capacity + self->values.capacity + self->slots.capacity;
}

const guint64 *
sf_memo_get_key (const SfMemo *self, guint32 entry, gsize *n_words)
{
  const gsize *ends = self->ends.data;
  gsize start = entry * self->key_words;

  *n_words = self->key_words;
  if (self->key_words == 0) {
    start = entry > 0 ? ends[entry - 1] : 0;
    *n_words = ends[entry] - start;
  }
  return (const guint64 *) self->words.data + start;
}

static inline gsize
count_slots (const SfBuffer *slots)
{
  return slots->capacity / sizeof (Slot);
}

/* A hash is scaled to its slot, so entries keep their order when the table grows. */
static inline gsize
get_first_slot (const SfBuffer *slots, guint32 hash)
{
  return (gsize) ((guint64) hash * count_slots (slots) >> 32);
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline Slot *
probe (const SfMemo *self, guint32 hash, const guint64 *key, gsize n_words)
{
  for (gsize i = get_first_slot (&self->slots, hash);; i++) {
    Slot *slot = (Slot *) self->slots.data + (i & (count_slots (&self->slots) - 1));
    const guint64 *stored;
    gsize n_stored;

    if (slot->number == 0)
      return slot;
    if (slot->hash != hash)
      continue;
    stored = sf_memo_get_key (self, slot->number - 1, &n_stored);
    if (n_stored == n_words && memcmp (stored, key, n_words * sizeof *key) == 0)
      return slot;
  }
}

static inline void
insert (SfBuffer *slots, Slot slot)
{
  Slot *all = slots->data;
  gsize i = get_first_slot (slots, slot.hash);

  while (all[i].number != 0)
    i = (i + 1) & (count_slots (slots) - 1);
  all[i] = slot;
}

/* Keeps a third of the slots free. If it is stopped on the way, the memo stays as it was. */
static gboolean
reserve_slots (SfMemo *self, SfBudget *budget, GError **error)
{
  gsize count = MAX (count_slots (&self->slots), FEWEST_SLOTS);
  SfBuffer slots = { 0 };
  gboolean moved;

  while (self->n_entries >= count - count / 3)
    count *= 2;
  if (G_LIKELY (count == count_slots (&self->slots)))
    return TRUE;

  moved = sf_buffer_allocate (&slots, count * sizeof (Slot), budget, error);
  for (gsize i = 0; moved && i < count_slots (&self->slots); i++) {
    Slot slot = ((const Slot *) self->slots.data)[i];

    if (slot.number != 0)
      insert (&slots, slot);
    moved = sf_budget_work (budget, 1, error);
  }
  sf_buffer_clear (moved ? &self->slots : &slots, budget);
  if (moved)
    self->slots = slots;
  return moved;
}

guint32
sf_memo_find (const SfMemo *self, const guint64 *key, gsize n_words)
{
  if (!self->slots.data)
    return SF_NO_ENTRY;
  return probe (self, (guint32) sf_hash_words (key, n_words), key, n_words)->number - 1;
}

static gboolean
note_end (SfMemo *self, gsize end, SfBudget *budget, GError **error)
{
  gsize *ends;

  if (!sf_buffer_ensure (&self->ends, ((gsize) self->n_entries + 1) * sizeof end, budget, error))
    return FALSE;
  ends = self->ends.data;
  for (gsize i = 0; self->key_words > 0 && i < self->n_entries; i++)
    ends[i] = (i + 1) * self->key_words;
  self->key_words = 0;
  ends[self->n_entries] = end;
  return TRUE;
}

guint32
sf_memo_append (SfMemo *self, const guint64 *key, gsize n_words, SfBudget *budget, GError **error)
{
  gsize end = self->n_words + n_words;

  if (self->n_entries == 0)
    self->key_words = n_words;
  if (!sf_buffer_ensure (&self->words, end * sizeof *key, budget, error) ||
      !sf_buffer_ensure (&self->values, (gsize) self->n_entries + 1, budget, error) ||
      (n_words != self->key_words && !note_end (self, end, budget, error)))
    return SF_NO_ENTRY;

  for (gsize i = 0; i < n_words; i++)
    ((guint64 *) self->words.data)[self->n_words + i] = key[i];
  self->n_words = end;
  sf_memo_set (self, self->n_entries, 0);
  return self->n_entries++;
}

gboolean
sf_memo_index (SfMemo *self, SfBudget *budget, GError **error)
{
  if (self->n_indexed < self->n_entries && !reserve_slots (self, budget, error))
    return FALSE;
  for (; self->n_indexed < self->n_entries; self->n_indexed++) {
    gsize n_words;
    const guint64 *key = sf_memo_get_key (self, self->n_indexed, &n_words);

    insert (&self->slots, (Slot){ (guint32) sf_hash_words (key, n_words), self->n_indexed + 1 });
  }
  return TRUE;
}

guint32
sf_memo_enter (SfMemo *self, const guint64 *key, gsize n_words, SfBudget *budget, GError **error)
{
  guint32 hash = (guint32) sf_hash_words (key, n_words);
  Slot *slot;

  if (!reserve_slots (self, budget, error))
    return SF_NO_ENTRY;
  slot = probe (self, hash, key, n_words);
  if (slot->number == 0 && sf_memo_append (self, key, n_words, budget, error) != SF_NO_ENTRY)
    *slot = (Slot){ hash, self->n_indexed = self->n_entries };
  return slot->number - 1;
}
