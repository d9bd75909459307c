#pragma once

/* A still picture of the stage, in the shape of a wide screen. */

#include "stage/sf-stage.h"
#include "ui/canvas/sf-raster.h"

#define SF_TYPE_SLIDE_PICTURE (sf_slide_picture_get_type ())
G_DECLARE_FINAL_TYPE (SfSlidePicture, sf_slide_picture, SF, SLIDE_PICTURE, GtkWidget)

/* Its first click, which is worked out on a thread once the picture is in sight. */
void sf_slide_picture_set_slide (SfSlidePicture *self, SfSlide *slide);
/* Takes over `scene`, which may be NULL. */
void sf_slide_picture_take_scene (SfSlidePicture *self, SfScene *scene);

/* Where a picture of this size stands when it fills as much of `widget` as it can. */
SfRect sf_stage_locate (GtkWidget *widget, SfSize size);
/* Paints a scene of the stage there, on its paper. Without a scene, the paper covers the widget. */
void sf_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, SfRaster *raster,
                        const SfScene *scene);
