#include "games/flip/fast/sf-flip-tally.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Few enough to stay in the nearest cache between the two passes over them. */
#define WORDS_AT_ONCE 1024

/* Each word has inner runs, which touch neither of its ends. All others are edge runs, which are
 * pieced together from word to word. */

static inline guint64
get_inner_runs (guint64 word)
{
  return word & (word + 1) & G_MAXUINT64 >> sf_bits_count_high_zeros (~word | 1);
}

/* Whether an edge run ends in `word`, and its `length`. `open` counts the pluses before the word.
 */
static inline gboolean
end_edge_run (guint64 word, gsize *open, gsize *length)
{
  if (word == G_MAXUINT64) {
    *open += SF_WORD_BITS;
    return FALSE;
  }

  *length = *open + sf_bits_count_low_zeros (~word);
  *open = sf_bits_count_high_zeros (~word);
  return TRUE;
}

/* The run that takes in both ends of a ring, which the words show as two. */
static gboolean
find_wrapped_run (const SfFlipString *string, SfHeapSplit *wrapped)
{
  SfHeapPlace head;

  if (!string->ring || string->length == 0 || !sf_bits_get (string->words, 0))
    return FALSE;

  head = sf_flip_string_get_run (string, 0);
  *wrapped = (SfHeapSplit){ head.heap, head.heap.size - head.end, head.end };
  return TRUE;
}

guint64
sf_flip_count_moves (const SfHeapRules *rules, SfHeap run)
{
  guint64 count = 0;

  for (guint i = 0; i < rules->n_takes && rules->takes[i] <= run.size; i++)
    count += run.closed && rules->takes[i] < run.size ? run.size : run.size - rules->takes[i] + 1;
  return count;
}

guint64
sf_flip_tally_moves (const SfFlipString *string, const SfHeapRules *rules)
{
  SfHeapSplit wrapped;
  gsize count = 0;
  gsize open = 0;
  gsize length;

  for (gsize i = 0; i < sf_bits_count_words (string->length); i++) {
    guint64 inner = get_inner_runs (string->words[i]);

    if (end_edge_run (string->words[i], &open, &length))
      count += sf_flip_count_moves (rules, (SfHeap){ length });
    for (guint k = 0; inner && k < rules->n_takes; k++)
      count += (gsize) __builtin_popcountll (sf_bits_run_starts (inner, rules->takes[k]));
  }

  if (find_wrapped_run (string, &wrapped)) {
    count += sf_flip_count_moves (rules, wrapped.heap);
    count -= sf_flip_count_moves (rules, (SfHeap){ wrapped.left }) +
             sf_flip_count_moves (rules, (SfHeap){ wrapped.right });
  }
  return count;
}

SfHeap
sf_flip_tally_longest (const SfFlipString *string)
{
  SfHeapSplit wrapped;
  gsize longest = 0;
  gsize start = 0;
  gsize open = 0;

  for (gsize i = 0; i < sf_bits_count_words (string->length); i++) {
    gsize edge_start = i * SF_WORD_BITS - open;
    gsize length;
    guint64 longer;

    if (!end_edge_run (string->words[i], &open, &length))
      continue;
    if (length > longest) {
      longest = length;
      start = edge_start;
    }
    while ((longer = sf_bits_run_starts (string->words[i], longest + 1))) {
      longest++;
      start = i * SF_WORD_BITS + sf_bits_count_low_zeros (longer);
    }
  }

  if (find_wrapped_run (string, &wrapped) && wrapped.heap.size >= longest)
    return wrapped.heap;
  return (SfHeap){ longest, (guint32) start };
}

guint
sf_flip_xor_inner_runs (const guint64 *words, gsize n_words, const guint8 values[SF_WORD_BITS])
{
  guint total = 0;

  for (gsize i = 0; i < n_words; i++) {
    guint64 inner = get_inner_runs (words[i]);
    guint64 ends = ~inner & inner << 1;

    for (guint64 starts = inner & ~(inner << 1); starts; starts &= starts - 1, ends &= ends - 1)
      total ^= values[sf_bits_count_low_zeros (ends) - sf_bits_count_low_zeros (starts)];
  }
  return total;
}

#ifdef __x86_64__
/* Packs where the runs of a word start and end into a byte each, and looks all their lengths up at
 * once. Unused bytes have length 0, whose value is 0. */
__attribute__ ((target ("avx512bw,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt"))) static guint
xor_inner_runs_avx512 (const guint64 *words, gsize n_words, const guint8 values[SF_WORD_BITS])
{
  __m512i table = _mm512_loadu_si512 (values);
  __m512i totals = _mm512_setzero_si512 ();
  __m512i cells;
  guint8 bytes[SF_WORD_BITS];
  guint total = 0;

  for (guint i = 0; i < SF_WORD_BITS; i++)
    bytes[i] = (guint8) i;
  cells = _mm512_loadu_si512 (bytes);

  for (gsize i = 0; i < n_words; i++) {
    guint64 inner = get_inner_runs (words[i]);
    __m512i starts = _mm512_maskz_compress_epi8 (inner & ~(inner << 1), cells);
    __m512i ends = _mm512_maskz_compress_epi8 (~inner & inner << 1, cells);

    totals =
        _mm512_xor_si512 (totals, _mm512_permutexvar_epi8 (_mm512_sub_epi8 (ends, starts), table));
  }

  _mm512_storeu_si512 (bytes, totals);
  for (guint i = 0; i < SF_WORD_BITS; i++)
    total ^= bytes[i];
  return total;
}
#endif

SfFlipXorFunc
sf_flip_choose_xor_func (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vbmi") &&
      __builtin_cpu_supports ("avx512vbmi2"))
    return xor_inner_runs_avx512;
#endif
  return sf_flip_xor_inner_runs;
}

gboolean
sf_flip_tally_xor (const SfFlipString *string, const SfGrundyValues *values, SfBudget *budget,
                   guint64 *total, GError **error)
{
  SfFlipXorFunc xor_inner_runs = sf_flip_choose_xor_func ();
  gsize n_words = sf_bits_count_words (string->length);
  guint8 short_values[SF_WORD_BITS] = { 0 };
  SfHeapSplit wrapped;
  gsize open = 0;
  gsize length;
  guint64 sum = 0;

  /* A value is at most the number of moves that the game can last, so these fit into a byte. */
  for (gsize n = 0; n < SF_WORD_BITS && sf_grundy_values_cover (values, n); n++)
    short_values[n] = (guint8) sf_grundy_values_get (values, n);

  for (gsize first = 0; first < n_words; first += WORDS_AT_ONCE) {
    gsize count = MIN (n_words - first, WORDS_AT_ONCE);

    if (!sf_budget_work (budget, count, error))
      return FALSE;
    sum ^= xor_inner_runs (string->words + first, count, short_values);
    for (gsize i = first; i < first + count; i++) {
      if (end_edge_run (string->words[i], &open, &length))
        sum ^= sf_grundy_values_get (values, length);
    }
  }

  if (find_wrapped_run (string, &wrapped))
    sum ^= sf_grundy_values_get_change (values, wrapped);
  *total = sum;
  return TRUE;
}
