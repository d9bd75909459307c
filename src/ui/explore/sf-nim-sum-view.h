#pragma once

/* The Nim-sum of the selected state. A click on the sum after the winning move, or Enter, selects
 * that state. */

#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_NIM_SUM_VIEW (sf_nim_sum_view_get_type ())
G_DECLARE_FINAL_TYPE (SfNimSumView, sf_nim_sum_view, SF, NIM_SUM_VIEW, SfCanvas)
