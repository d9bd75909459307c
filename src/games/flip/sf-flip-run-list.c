#include "games/flip/sf-flip-run-list.h"

#define MORE 0x80U
#define DIGIT_BITS 7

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
sf_flip_run_list_cut (SfFlipRunList self, SfFlipCut cut, gsize narrowest, SfFlipRun *runs)
{
  SfFlipRunList rest = { runs };
  SfFlipRun run = self.runs[cut.run];
  guint32 right = run.length - cut.left - cut.width;

  for (gsize i = 0; i < self.count; i++) {
    if (i != cut.run)
      runs[rest.count++] = self.runs[i];
  }
  if (cut.left >= narrowest)
    insert (&rest, (SfFlipRun){ run.start, cut.left });
  if (right >= narrowest)
    insert (&rest, (SfFlipRun){ run.start + cut.left + cut.width, right });
  return rest;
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
