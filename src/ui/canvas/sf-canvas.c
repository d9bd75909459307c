#include "ui/canvas/sf-canvas.h"

#include "ui/canvas/sf-raster.h"
#include "ui/canvas/sf-transition.h"
#include "ui/canvas/sf-viewport.h"

#include <math.h>

/* Figures are laid out for GNOME's 11 points at 96 dpi. */
#define USUAL_FONT_PIXELS (11 * 96 / 72.0)
#define LARGEST_ZOOM 4.0
/* A touchpad scrolls in pixels, and this many zoom as far as one click of a wheel. */
#define PIXELS_PER_CLICK 40.0

typedef struct {
  SfViewport viewport;
  SfTransition transition;
  SfRaster raster;
  SfScene *scene; /* for its hits; NULL until they are needed */

  gboolean keyed; /* GTK stops showing the focus while keys only move within one widget */
  gboolean zoomable;
  double zoom; /* 0 while it follows the size of the widget */
  double text_scale;
  SfPoint pointer;
  SfPoint drag_offset;

  SfSize size;
  gboolean follows_goal; /* until the user scrolls away from it */
  SfRect goal;
  SfSize goal_headers;
} SfCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (SfCanvas, sf_canvas, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (SfCanvas)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static SfCanvasPrivate *
get_private (gpointer self)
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

SfPalette
sf_get_system_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return adw_style_manager_get_dark (style) ? SF_PALETTE_CONTRAST_DARK
                                              : SF_PALETTE_CONTRAST_LIGHT;
  return adw_style_manager_get_dark (style) ? SF_PALETTE_DARK : SF_PALETTE_LIGHT;
}

static double
choose_zoom (SfCanvas *self, SfSize room)
{
  SfCanvasClass *klass = SF_CANVAS_GET_CLASS (self);
  SfSize least;
  double fit;

  if (klass->fit)
    return klass->fit (self, room, get_private (self)->zoom);
  if (get_private (self)->zoom > 0)
    return get_private (self)->zoom;

  least = klass->measure_figure (self, (SfSize){ 0 });
  fit = MAX (room.height / MAX (least.height, 1), klass->scrolls_down ? 1 : 0);
  fit = MIN (room.width / MAX (least.width, 1), fit);
  return fit < klass->min_zoom ? MAX (klass->overflow_zoom, klass->min_zoom)
                               : MIN (fit, klass->max_zoom);
}

