#pragma once

/* The pixels of a canvas. They are kept from frame to frame, and only the part in which shapes have
 * changed is painted again, as most of a figure stands still while something moves across it. */

#include "render/sf-painter.h"

#include <gtk/gtk.h>

/* Zeroed, it is empty. */
typedef struct {
  char *family;
  SfPainter *painter;
  cairo_surface_t *surface;
  SfPalette palette;
  cairo_matrix_t matrix; /* from the scene to the surface */
  GArray *marks;         /* of the shapes that the surface holds */
} SfRaster;

void sf_raster_clear (SfRaster *self);

/* Covers `widget` with a scene, of which a unit is `scale` of the widget's. */
void sf_raster_snapshot (SfRaster *self, GtkWidget *widget, GtkSnapshot *snapshot,
                         const SfScene *scene, double scale, SfPalette palette, const char *family);
