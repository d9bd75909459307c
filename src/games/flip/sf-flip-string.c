#include "games/flip/sf-flip-string.h"

#include "game/sf-position.h"
#include "games/flip/sf-flip-bits.h"

/* The index says for each block of cells whether it holds nothing but pluses, so that the ends of a
 * giant run are found without reading all of it. */
#define BLOCK ((gsize) 4096)

static const guint8 *
get_index (SfPosition *position)
{
  if (g_once_init_enter (&position->index)) {
    guint8 *index = g_malloc0 (position->length / BLOCK + 1);

    for (gsize end = BLOCK; end <= position->length; end += BLOCK)
      index[end / BLOCK - 1] = sf_bits_find (position->cells, end - BLOCK, end, FALSE) == end;
    g_once_init_leave (&position->index, index);
  }
  return position->index;
}

void
sf_flip_string_init (SfFlipString *self, SfPosition *position, gboolean ring)
{
  *self = (SfFlipString){ position->cells, position->length, ring, get_index (position),
                          g_array_new (FALSE, FALSE, sizeof (SfSpan)) };
}

void
sf_flip_string_clear (SfFlipString *self)
{
  g_clear_pointer (&self->flipped, g_array_unref);
}

static SfSpan
get_flipped (const SfFlipString *self, guint i)
{
  return g_array_index (self->flipped, SfSpan, i);
}

/* The first of the flipped spans that ends after `cell`. */
static guint
search_flipped (const SfFlipString *self, gsize cell)
{
  guint low = 0;
  guint high = self->flipped->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (get_flipped (self, middle).start + get_flipped (self, middle).length > cell)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

static gsize
count_wrapped (const SfFlipString *self, SfSpan span)
{
  return span.length - MIN (span.length, self->length - span.start);
}

void
sf_flip_string_flip (SfFlipString *self, SfSpan span)
{
  SfSpan wrapped = { 0, count_wrapped (self, span) };

  span.length -= wrapped.length;
  g_array_insert_val (self->flipped, search_flipped (self, span.start), span);
  if (wrapped.length > 0)
    g_array_prepend_val (self->flipped, wrapped);
}

void
sf_flip_string_restore (SfFlipString *self, SfSpan span)
{
  g_array_remove_index (self->flipped, search_flipped (self, span.start));
  if (count_wrapped (self, span) > 0)
    g_array_remove_index (self->flipped, 0);
}

guint64 *
sf_flip_string_copy_words (const SfFlipString *self)
{
  guint64 *words = g_memdup2 (self->words, sf_bits_count_words (self->length) * sizeof (guint64));

  for (guint i = 0; i < self->flipped->len; i++)
    sf_bits_invert (words, get_flipped (self, i).start, get_flipped (self, i).length);
  return words;
}

static gboolean
is_solid (const SfFlipString *self, gsize cell)
{
  return self->index && self->index[cell / BLOCK];
}

gsize
sf_flip_string_find_minus (const SfFlipString *self, gsize cell, gsize limit)
{
  guint next = search_flipped (self, cell);

  if (next < self->flipped->len)
    limit = MIN (limit, MAX (get_flipped (self, next).start, cell));

  while (cell < limit) {
    gsize stop = MIN (cell - cell % BLOCK + BLOCK, limit);

    cell = is_solid (self, cell) ? stop : sf_bits_find (self->words, cell, stop, FALSE);
    if (cell < stop)
      break;
  }
  return cell;
}

/* Where the pluses that lead up to the plus at `cell` begin. */
static gsize
find_start (const SfFlipString *self, gsize cell)
{
  guint next = search_flipped (self, cell);
  SfSpan previous = next > 0 ? get_flipped (self, next - 1) : (SfSpan){ 0 };
  gsize floor = previous.start + previous.length;

  while (cell > floor) {
    gsize stop = MAX ((cell - 1) / BLOCK * BLOCK, floor);

    cell = is_solid (self, stop) ? stop : sf_bits_find_start (self->words, cell, stop);
    if (cell > stop)
      break;
  }
  return cell;
}

static gboolean
is_plus (const SfFlipString *self, gsize cell)
{
  return sf_flip_string_find_minus (self, cell, cell + 1) > cell;
}

gboolean
sf_flip_string_has_pluses (const SfFlipString *self, SfSpan span)
{
  gsize wrapped;
  gsize end;

  if (span.start >= self->length)
    return FALSE;
  wrapped = count_wrapped (self, span);
  end = span.start + span.length - wrapped;
  if (wrapped > 0 && (!self->ring || span.length >= self->length))
    return FALSE;
  return sf_flip_string_find_minus (self, span.start, end) == end &&
         sf_flip_string_find_minus (self, 0, wrapped) == wrapped;
}

SfHeapPlace
sf_flip_string_get_run (const SfFlipString *self, gsize cell)
{
  gsize first = find_start (self, cell);
  gsize end = sf_flip_string_find_minus (self, cell, self->length);
  SfHeap run = { end - first, (guint32) first };

  if (!self->ring)
    return (SfHeapPlace){ run, first, end };

  if (run.size == self->length) {
    run.closed = TRUE;
  } else if (end == self->length) {
    run.size += sf_flip_string_find_minus (self, 0, first);
  } else if (first == 0 && is_plus (self, self->length - 1)) {
    run.start = (guint32) find_start (self, self->length - 1);
    run.size += self->length - run.start;
  }
  return (SfHeapPlace){ run, first, end };
}

gboolean
sf_flip_string_find_run (const SfFlipString *self, gsize from, gsize limit, guint64 least,
                         SfHeapPlace *out)
{
  limit = MIN (limit, self->length);
  while (from < limit) {
    if (is_plus (self, from)) {
      *out = sf_flip_string_get_run (self, from);
      if (out->heap.size >= least)
        return TRUE;
      from = out->end;
    } else if (sf_bits_get (self->words, from)) {
      SfSpan span = get_flipped (self, search_flipped (self, from));

      from = span.start + span.length;
    } else if (from + 1 < limit) {
      /* The last cell is always looked at, as a few pluses there may go on round the ring. */
      from = sf_bits_find_run (self->words, from, limit - 1, least);
    } else {
      break;
    }
  }
  return FALSE;
}

SfHeapSplit
sf_flip_string_split (const SfFlipString *self, SfSpan span)
{
  SfHeap run = sf_flip_string_get_run (self, span.start).heap;
  gsize left = sf_flip_string_count_before (self, run, span.start);

  return (SfHeapSplit){ run, left, run.size - left - span.length };
}
