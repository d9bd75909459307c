#include "games/flip/sf-flip-run-list.h"

#include "games/flip/sf-flip-bits.h"

#define MORE 0x80U
#define DIGIT_BITS 7
#define NO_HEAP G_MAXUINT8
/* A search on a string that is no longer than this can be followed by hand, and stays plain. */
#define LONGEST_PLAIN 40

gboolean
sf_flip_sieve_reduces (const SfFlipRules *rules, gsize length)
{
  return rules->misere && length > LONGEST_PLAIN;
}

/* The Nim heap that a run of n equals in any misère sum, or NO_HEAP. Two heaps make one if either
 * is 0 or 1. A game whose moves all lead to heaps is their mex, if one of them is 0 or 1. */
static guint8
find_heap (const SfFlipRules *rules, const guint8 *heaps, gsize n)
{
  guint64 seen = 0;

  for (guint i = 0; i < rules->n_widths && rules->widths[i] <= n; i++) {
    for (gsize a = 0; 2 * a <= n - rules->widths[i]; a++) {
      guint8 left = heaps[a];
      guint8 right = heaps[n - rules->widths[i] - a];

      if (MIN (left, right) > 1 || MAX (left, right) >= SF_WORD_BITS - 2)
        return NO_HEAP;
      seen |= G_GUINT64_CONSTANT (1) << (left ^ right);
    }
  }
  return seen == 0 || (seen & 3) != 0 ? (guint8) sf_bits_count_low_zeros (~seen) : NO_HEAP;
}

SfFlipSieve *
sf_flip_sieve_new (const SfFlipRules *rules, gsize length)
{
  SfFlipSieve *self = g_new0 (SfFlipSieve, 1);
  gsize count = sf_flip_sieve_reduces (rules, length) ? MIN (length + 1, SF_FLIP_SIEVE_SIZE) : 0;
  guint8 heaps[SF_FLIP_SIEVE_SIZE] = { 0 };

  memset (self->kinds, SF_FLIP_RUN_IDLE, rules->narrowest);
  for (gsize n = 0; n < count; n++) {
    heaps[n] = find_heap (rules, heaps, n);
    if (heaps[n] <= 1)
      self->kinds[n] = heaps[n] == 0 ? SF_FLIP_RUN_IDLE : SF_FLIP_RUN_SINGLE;
  }
  return self;
}

static int
compare_runs (const void *a, const void *b)
{
  const SfFlipRun *left = a;
  const SfFlipRun *right = b;

  if (left->length != right->length)
    return left->length > right->length ? -1 : 1;
  return left->start < right->start ? -1 : 1;
}

void
sf_flip_run_list_sort (SfFlipRunList self)
{
  if (self.count > 1)
    qsort (self.runs, self.count, sizeof (SfFlipRun), compare_runs);
}

static inline void
insert (SfFlipRunList *self, SfFlipRun run)
{
  gsize i = self->count++;

  for (; i > 0 && self->runs[i - 1].length < run.length; i--)
    self->runs[i] = self->runs[i - 1];
  self->runs[i] = run;
}

SfFlipRunList
sf_flip_run_list_sift (SfFlipRunList self, const SfFlipSieve *sieve)
{
  SfFlipRunList kept = { self.runs };
  SfFlipRun shortest_single = { 0 };
  gboolean odd = FALSE;

  for (gsize i = 0; i < self.count; i++) {
    SfFlipRunKind kind = sf_flip_sieve_get_kind (sieve, self.runs[i]);

    if (kind == SF_FLIP_RUN_MATTERS) {
      kept.runs[kept.count++] = self.runs[i];
    } else if (kind == SF_FLIP_RUN_SINGLE) {
      shortest_single = self.runs[i];
      odd = !odd;
    }
  }
  if (odd)
    insert (&kept, shortest_single);
  return kept;
}

SfFlipRunList
sf_flip_run_list_cut (SfFlipRunList self, SfFlipCut cut, const SfFlipSieve *sieve, SfFlipRun *runs)
{
  SfFlipRunList rest = { runs };
  SfFlipRun run = self.runs[cut.run];

  for (gsize i = 0; i < self.count; i++) {
    if (i != cut.run)
      runs[rest.count++] = self.runs[i];
  }
  insert (&rest,
          (SfFlipRun){ run.start + cut.left + cut.width, run.length - cut.left - cut.width });
  insert (&rest, (SfFlipRun){ run.start, cut.left });
  return sf_flip_run_list_sift (rest, sieve);
}

/* Longest run first, and from its middle outwards. Runs of one length, mirror images and the turns
 * of a whole ring all leave the same lengths, so only one of each is tried. */
gboolean
sf_flip_run_list_next_cut (SfFlipRunList self, const SfFlipRules *rules, SfFlipCut *cut)
{
  if (cut->left > 0) {
    cut->left--;
    return TRUE;
  }

  if (cut->width > 0 && (++cut->width_index == rules->n_widths ||
                         rules->widths[cut->width_index] > self.runs[cut->run].length)) {
    cut->width_index = 0;
    do
      cut->run++;
    while (cut->run < self.count && self.runs[cut->run].length == self.runs[cut->run - 1].length);
  }
  if (cut->run == self.count)
    return FALSE;

  cut->width = rules->widths[cut->width_index];
  cut->left = self.runs[cut->run].closed ? 0 : (self.runs[cut->run].length - cut->width) / 2;
  return TRUE;
}

gsize
sf_flip_run_list_encode (SfFlipRunList self, guint64 *key)
{
  guint64 word = 0;
  gsize n_bytes = 0;

  for (gsize i = 0; i < self.count; i++) {
    for (guint32 code = self.runs[i].length * 2U + self.runs[i].closed; code; code >>= DIGIT_BITS) {
      guint64 byte = code < MORE ? code : (code % MORE) | MORE;

      word |= byte << (n_bytes % 8 * 8);
      if (++n_bytes % 8 == 0) {
        key[n_bytes / 8 - 1] = word;
        word = 0;
      }
    }
  }
  key[n_bytes / 8] = word;
  return n_bytes / 8 + 1;
}

SfFlipRunList
sf_flip_run_list_decode (const guint64 *key, gsize n_words, SfFlipRun *runs, gsize max)
{
  SfFlipRunList self = { runs };
  guint32 code = 0;
  guint shift = 0;

  for (gsize i = 0; i < n_words * 8 && self.count < max; i++) {
    guint8 byte = (guint8) (key[i / 8] >> (i % 8 * 8));

    if (byte == 0)
      break;
    code |= (byte % MORE) << shift;
    shift += DIGIT_BITS;
    if (byte < MORE) {
      runs[self.count++] = (SfFlipRun){ 0, code / 2, code % 2 };
      code = 0;
      shift = 0;
    }
  }
  return self;
}