static void
lay_out (SfCanvas *self, SfPoint anchor)
{
  SfCanvasPrivate *priv = get_private (self);
  SfCanvasClass *klass = SF_CANVAS_GET_CLASS (self);
  SfSize pixels = { gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };
  double text_scale = get_text_scale (self);
  double scale = text_scale * choose_zoom (self, (SfSize){ MAX (pixels.width, 1) / text_scale,
                                                           MAX (pixels.height, 1) / text_scale });

  g_clear_pointer (&priv->scene, sf_scene_free);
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
  g_return_if_fail (SF_IS_CANVAS (self));

  lay_out (self, (SfPoint){ 0 });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sf_canvas_animate (SfCanvas *self)
{
  g_return_if_fail (SF_IS_CANVAS (self));

  sf_transition_start (&get_private (self)->transition);
  sf_canvas_invalidate (self);
}

void
sf_canvas_describe (SfCanvas *self, const char *description)
{
  g_return_if_fail (SF_IS_CANVAS (self));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

gboolean
sf_canvas_shows_focus (SfCanvas *self)
{
  g_return_val_if_fail (SF_IS_CANVAS (self), FALSE);

  return gtk_widget_has_focus (GTK_WIDGET (self)) && get_private (self)->keyed;
}

void
sf_canvas_reveal (SfCanvas *self, SfRect box, SfSize headers, gboolean animate)
{
  SfCanvasPrivate *priv = get_private (self);

  g_return_if_fail (SF_IS_CANVAS (self));

  priv->follows_goal = TRUE;
  priv->goal = box;
  priv->goal_headers = headers;
  if (gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    sf_viewport_reveal (&priv->viewport, box, headers, animate);
}

SfRect
sf_canvas_get_view (SfCanvas *self)
{
  g_return_val_if_fail (SF_IS_CANVAS (self), ((SfRect){ 0 }));

  return sf_viewport_get_view (&get_private (self)->viewport);
}

GdkRectangle
sf_canvas_to_widget (SfCanvas *self, SfRect box)
{
  SfRect view;
  double scale;

  g_return_val_if_fail (SF_IS_CANVAS (self), ((GdkRectangle){ 0 }));

  view = sf_canvas_get_view (self);
  scale = get_private (self)->viewport.scale;
  return (GdkRectangle){ (int) (CLAMP (box.x - view.x, 0, view.width) * scale),
                         (int) (CLAMP (box.y - view.y, 0, view.height) * scale),
                         (int) (box.width * scale), (int) (box.height * scale) };
}

static SfScene *
draw_scene (SfCanvas *self)
{
  SfScene *scene = sf_scene_new (sf_canvas_get_view (self));

  SF_CANVAS_GET_CLASS (self)->draw (self, scene);
  return scene;
}

static SfHit
pick (SfCanvas *self, double x, double y)
{
  SfCanvasPrivate *priv = get_private (self);

  if (!priv->scene)
    priv->scene = draw_scene (self);
  return sf_scene_pick (priv->scene,
                        (SfPoint){ x / priv->viewport.scale, y / priv->viewport.scale });
}

static void
zoom_at (SfCanvas *self, double factor, SfPoint anchor)
{
  SfCanvasPrivate *priv = get_private (self);

  priv->zoom = CLAMP (priv->viewport.scale / get_text_scale (self) * factor,
                      SF_CANVAS_GET_CLASS (self)->min_zoom, LARGEST_ZOOM);
  lay_out (self, anchor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sf_canvas_zoom (SfCanvas *self, double factor)
{
  g_return_if_fail (SF_IS_CANVAS (self));

  sf_transition_start (&get_private (self)->transition);
  zoom_at (self, factor,
           (SfPoint){ gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                      gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 });
  if (get_private (self)->follows_goal)
    SF_CANVAS_GET_CLASS (self)->refocus (self);
}

void
sf_canvas_fit (SfCanvas *self)
{
  SfCanvasPrivate *priv = get_private (self);

  g_return_if_fail (SF_IS_CANVAS (self));

  priv->zoom = 0;
  sf_canvas_animate (self);
  SF_CANVAS_GET_CLASS (self)->refocus (self);
}

static gboolean
scrolled_cb (SfCanvas *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (controller)) ==
      GDK_SCROLL_UNIT_SURFACE)
    dy /= PIXELS_PER_CLICK;
  zoom_at (self, pow (SF_ZOOM_STEP, -CLAMP (dy, -1, 1)), get_private (self)->pointer);
  return GDK_EVENT_STOP;
}

void
sf_canvas_allow_zoom (SfCanvas *self)
{
  GtkEventController *scroll;

  g_return_if_fail (SF_IS_CANVAS (self));

  scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  get_private (self)->zoomable = TRUE;
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scrolled_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}

gboolean
sf_key_get_direction (guint keyval, int *right, int *down)
{
  *right = (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right) -
           (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left);
  *down = (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down) -
          (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up);
  return *right != 0 || *down != 0;
}

gboolean
sf_key_activates (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
}

static gboolean
key_pressed_cb (SfCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  SfCanvasClass *klass = SF_CANVAS_GET_CLASS (self);
  gunichar character = get_private (self)->zoomable ? gdk_keyval_to_unicode (keyval) : 0;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (klass->open_menu &&
      (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK)))
    klass->open_menu (self, (SfHit){ SF_HIT_NONE });
  else if (character == '0')
    sf_canvas_fit (self);
  else if (character == '+' || character == '=' || character == '-')
    sf_canvas_zoom (self, character == '-' ? 1 / SF_ZOOM_STEP : SF_ZOOM_STEP);
  else if (!klass->press_key (self, keyval))
    return GDK_EVENT_PROPAGATE;

  get_private (self)->keyed = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
released_cb (SfCanvas *self, int n_presses, double x, double y)
{
  SfHit hit = pick (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  get_private (self)->keyed = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (hit.kind != SF_HIT_NONE)
    SF_CANVAS_GET_CLASS (self)->click (self, hit, n_presses);
}

static void
secondary_released_cb (SfCanvas *self, int n_presses, double x, double y)
{
  SfHit hit = pick (self, x, y);

  if (hit.kind == SF_HIT_ITEM && SF_CANVAS_GET_CLASS (self)->open_menu)
    SF_CANVAS_GET_CLASS (self)->open_menu (self, hit);
}

static void
hover (SfCanvas *self, SfHit hit)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), hit.kind != SF_HIT_NONE ? "pointer" : NULL);
  if (SF_CANVAS_GET_CLASS (self)->hover)
    SF_CANVAS_GET_CLASS (self)->hover (self, hit);
}

static void
moved_cb (SfCanvas *self, double x, double y)
{
  SfCanvasPrivate *priv = get_private (self);

  /* GTK repeats the last motion whenever the layout changes. */
  if (priv->pointer.x == x && priv->pointer.y == y)
    return;

  priv->pointer = (SfPoint){ x, y };
  hover (self, pick (self, x, y));
}

static void
left_cb (SfCanvas *self)
{
  hover (self, (SfHit){ SF_HIT_NONE });
}

static void
dragged_cb (SfCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  SfCanvasPrivate *priv = get_private (self);
  SfViewport *viewport = &priv->viewport;

  if (gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)) {
    gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
    sf_viewport_scroll_to (viewport,
                           (SfPoint){ priv->drag_offset.x - dx, priv->drag_offset.y - dy }, FALSE);
  }
}

