#pragma once

/* Gives a widget the colour of a player, and a token also their shape. */

#include "game/sf-types.h"
#include "ui/widgets/sf-widgets.h"

static inline void
sf_widget_set_player (gpointer widget, SfPlayer player)
{
  sf_widget_set_class (widget, "player-one", player == SF_PLAYER_ONE);
  sf_widget_set_class (widget, "player-two", player == SF_PLAYER_TWO);
}
