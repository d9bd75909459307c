#pragma once

#include "render/sf-painter.h"
#include "ui/canvas/sf-canvas.h"
#include "ui/canvas/sf-viewport.h"

typedef struct {
  SfViewport viewport;
  SfPainter *painter;
  SfScene *scene; /* as last drawn */

  gboolean keyed; /* GTK stops showing the focus while keys only move within one widget */
  gboolean zoomable;
  double zoom; /* 0 while it follows the size of the widget */
  double text_scale;
  SfPoint pointer;
  SfPoint drag_offset;
  SfHit drag_hit;

  SfSize size;
  gboolean follows_goal; /* until the user scrolls away from it */
  SfRect goal;
  SfSize goal_headers;
} SfCanvasPrivate;

SfCanvasPrivate *sf_canvas_get_private (gpointer self);
void sf_canvas_zoom_at (SfCanvas *self, double factor, SfPoint anchor);

/* Hands the pointer and the keys to the subclass, and pans and zooms with them. */
void sf_canvas_add_input (SfCanvas *self);
