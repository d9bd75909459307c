#pragma once

/* The base of all widgets that show a figure. It draws the visible part, at the size of the
 * widget's font and in the system's style, and handles scrolling, zoom, pointer and keys. What
 * the figure explains is shown in tooltips. */

#include "scene/sf-scene.h"

#include <adwaita.h>

#define SF_ZOOM_STEP 1.2

#define SF_TYPE_CANVAS (sf_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (SfCanvas, sf_canvas, SF, CANVAS, GtkWidget)

/* Subclasses work in the figure's own units. */
struct _SfCanvasClass {
  GtkWidgetClass parent_class;

  /* The figure is zoomed to fit, between these. Both are 1 unless a subclass says otherwise. */
  double min_zoom;
  double max_zoom;
  double overflow_zoom;  /* for a figure that not even `min_zoom` makes fit; 0 for that zoom */
  gboolean scrolls_down; /* its height is no reason to shrink it */
  SfPoint align;         /* where a small figure stands, from 0 to 1 */
  SfSize minimum;        /* of the widget */

  /* With no room at all, it gives the size that the zoom tries to fit. */
  SfSize (*measure_figure) (SfCanvas *self, SfSize room);
  /* Optional, for a figure that chooses its own zoom. It arranges itself for `room`, which is
   * measured at a zoom of 1, and returns `zoom`, or for 0 the one at which all of it is in view. */
  double (*fit) (SfCanvas *self, SfSize room, double zoom);
  void (*draw) (SfCanvas *self, SfScene *scene);
  void (*click) (SfCanvas *self, SfHit hit, int n_presses);
  gboolean (*press_key) (SfCanvas *self, guint keyval);
  /* Optional. */
  void (*hover) (SfCanvas *self, SfHit hit);
  /* Optional. From the keyboard, the hit is SF_HIT_NONE. */
  void (*open_menu) (SfCanvas *self, SfHit hit);
  /* Optional. Reveals again what was in view before the size changed. */
  void (*refocus) (SfCanvas *self);
};

/* The figure has changed, and perhaps its size. */
void sf_canvas_invalidate (SfCanvas *self);
/* The same, and the items of the scene on show move to their places in the next one. Hits are
 * those of the next one at once. */
void sf_canvas_animate (SfCanvas *self);
/* What a screen reader says about the focused part. */
void sf_canvas_describe (SfCanvas *self, const char *description);
gboolean sf_canvas_shows_focus (SfCanvas *self);

/* Scrolls no further than needed to show `box` clear of the `headers`. */
void sf_canvas_reveal (SfCanvas *self, SfRect box, SfSize headers, gboolean animate);
SfRect sf_canvas_get_view (SfCanvas *self);
GdkRectangle sf_canvas_to_widget (SfCanvas *self, SfRect box);

/* Lets the pointer and the keys pan and zoom. */
void sf_canvas_allow_zoom (SfCanvas *self);
void sf_canvas_zoom (SfCanvas *self, double factor);
void sf_canvas_fit (SfCanvas *self);

/* Light or dark, in usual or high contrast. */
SfPalette sf_get_system_palette (void);

/* The arrow keys as steps to the right and down; FALSE for any other key. */
gboolean sf_key_get_direction (guint keyval, int *right, int *down);
gboolean sf_key_activates (guint keyval);
