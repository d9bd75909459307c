#pragma once

/* Strings as bits: length / 64 + 1 words, with a set bit for each plus from the lowest bit on. The
 * bits past the end are clear. */

#include <glib.h>

#define SF_WORD_BITS 64

static inline gsize
sf_bits_count_words (gsize length)
{
  return length / SF_WORD_BITS + 1;
}

static inline gboolean
sf_bits_get (const guint64 *words, gsize cell)
{
  return (words[cell / SF_WORD_BITS] >> (cell % SF_WORD_BITS) & 1) != 0;
}

/* A word with its lowest `count` bits set. */
static inline guint64
sf_bits_lowest (gsize count)
{
  return count < SF_WORD_BITS ? (G_GUINT64_CONSTANT (1) << count) - 1 : G_MAXUINT64;
}

/* The clear bits below the lowest set one, and above the highest. `word` is not 0. */
static inline guint
sf_bits_count_low_zeros (guint64 word)
{
  return (guint) __builtin_ctzll (word);
}

static inline guint
sf_bits_count_high_zeros (guint64 word)
{
  return (guint) __builtin_clzll (word);
}

/* The bits at which `count` set bits in a row begin. */
static inline guint64
sf_bits_run_starts (guint64 word, gsize count)
{
  gsize found = 1;

  if (count > SF_WORD_BITS)
    return 0;
  for (; 2 * found <= count; found *= 2)
    word &= word >> found;
  return word & word >> (count - found);
}

/* The 64 cells from `start` on, which is at most `length`. */
guint64 sf_bits_read (const guint64 *words, gsize length, gsize start);

/* The first plus or minus from `from` on, or `limit` if there is none before that. */
gsize sf_bits_find (const guint64 *words, gsize from, gsize limit, gboolean plus);
/* Where the pluses before `end` begin, but no earlier than `floor`. */
gsize sf_bits_find_start (const guint64 *words, gsize end, gsize floor);
/* As sf_bits_find(), for the first of `count` pluses in a row. More than 64 count as 64. */
gsize sf_bits_find_run (const guint64 *words, gsize from, gsize limit, gsize count);

void sf_bits_invert (guint64 *words, gsize start, gsize count);
/* Copies cells onto ones that are clear. */
void sf_bits_copy (guint64 *target, gsize at, const guint64 *source, gsize start, gsize end);
