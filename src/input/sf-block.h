#pragma once

/* Looks at 64 bytes of text at once. A mask has a bit for each byte, the first byte lowest. */

#include <glib.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define SF_BLOCK_SIZE 64

/* A word with `byte` in each of its bytes. */
#define SF_EACH_BYTE(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (guint64) (byte))

/* Eight bytes, the first one lowest. */
static inline guint64
sf_block_load_word (const char *bytes)
{
  guint64 word;

  memcpy (&word, bytes, sizeof word);
  return GUINT64_FROM_LE (word);
}

static inline guint64
sf_block_match_range_portable (const char *block, char low, char high)
{
  guint64 mask = 0;

  for (int i = 0; i < SF_BLOCK_SIZE; i += 8) {
    guint64 word = sf_block_load_word (block + i);
    guint64 ascii = word & SF_EACH_BYTE (0x7F);
    guint64 from_low = ascii + SF_EACH_BYTE (0x80 - low);
    guint64 past_high = ascii + SF_EACH_BYTE (0x7F - high);
    guint64 hits = from_low & ~past_high & ~word & SF_EACH_BYTE (0x80);

    /* The product gathers the top bit of each byte in the top byte. */
    mask |= (hits * G_GUINT64_CONSTANT (0x0002040810204081)) >> 56 << i;
  }
  return mask;
}

/* The bytes from `low` to `high`, which are ASCII and not 0. */
static inline guint64
sf_block_match_range (const char *block, char low, char high)
{
#ifdef __SSE2__
  guint64 mask = 0;

#pragma GCC unroll 4
  for (int i = 0; i < SF_BLOCK_SIZE; i += 16) {
    __m128i bytes = _mm_loadu_si128 ((const __m128i *) (block + i));
    __m128i hits =
        low == high ? _mm_cmpeq_epi8 (bytes, _mm_set1_epi8 (low))
                    : _mm_andnot_si128 (_mm_cmpgt_epi8 (bytes, _mm_set1_epi8 (high)),
                                        _mm_cmpgt_epi8 (bytes, _mm_set1_epi8 ((char) (low - 1))));

    mask |= (guint64) _mm_movemask_epi8 (hits) << i;
  }
  return mask;
#else
  return sf_block_match_range_portable (block, low, high);
#endif
}

static inline guint64
sf_block_match (const char *block, char c)
{
  return sf_block_match_range (block, c, c);
}

static inline guint64
sf_block_match_line_ends (const char *block)
{
  return sf_block_match (block, '\n') | sf_block_match (block, '\r');
}
