#pragma once

/* The views of a slide at one click, each fitted to its room on the stage. None is made smaller
 * than the back row can read: it shows the part around the selection, and says so. */

#include "stage/sf-script.h"

/* The `figure` of a hit is an SfViews, or this for the choices of a question. */
#define SF_FIGURE_ANSWERS (1U << 16)

#define SF_COLUMN_GAP 14.0
/* A share of the width. */
#define SF_BOARD_BESIDE_VIEW 0.36

/* The slide must be at the click's step. The views stand side by side, in a scene that is as wide
 * as `room` and no higher than they take. The chart of a slide that has one counts as its board. */
SfScene *sf_stage_draw_views (SfFindings *findings, const SfClick *click, SfViews views,
                              SfSize room);
/* One of them, no larger than `room`. It grows into that unless it `shares` the width with views
 * that are still to come. */
SfScene *sf_stage_draw_view (SfFindings *findings, const SfClick *click, SfViews view, SfSize room,
                             gboolean shares);
/* The board without its labels, to stand beside other views; NULL unless all of it fits. */
SfScene *sf_stage_draw_small_board (SfFindings *findings, const SfClick *click, SfSize room);
SfScene *sf_stage_draw_answers (const SfSlide *slide, const SfClick *click, double width);

/* As sf_scene_place(), with the hits. */
void sf_stage_place (SfScene *scene, const SfScene *part, SfPoint at, double scale);
