#include "ui/canvas/sf-canvas-private.h"

#include <math.h>

/* Figures are laid out for GNOME's 11 points at 96 dpi. */
#define USUAL_FONT_PIXELS (11 * 96 / 72.0)
#define LARGEST_ZOOM 4.0

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (SfCanvas, sf_canvas, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (SfCanvas)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

SfCanvasPrivate *
sf_canvas_get_private (gpointer self)
{
  return sf_canvas_get_instance_private (self);
}

static const PangoFontDescription *
get_font (SfCanvas *self)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
}

static double
get_text_scale (SfCanvas *self)
{
  const PangoFontDescription *font = get_font (self);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return MAX ((pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72) /
                  USUAL_FONT_PIXELS,
              0.5);
}

static SfPalette
get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return adw_style_manager_get_dark (style) ? SF_PALETTE_CONTRAST_DARK
                                              : SF_PALETTE_CONTRAST_LIGHT;
  return adw_style_manager_get_dark (style) ? SF_PALETTE_DARK : SF_PALETTE_LIGHT;
}

static void
lay_out (SfCanvas *self, SfPoint anchor)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);
  SfCanvasClass *klass = SF_CANVAS_GET_CLASS (self);
  SfSize pixels = { gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };
  SfSize least = klass->measure_figure (self, (SfSize){ 0 });
  double text_scale = get_text_scale (self);
  double fit_height =
      MAX (pixels.height / MAX (least.height, 1) / text_scale, klass->scrolls_down ? 1 : 0);
  double fit = MIN (pixels.width / MAX (least.width, 1) / text_scale, fit_height);
  double zoom = fit < klass->min_zoom ? MAX (klass->overflow_zoom, klass->min_zoom)
                                      : MIN (fit, klass->max_zoom);
  double scale = text_scale * (priv->zoom > 0 ? priv->zoom : zoom);

  priv->size = pixels;
  priv->text_scale = text_scale;
  sf_viewport_configure (&priv->viewport,
                         klass->measure_figure (self, (SfSize){ MAX (pixels.width, 1) / scale,
                                                                MAX (pixels.height, 1) / scale }),
                         scale, klass->align, anchor);
}

void
sf_canvas_invalidate (SfCanvas *self)
{
  g_clear_pointer (&sf_canvas_get_private (self)->scene, sf_scene_free);
  lay_out (self, (SfPoint){ 0 });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sf_canvas_describe (SfCanvas *self, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

gboolean
sf_canvas_shows_focus (SfCanvas *self)
{
  return gtk_widget_has_focus (GTK_WIDGET (self)) && sf_canvas_get_private (self)->keyed;
}

void
sf_canvas_reveal (SfCanvas *self, SfRect box, SfSize headers, gboolean animate)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  priv->follows_goal = TRUE;
  priv->goal = box;
  priv->goal_headers = headers;
  if (gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    sf_viewport_reveal (&priv->viewport, box, headers, animate);
}

SfRect
sf_canvas_get_view (SfCanvas *self)
{
  return sf_viewport_get_view (&sf_canvas_get_private (self)->viewport);
}

GdkRectangle
sf_canvas_to_widget (SfCanvas *self, SfRect box)
{
  SfRect view = sf_canvas_get_view (self);
  double scale = sf_canvas_get_private (self)->viewport.scale;

  return (GdkRectangle){ (int) (CLAMP (box.x - view.x, 0, view.width) * scale),
                         (int) (CLAMP (box.y - view.y, 0, view.height) * scale),
                         (int) (box.width * scale), (int) (box.height * scale) };
}

static SfScene *
draw_scene (SfCanvas *self)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  g_clear_pointer (&priv->scene, sf_scene_free);
  priv->scene = sf_scene_new (sf_canvas_get_view (self));
  SF_CANVAS_GET_CLASS (self)->draw (self, priv->scene);
  return priv->scene;
}

SfHit
sf_canvas_pick (SfCanvas *self, double x, double y)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  return sf_scene_pick (priv->scene ? priv->scene : draw_scene (self),
                        (SfPoint){ x / priv->viewport.scale, y / priv->viewport.scale });
}

