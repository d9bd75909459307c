#include "engine/impartial/sf-heap-key.h"

#include "base/sf-number.h"
#include "engine/sf-search.h"
#include "game/sf-wording.h"

gboolean
sf_heap_key_read (const guint64 *key, gsize n_words, gsize *at, SfHeap *heap)
{
  guint64 code = 0;

  for (guint shift = 0; *at < n_words * 8; shift += SF_HEAP_KEY_BITS) {
    guint64 byte = key[*at / 8] >> (*at % 8 * 8) & 0xff;

    ++*at;
    code |= (byte % SF_HEAP_KEY_MORE) << shift;
    if (byte < SF_HEAP_KEY_MORE) {
      *heap = (SfHeap){ code / 2, 0, code % 2 == 1 };
      return code > 0;
    }
  }
  return FALSE;
}

/* "{6, 4}", from a key or its beginning. */
static SfPhrase
name_heaps (const SfProblem *problem, const guint64 *key, gsize n_words, gsize width)
{
  SfPhrase name = { "{" };
  SfHeap heap;

  for (gsize at = 0; sf_heap_key_read (key, n_words, &at, &heap);) {
    g_autofree char *item = heap.closed
                                ? SF_SAY (problem, SF_SAY_HEAP, .size = heap.size, .closed = TRUE)
                                : g_strdup (sf_number ((gint64) heap.size).text);

    if (!sf_phrase_add_item (&name, item, width))
      return sf_phrase_close_list (name, FALSE);
  }
  /* A whole key ends with a zero byte. */
  return sf_phrase_close_list (name, key[n_words - 1] >> 56 == 0);
}

SfPhrase
sf_heap_key_name (const SfProblem *problem, const guint64 *key, gsize n_words)
{
  return name_heaps (problem, key, n_words, SF_FULL_NAME);
}

void
sf_heap_key_sketch (const SfProblem *problem, const guint64 *key, gsize n_words, SfMove last_move,
                    guint64 sketch[2])
{
  sketch[0] = key[0];
  sketch[1] = n_words > 1 ? key[1] : 0;
}

SfPhrase
sf_heap_key_name_sketch (const SfProblem *problem, const guint64 sketch[2], SfMove last_move,
                         gsize width)
{
  return name_heaps (problem, sketch, 2, width);
}
