#pragma once

/* Paints scenes with Cairo, for the screen and for files alike. */

#include "scene/sf-scene.h"

#include <pango/pangocairo.h>

/* It keeps the layouts of recent text, and belongs to one thread. */
typedef struct SfPainter SfPainter;

/* `family` is the font for all but monospaced text; NULL for the system's sans-serif. */
SfPainter *sf_painter_new (const char *family);
void sf_painter_free (SfPainter *self);

/* The top left corner of the scene's view is at the origin, and nothing is painted behind it. */
void sf_painter_paint (SfPainter *self, const SfScene *scene, SfPalette palette, cairo_t *cr);
/* It changes the source, the path and the line of `cr`. */
void sf_painter_paint_shape (SfPainter *self, const SfShape *shape, SfPalette palette, cairo_t *cr);
/* A box that holds all of a shape's ink. */
SfRect sf_painter_get_bounds (SfPainter *self, const SfShape *shape);
void sf_painter_set_ink (cairo_t *cr, SfPalette palette, SfInk ink);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfPainter, sf_painter_free)