static void
drag_began_cb (SfCanvas *self, double x, double y, GtkGestureDrag *drag)
{
  SfCanvasPrivate *priv = get_private (self);

  priv->drag_offset = sf_viewport_get_offset (&priv->viewport);
}

static gpointer
add_controller (SfCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
add_controllers (SfCanvas *self)
{
  gpointer drag =
      add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_began_cb));
  gpointer motion =
      add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (moved_cb));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left_cb), self);
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (released_cb));
  add_controller (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL),
                  "released", G_CALLBACK (secondary_released_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed",
                  G_CALLBACK (key_pressed_cb));
}

static void
sf_canvas_real_refocus (SfCanvas *self)
{
  sf_canvas_reveal (self, get_private (self)->goal, get_private (self)->goal_headers, FALSE);
}

static void
sf_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SfCanvas *self = SF_CANVAS (widget);
  SfCanvasPrivate *priv = get_private (self);
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  if (!sf_viewport_is_gliding (&priv->viewport) &&
      !sf_rect_overlaps (sf_canvas_get_view (self), priv->goal))
    priv->follows_goal = FALSE;

  g_clear_pointer (&priv->scene, sf_scene_free);
  sf_raster_snapshot (
      &priv->raster, widget, snapshot,
      sf_transition_show (&priv->transition, draw_scene (self), priv->viewport.scale),
      priv->viewport.scale, sf_get_system_palette (), pango_font_description_get_family (font));
}

static gboolean
sf_canvas_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  SfCanvas *self = SF_CANVAS (widget);
  double scale = get_private (self)->viewport.scale;
  g_autoptr (SfScene) scene = sf_scene_new (sf_canvas_get_view (self));
  SfRect box;

  if (by_keyboard)
    return FALSE;

  sf_scene_ask (scene, (SfPoint){ x / scale, y / scale });
  SF_CANVAS_GET_CLASS (self)->draw (self, scene);
  if (!scene->explanation)
    return FALSE;

  box = scene->explained;
  gtk_tooltip_set_text (tooltip, scene->explanation);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ (int) (box.x * scale), (int) (box.y * scale),
                                                      (int) ceil (box.width * scale) + 1,
                                                      (int) ceil (box.height * scale) + 1 });
  return TRUE;
}

static void
sf_canvas_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sf_canvas_parent_class)->unmap (widget);
  sf_transition_forget (&get_private (widget)->transition);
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
  SfCanvasPrivate *priv = get_private (widget);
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
    get_private (widget)->keyed = TRUE;
  if ((before ^ gtk_widget_get_state_flags (widget)) &
      (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);
}

static void
sf_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, get_private (object)->viewport.adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
sf_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    sf_viewport_set_adjustment (&get_private (object)->viewport, id - PROP_HADJUSTMENT,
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
  SfCanvasPrivate *priv = get_private (object);

  sf_viewport_clear (&priv->viewport);
  sf_transition_clear (&priv->transition);
  sf_raster_clear (&priv->raster);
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
  widget_class->query_tooltip = sf_canvas_query_tooltip;
  widget_class->unmap = sf_canvas_unmap;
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
  add_controllers (self);
  sf_viewport_init (&get_private (self)->viewport, GTK_WIDGET (self));
  sf_transition_init (&get_private (self)->transition, GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
