#pragma once

#include "game/sf-variation.h"

/* Works on the words of a string, as sf-flip.h lays them out. */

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
sf_bits_find_rows (guint64 word, gsize count)
{
  gsize found = 1;

  if (count > SF_WORD_BITS)
    return 0;
  for (; 2 * found <= count; found *= 2)
    word &= word >> found;
  return word & word >> (count - found);
}

/* A bijection that spreads each bit over the whole word. */
static inline guint64
sf_bits_mix (guint64 word)
{
  word = (word ^ word >> 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  word = (word ^ word >> 29) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  return word ^ word >> 32;
}

/* The 64 cells from `start` on, which is at most `length`. */
guint64 sf_bits_read (const guint64 *words, gsize length, gsize start);

/* The first plus or minus from `from` on, or `limit` if there is none before that. */
gsize sf_bits_find (const guint64 *words, gsize from, gsize limit, gboolean plus);
/* Where the pluses before `end` begin, but no earlier than `floor`. */
gsize sf_bits_find_start (const guint64 *words, gsize end, gsize floor);
/* As sf_bits_find(), for the first of `count` pluses in a row. More than 64 count as 64. */
gsize sf_bits_find_row (const guint64 *words, gsize from, gsize limit, gsize count);

void sf_bits_invert (guint64 *words, gsize start, gsize count);
/* Makes a move, or takes it back. */
void sf_bits_flip (guint64 *words, gsize length, SfMove move);
/* Copies cells onto ones that are clear. */
void sf_bits_copy (guint64 *target, gsize at, const guint64 *source, gsize start, gsize end);
