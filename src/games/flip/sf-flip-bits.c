#include "games/flip/sf-flip-bits.h"

guint64
sf_bits_read (const guint64 *words, gsize length, gsize start)
{
  gsize index = start / SF_WORD_BITS;
  gsize shift = start % SF_WORD_BITS;
  guint64 cells = words[index] >> shift;

  if (shift > 0 && index < length / SF_WORD_BITS)
    cells |= words[index + 1] << (SF_WORD_BITS - shift);
  return cells;
}

gsize
sf_bits_find (const guint64 *words, gsize from, gsize limit, gboolean plus)
{
  guint64 inversion = plus ? 0 : G_MAXUINT64;

  while (from < limit) {
    guint64 found = (words[from / SF_WORD_BITS] ^ inversion) >> (from % SF_WORD_BITS);

    if (found)
      return MIN (from + sf_bits_count_low_zeros (found), limit);
    from += SF_WORD_BITS - from % SF_WORD_BITS;
  }
  return limit;
}

gsize
sf_bits_find_start (const guint64 *words, gsize end, gsize floor)
{
  while (end > floor) {
    gsize count = (end - 1) % SF_WORD_BITS + 1;
    guint64 minuses = ~words[(end - 1) / SF_WORD_BITS] << (SF_WORD_BITS - count);

    if (minuses)
      return MAX (end - sf_bits_count_high_zeros (minuses), floor);
    end -= count;
  }
  return floor;
}

gsize
sf_bits_find_run (const guint64 *words, gsize from, gsize limit, gsize count)
{
  count = MIN (count, SF_WORD_BITS);

  while (from < limit) {
    gsize base = from - from % SF_WORD_BITS;
    guint64 word = words[from / SF_WORD_BITS] & ~sf_bits_lowest (from - base);
    guint64 rows = sf_bits_run_starts (word, count);
    gsize top;

    if (rows)
      return MIN (base + sf_bits_count_low_zeros (rows), limit);

    /* A word that ends in a plus is never the last. */
    from = base + SF_WORD_BITS;
    top = sf_bits_count_high_zeros (~word);
    if (top > 0 && (~words[from / SF_WORD_BITS] & sf_bits_lowest (count - top)) == 0)
      return MIN (from - top, limit);
  }
  return limit;
}

void
sf_bits_invert (guint64 *words, gsize start, gsize count)
{
  while (count > 0) {
    gsize shift = start % SF_WORD_BITS;
    gsize part = MIN (count, SF_WORD_BITS - shift);

    words[start / SF_WORD_BITS] ^= sf_bits_lowest (part) << shift;
    start += part;
    count -= part;
  }
}

void
sf_bits_copy (guint64 *target, gsize at, const guint64 *source, gsize start, gsize end)
{
  while (start < end) {
    gsize shift = at % SF_WORD_BITS;
    gsize part = MIN (end - start, SF_WORD_BITS - shift);

    target[at / SF_WORD_BITS] |= (sf_bits_read (source, end, start) & sf_bits_lowest (part))
                                 << shift;
    at += part;
    start += part;
  }
}
