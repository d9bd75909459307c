#pragma once

/* The chart of a finished match. A click or an arrow key goes to one of its moves. Property:
 * "session". */

#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_REVIEW_CHART (sf_review_chart_get_type ())
G_DECLARE_FINAL_TYPE (SfReviewChart, sf_review_chart, SF, REVIEW_CHART, SfCanvas)

/* Marks the move with this index, or none for −1. */
void sf_review_chart_mark (SfReviewChart *self, gint64 index);
