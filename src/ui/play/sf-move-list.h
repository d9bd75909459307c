#pragma once

/* The moves of a match, named by what they did. Its mistakes show once hints are on or the game is
 * over, and a click goes back to a move. Property: "session". */

#include <adwaita.h>

#define SF_TYPE_MOVE_LIST (sf_move_list_get_type ())
G_DECLARE_FINAL_TYPE (SfMoveList, sf_move_list, SF, MOVE_LIST, AdwBin)
