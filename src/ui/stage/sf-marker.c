#include "ui/stage/sf-marker.h"

#include "render/sf-painter.h"
#include "ui/canvas/sf-canvas.h"

#include <math.h>

/* As shares of the picture. */
#define SPOT_RADIUS 0.13
#define DOT_RADIUS 0.008
#define SHORTEST_MOVE 0.002

#define SHADE 0.5

struct _SfMarker {
  GObject parent_instance;

  SfPresentation *presentation;
  gboolean pointer;
  gboolean pen;
  gboolean inside;
  SfPoint at;
  GArray *stroke; /* SfPoint; empty while the pen is lifted */
};

G_DEFINE_FINAL_TYPE (SfMarker, sf_marker, G_TYPE_OBJECT)

static guint changed_signal;

gboolean
sf_marker_is_in_hand (SfMarker *self)
{
  g_return_val_if_fail (SF_IS_MARKER (self), FALSE);

  return self->pen || self->pointer;
}

gboolean
sf_marker_is_pen (SfMarker *self)
{
  g_return_val_if_fail (SF_IS_MARKER (self), FALSE);

  return self->pen;
}

static void
extend (SfMarker *self, SfPoint to)
{
  SfPoint point = { CLAMP (to.x, 0, 1), CLAMP (to.y, 0, 1) };
  const SfPoint *last =
      self->stroke->len > 0 ? &g_array_index (self->stroke, SfPoint, self->stroke->len - 1) : NULL;

  if (!last || hypot (point.x - last->x, point.y - last->y) >= SHORTEST_MOVE) {
    g_array_append_val (self->stroke, point);
    g_signal_emit (self, changed_signal, 0);
  }
}

void
sf_marker_move (SfMarker *self, const SfPoint *to)
{
  g_return_if_fail (SF_IS_MARKER (self));

  self->inside = to != NULL;
  if (to)
    self->at = *to;
  if (to && self->stroke->len > 0)
    extend (self, *to);
  if (self->pointer)
    g_signal_emit (self, changed_signal, 0);
}

void
sf_marker_lower (SfMarker *self, SfPoint at)
{
  g_return_if_fail (SF_IS_MARKER (self));

  extend (self, at);
}

void
sf_marker_lift (SfMarker *self)
{
  g_return_if_fail (SF_IS_MARKER (self));

  if (self->stroke->len > 0)
    sf_presentation_add_stroke (self->presentation, (const SfPoint *) self->stroke->data,
                                self->stroke->len);
  g_array_set_size (self->stroke, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
paint_spotlight (SfMarker *self, cairo_t *cr, SfRect place)
{
  SfPoint centre = { place.x + self->at.x * place.width, place.y + self->at.y * place.height };

  cairo_set_source_rgba (cr, 0, 0, 0, SHADE);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_arc (cr, centre.x, centre.y, SPOT_RADIUS * place.height, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  sf_painter_set_ink (cr, sf_get_system_palette (), SF_INK_BAD);
  cairo_arc (cr, centre.x, centre.y, DOT_RADIUS * place.height, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
paint_stroke (SfMarker *self, cairo_t *cr, SfRect place)
{
  g_autoptr (GPtrArray) strokes =
      sf_strokes_with (NULL, 0, (const SfPoint *) self->stroke->data, self->stroke->len);
  SfSize size = sf_presentation_get_size (self->presentation);
  g_autoptr (SfScene) scene = sf_scene_new ((SfRect){ 0, 0, size.width, size.height });
  g_autoptr (SfPainter) painter = sf_painter_new (NULL);

  sf_strokes_draw (strokes, 0, scene);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, place.width / size.width, place.height / size.height);
  sf_painter_paint (painter, scene, sf_get_system_palette (), cr);
}

void
sf_marker_snapshot (SfMarker *self, GtkWidget *widget, GtkSnapshot *snapshot, SfRect place)
{
  g_return_if_fail (SF_IS_MARKER (self));

  gboolean spotlight = self->pointer && self->inside;
  cairo_t *cr;

  if (!spotlight && self->stroke->len == 0)
    return;

  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  cairo_push_group (cr);
  if (spotlight)
    paint_spotlight (self, cr, place);
  if (self->stroke->len > 0)
    paint_stroke (self, cr, place);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
pointer_changed (SfMarker *self)
{
  if (self->pointer)
    g_object_set (self, "pen", FALSE, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
pen_changed (SfMarker *self)
{
  if (self->pen)
    g_object_set (self, "pointer", FALSE, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
sf_marker_finalize (GObject *object)
{
  g_array_unref (SF_MARKER (object)->stroke);
  g_object_unref (SF_MARKER (object)->presentation);

  G_OBJECT_CLASS (sf_marker_parent_class)->finalize (object);
}

static void
sf_marker_class_init (SfMarkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_marker_finalize;

  sf_class_bind_flag (klass, "pointer", SfMarker, pointer, pointer_changed);
  sf_class_bind_flag (klass, "pen", SfMarker, pen, pen_changed);
  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_marker_init (SfMarker *self)
{
  self->stroke = g_array_new (FALSE, FALSE, sizeof (SfPoint));
}

SfMarker *
sf_marker_new (SfPresentation *presentation)
{
  SfMarker *self = g_object_new (SF_TYPE_MARKER, NULL);

  self->presentation = g_object_ref (presentation);
  return self;
}
