#pragma once

#include "game/sf-game.h"

#define SF_FLIP_MAX_LENGTH 200000000

extern const SfGame sf_flip_game;

/* A string is stored as length / 64 + 1 words, with a set bit for each plus from the lowest bit on.
 * The bits past its end are clear. */
static inline const guint64 *
sf_flip_get_words (const SfPosition *position)
{
  return position->cells;
}
