#pragma once

/* The board of a match, on which moves are previewed and made. Its signal "refused" gives why a
 * click or a key was no move, and NULL once that is past. */

#include "ui/canvas/sf-board-canvas.h"

#define SF_TYPE_MATCH_VIEW (sf_match_view_get_type ())
G_DECLARE_FINAL_TYPE (SfMatchView, sf_match_view, SF, MATCH_VIEW, SfBoardCanvas)

/* The part of the widget that it keeps clear for the status of the match. */
GdkRectangle sf_match_view_get_status_area (SfMatchView *self);
