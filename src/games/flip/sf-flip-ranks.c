#include "games/flip/sf-flip-ranks.h"

#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"

/* With one width, the flipped cells tell which moves were made. Let a move weigh as much as there
 * are ways to play to the right of its first cell: then each set of moves has its own sum. A move's
 * weight is shared among its cells, modulo 2^32, so that the sum can be taken a byte at a time. */
SfFlipRanks *
sf_flip_ranks_new (const SfProblem *problem, gsize max_count)
{
  SfFlipRules rules = sf_flip_rules_unpack (problem->rules);
  gsize length = problem->position->length;
  guint64 start = sf_flip_get_words (problem->position)[0];
  guint64 legal = sf_bits_find_rows (start, rules.narrowest);
  guint64 ways[SF_WORD_BITS];
  guint32 shares[SF_WORD_BITS] = { 0 };
  SfFlipRanks *self;

  if (rules.n_widths > 1 || rules.ring || length >= SF_WORD_BITS)
    return NULL;

  ways[length] = 1;
  for (gsize at = length; at-- > 0;) {
    ways[at] = ways[at + 1];
    if (!(legal >> at & 1))
      continue;

    ways[at] += ways[at + rules.narrowest];
    shares[at] = (guint32) ways[at + 1];
    for (gsize i = 1; i < rules.narrowest; i++)
      shares[at] -= shares[at + i];
  }
  if (ways[0] > max_count)
    return NULL;

  self = g_new0 (SfFlipRanks, 1);
  self->count = (guint32) ways[0];
  self->start = start;
  for (gsize byte = 0; byte * 8 < length; byte++) {
    for (guint cells = 1; cells < 256; cells++)
      self->shares[byte][cells] = self->shares[byte][cells & (cells - 1)] +
                                  shares[byte * 8 + sf_bits_count_low_zeros (cells)];
  }
  return self;
}
