#pragma once

/* A string with some of its pluses flipped, and its runs. The position is borrowed and never
 * copied, so this costs the same at any size. */

#include "engine/impartial/sf-heaps.h"

typedef struct {
  const guint64 *words; /* as sf-flip-bits.h lays them out */
  gsize length;
  gboolean ring;
  const guint8 *index; /* may be NULL */
  GArray *flipped;     /* SfSpan: ascending, and cut in two where they wrap */
} SfFlipString;

void sf_flip_string_init (SfFlipString *self, SfPosition *position, gboolean ring);
void sf_flip_string_clear (SfFlipString *self);

void sf_flip_string_flip (SfFlipString *self, SfSpan span);
void sf_flip_string_restore (SfFlipString *self, SfSpan span);
/* The cells as they now stand, in words of their own. */
guint64 *sf_flip_string_copy_words (const SfFlipString *self);

/* The first minus from `cell` on, or `limit` if there is none before that. */
gsize sf_flip_string_find_minus (const SfFlipString *self, gsize cell, gsize limit);
/* Whether the span holds nothing but pluses. Only a part of a ring may run over the end. */
gboolean sf_flip_string_has_pluses (const SfFlipString *self, SfSpan span);

/* The run of the plus at `cell`. */
SfHeapPlace sf_flip_string_get_run (const SfFlipString *self, gsize cell);
/* As SfImpartial.find_heap(). */
gboolean sf_flip_string_find_run (const SfFlipString *self, gsize from, gsize limit, guint64 least,
                                  SfHeapPlace *out);
/* What flipping these pluses does to their run. */
SfHeapSplit sf_flip_string_split (const SfFlipString *self, SfSpan span);

/* The pluses of `run` that stay before a flip at `at`. A whole ring opens where the flip is. */
static inline gsize
sf_flip_string_count_before (const SfFlipString *self, SfHeap run, gsize at)
{
  if (run.closed)
    return 0;
  return at >= run.start ? at - run.start : at + self->length - run.start;
}
