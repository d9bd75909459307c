#pragma once

/* The scrolling of a canvas: which part of a figure its widget shows, and at what scale. */

#include "scene/sf-scene.h"

#include <adwaita.h>

typedef struct {
  GtkWidget *widget;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  double scale;                  /* pixels to a unit of the figure */
  double padding[2];             /* before a figure that is smaller than the widget */

  /*< private >*/
  double lengths[2]; /* of the figure, in pixels */
  AdwAnimation *glide;
  double from[2];
  double to[2];
} SfViewport;

void sf_viewport_init (SfViewport *self, GtkWidget *widget);
void sf_viewport_clear (SfViewport *self);
void sf_viewport_set_adjustment (SfViewport *self, GtkOrientation orientation,
                                 GtkAdjustment *adjustment);

/* What is under `anchor`, a point of the widget, stays there if the scale changes. */
void sf_viewport_configure (SfViewport *self, SfSize figure, double scale, SfPoint align,
                            SfPoint anchor);
SfRect sf_viewport_get_view (const SfViewport *self);
void sf_viewport_scroll_to (SfViewport *self, SfPoint pixels, gboolean animate);
gboolean sf_viewport_is_gliding (const SfViewport *self);
SfPoint sf_viewport_get_offset (const SfViewport *self);
void sf_viewport_reveal (SfViewport *self, SfRect box, SfSize headers, gboolean animate);
