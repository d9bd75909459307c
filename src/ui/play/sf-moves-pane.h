#pragma once

/* The moves of a match, its review once it is over, and its buttons. Property: "session". */

#include "ui/widgets/sf-pane.h"

#define SF_TYPE_MOVES_PANE (sf_moves_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfMovesPane, sf_moves_pane, SF, MOVES_PANE, SfPane)