void
sf_canvas_zoom_at (SfCanvas *self, double factor, SfPoint anchor)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  priv->zoom = CLAMP (priv->viewport.scale / get_text_scale (self) * factor,
                      SF_CANVAS_GET_CLASS (self)->min_zoom, LARGEST_ZOOM);
  lay_out (self, anchor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sf_canvas_zoom (SfCanvas *self, double factor)
{
  sf_canvas_zoom_at (self, factor,
                     (SfPoint){ gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                                gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 });
}

void
sf_canvas_fit (SfCanvas *self)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  priv->zoom = 0;
  sf_canvas_invalidate (self);
  SF_CANVAS_GET_CLASS (self)->refocus (self);
}

static void
sf_canvas_real_refocus (SfCanvas *self)
{
  sf_canvas_reveal (self, sf_canvas_get_private (self)->goal,
                    sf_canvas_get_private (self)->goal_headers, FALSE);
}

static void
sf_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SfCanvas *self = SF_CANVAS (widget);
  SfCanvasPrivate *priv = sf_canvas_get_private (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  if (!sf_viewport_is_gliding (&priv->viewport) &&
      !sf_rect_overlaps (sf_canvas_get_view (self), priv->goal))
    priv->follows_goal = FALSE;

  if (!priv->painter)
    priv->painter = sf_painter_new (pango_font_description_get_family (get_font (self)));
  cairo_scale (cr, priv->viewport.scale, priv->viewport.scale);
  sf_painter_paint (priv->painter, draw_scene (self), get_palette (), cr);
  cairo_destroy (cr);
}

static void
sf_canvas_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  SfSize size = SF_CANVAS_GET_CLASS (widget)->minimum;

  *minimum = *natural =
      (int) ceil ((orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height) *
                  get_text_scale (SF_CANVAS (widget)));
}

static void
sf_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (widget);
  gboolean resized = width != priv->size.width || height != priv->size.height;

  /* A popover that moves comes here too, when it is too late in the frame to change scrollbars. */
  if (resized || get_text_scale (SF_CANVAS (widget)) != priv->text_scale)
    lay_out (SF_CANVAS (widget), (SfPoint){ 0 });
  if (resized && priv->follows_goal)
    SF_CANVAS_GET_CLASS (widget)->refocus (SF_CANVAS (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_popover_present (GTK_POPOVER (child));
}

static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

/* A position reads from left to right in every language, and its scrollbar goes with it. */
static void
sf_canvas_root (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  GTK_WIDGET_CLASS (sf_canvas_parent_class)->root (widget);
  keep_left_to_right (GTK_IS_SCROLLED_WINDOW (parent) ? parent : widget);
}

static void
sf_canvas_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (sf_canvas_parent_class)->state_flags_changed (widget, before);
  if (gtk_widget_get_state_flags (widget) & ~before & GTK_STATE_FLAG_FOCUS_VISIBLE)
    sf_canvas_get_private (widget)->keyed = TRUE;
  if ((before ^ gtk_widget_get_state_flags (widget)) &
      (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);
}

static void
sf_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (
        value, sf_canvas_get_private (object)->viewport.adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
sf_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    sf_viewport_set_adjustment (&sf_canvas_get_private (object)->viewport, id - PROP_HADJUSTMENT,
                                g_value_get_object (value));
}

static void
sf_canvas_dispose (GObject *object)
{
  GtkWidget *popover;

  while ((popover = gtk_widget_get_first_child (GTK_WIDGET (object))))
    gtk_widget_unparent (popover);

  G_OBJECT_CLASS (sf_canvas_parent_class)->dispose (object);
}

static void
sf_canvas_finalize (GObject *object)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (object);

  sf_viewport_clear (&priv->viewport);
  g_clear_pointer (&priv->painter, sf_painter_free);
  g_clear_pointer (&priv->scene, sf_scene_free);

  G_OBJECT_CLASS (sf_canvas_parent_class)->finalize (object);
}

static void
sf_canvas_class_init (SfCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sf_canvas_get_property;
  object_class->set_property = sf_canvas_set_property;
  object_class->dispose = sf_canvas_dispose;
  object_class->finalize = sf_canvas_finalize;
  widget_class->snapshot = sf_canvas_snapshot;
  widget_class->measure = sf_canvas_measure;
  widget_class->size_allocate = sf_canvas_size_allocate;
  widget_class->root = sf_canvas_root;
  widget_class->state_flags_changed = sf_canvas_state_flags_changed;
  klass->min_zoom = klass->max_zoom = 1;
  klass->refocus = sf_canvas_real_refocus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sf_canvas_init (SfCanvas *self)
{
  sf_canvas_add_input (self);
  sf_viewport_init (&sf_canvas_get_private (self)->viewport, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
