#pragma once

/* Hashing of 64-bit words. */

#include <glib.h>

/* A bijection that spreads each bit over the whole word. */
static inline guint64
sf_hash_word (guint64 word)
{
  word = (word ^ word >> 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  word = (word ^ word >> 29) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  return word ^ word >> 32;
}

static inline guint64
sf_hash_words (const guint64 *words, gsize n_words)
{
  guint64 hash = 0;

  for (gsize i = 0; i < n_words; i++)
    hash = sf_hash_word (hash + words[i] + 1);
  return hash;
}
