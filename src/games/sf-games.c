#include "games/sf-games.h"

#include "base/sf-error.h"
#include "games/flip/sf-flip.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/stones/sf-stones.h"

#include <glib/gi18n.h>

const SfGame *const sf_games[] = { &sf_stones_game, &sf_flip_game, &sf_heaps_game, NULL };

const SfGame *
sf_games_find (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const SfGame *const *game = sf_games; *game; game++) {
    if (g_str_equal ((*game)->id, id))
      return *game;
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*game)->id);
  }
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("There is no game “%s”. The games are: %s."), id,
               known->str);
  return NULL;
}
