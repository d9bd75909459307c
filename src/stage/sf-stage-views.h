#pragma once

/* The views of a slide at one click, each fitted to its room on the stage. None is made smaller
 * than the back row can read: it shows the part around the selection, and says so. */

#include "stage/sf-script.h"

/* The `figure` of a hit is an SfViews, or this for the choices of a question. */
#define SF_FIGURE_ANSWERS (1U << 16)

/* The slide must be at the click's step. The scene is no larger than `room`, and grows into
 * that unless it `shares` the width with views that are still to come. */
SfScene *sf_stage_draw_view (SfFindings *findings, const SfClick *click, SfViews view, SfSize room,
                             gboolean shares);
/* The board without its labels, to stand beside other views; NULL unless all of it fits. */
SfScene *sf_stage_draw_small_board (SfFindings *findings, const SfClick *click, SfSize room);
SfScene *sf_stage_draw_answers (const SfSlide *slide, const SfClick *click, double width);

/* As sf_scene_place(), with the hits. */
void sf_stage_place (SfScene *scene, const SfScene *part, SfPoint at, double scale);
