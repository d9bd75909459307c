#pragma once

#include "game/sf-game.h"

#define SF_STONES_MAX_LENGTH 20000000
#define SF_STONES_MAX_MAGNITUDE G_GINT64_CONSTANT (4000000000000000000)

extern const SfGame sf_stones_game;

/* A row is stored as its length + 1 running totals, from 0 on, so any sum is one subtraction. */
static inline const gint64 *
sf_stones_get_totals (const SfPosition *position)
{
  return position->cells;
}
