#pragma once

/* The list of games. Nothing else outside a game names one. */

#include "engine/sf-play.h"

/* Every game, ending with NULL. */
extern const SfGame *const sf_games[];

const SfGame *sf_games_find (const char *id, GError **error);
