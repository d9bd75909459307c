#pragma once

/* The tree of a solver's calls, which grows as the replay moves. Property: "session". */

#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_CALL_VIEW (sf_call_view_get_type ())
G_DECLARE_FINAL_TYPE (SfCallView, sf_call_view, SF, CALL_VIEW, SfCanvas)
