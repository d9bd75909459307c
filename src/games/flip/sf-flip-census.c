#include "games/flip/sf-flip-census.h"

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
find_seam (const SfFlipBoard *board, SfFlipSplit *seam)
{
  SfFlipStretch head;

  if (!board->rules.ring || board->length == 0 || !sf_bits_get (board->words, 0))
    return FALSE;

  head = sf_flip_board_get_stretch (board, 0);
  *seam = (SfFlipSplit){ head.run, head.run.length - head.end, head.end };
  return TRUE;
}

gsize
sf_flip_count_moves (const SfFlipRules *rules, gsize length, gboolean closed)
{
  gsize count = 0;

  for (guint i = 0; i < rules->n_widths && rules->widths[i] <= length; i++)
    count += closed && rules->widths[i] < length ? length : length - rules->widths[i] + 1;
  return count;
}

gsize
sf_flip_census_count_moves (const SfFlipBoard *board)
{
  const SfFlipRules *rules = &board->rules;
  SfFlipSplit seam;
  gsize count = 0;
  gsize open = 0;
  gsize length;

  for (gsize i = 0; i < sf_bits_count_words (board->length); i++) {
    guint64 inner = get_inner_runs (board->words[i]);

    if (end_edge_run (board->words[i], &open, &length))
      count += sf_flip_count_moves (rules, length, FALSE);
    for (guint k = 0; inner && k < rules->n_widths; k++)
      count += (gsize) __builtin_popcountll (sf_bits_find_rows (inner, rules->widths[k]));
  }

  if (find_seam (board, &seam)) {
    count += sf_flip_count_moves (rules, seam.run.length, seam.run.closed);
    count -= sf_flip_count_moves (rules, seam.left, FALSE) +
             sf_flip_count_moves (rules, seam.right, FALSE);
  }
  return count;
}

SfFlipRun
sf_flip_census_find_longest (const SfFlipBoard *board)
{
  SfFlipSplit seam;
  gsize longest = 0;
  gsize start = 0;
  gsize open = 0;

  for (gsize i = 0; i < sf_bits_count_words (board->length); i++) {
    gsize edge_start = i * SF_WORD_BITS - open;
    gsize length;
    guint64 longer;

    if (!end_edge_run (board->words[i], &open, &length))
      continue;
    if (length > longest) {
      longest = length;
      start = edge_start;
    }
    while ((longer = sf_bits_find_rows (board->words[i], longest + 1))) {
      longest++;
      start = i * SF_WORD_BITS + sf_bits_count_low_zeros (longer);
    }
  }

  if (find_seam (board, &seam) && seam.run.length >= longest)
    return seam.run;
  return (SfFlipRun){ (guint32) start, (guint32) longest };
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
sf_flip_census_xor (const SfFlipBoard *board, const SfFlipValues *values, SfBudget *budget,
                    guint *total, GError **error)
{
  SfFlipXorFunc xor_inner_runs = sf_flip_choose_xor_func ();
  gsize n_words = sf_bits_count_words (board->length);
  guint8 short_values[SF_WORD_BITS] = { 0 };
  SfFlipSplit seam;
  gsize open = 0;
  gsize length;
  guint sum = 0;

  /* A value is at most the number of moves that the game can last, so these fit into a byte. */
  for (gsize n = 0; n < SF_WORD_BITS && sf_flip_values_cover (values, n); n++)
    short_values[n] = (guint8) sf_flip_values_get (values, n);

  for (gsize first = 0; first < n_words; first += WORDS_AT_ONCE) {
    gsize count = MIN (n_words - first, WORDS_AT_ONCE);

    if (!sf_budget_work (budget, count, error))
      return FALSE;
    sum ^= xor_inner_runs (board->words + first, count, short_values);
    for (gsize i = first; i < first + count; i++) {
      if (end_edge_run (board->words[i], &open, &length))
        sum ^= sf_flip_values_get (values, length);
    }
  }

  if (find_seam (board, &seam))
    sum ^= sf_flip_values_get_change (values, seam);
  *total = sum;
  return TRUE;
}
