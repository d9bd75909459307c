#pragma once

/* A list of heaps packed into words, as the key of a memo, and its name. A key is the sizes alone,
 * seven bits to a byte with the eighth for "more", and then zeros. */

#include "base/sf-phrase.h"
#include "engine/impartial/sf-heaps.h"

#define SF_HEAP_KEY_MORE 0x80U
#define SF_HEAP_KEY_BITS 7

/* Start with all but `words` zeroed. */
typedef struct {
  guint64 *words; /* with room for sf_heap_key_get_size() bytes */
  guint64 last;
  gsize n_bytes;
} SfHeapKey;

/* Reads the heap at byte `*at` of a key. FALSE at its end, or where that cuts a heap short. */
gboolean sf_heap_key_read (const guint64 *key, gsize n_words, gsize *at, SfHeap *heap);

/* As the functions of an SfEncoding. A name is "{6, 4}". */
SfPhrase sf_heap_key_name (const SfProblem *problem, const guint64 *key, gsize n_words);
void sf_heap_key_sketch (const SfProblem *problem, const guint64 *key, gsize n_words,
                         SfMove last_move, guint64 sketch[2]);
SfPhrase sf_heap_key_name_sketch (const SfProblem *problem, const guint64 sketch[2],
                                  SfMove last_move, gsize width);

static inline gsize
sf_heap_key_get_size (gsize n_heaps)
{
  return n_heaps * 9 + sizeof (guint64);
}

/* An empty heap adds nothing. */
static inline void
sf_heap_key_add (SfHeapKey *self, SfHeap heap)
{
  for (guint64 code = heap.size * 2 + (heap.closed != 0); code; code >>= SF_HEAP_KEY_BITS) {
    self->last |= (code < SF_HEAP_KEY_MORE ? code : (code % SF_HEAP_KEY_MORE) | SF_HEAP_KEY_MORE)
                  << (self->n_bytes % 8 * 8);
    if (++self->n_bytes % 8 == 0) {
      self->words[self->n_bytes / 8 - 1] = self->last;
      self->last = 0;
    }
  }
}

static inline const guint64 *
sf_heap_key_finish (SfHeapKey *self, gsize *n_words)
{
  self->words[self->n_bytes / 8] = self->last;
  *n_words = self->n_bytes / 8 + 1;
  return self->words;
}
