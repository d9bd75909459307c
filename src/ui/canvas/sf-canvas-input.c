#include "ui/canvas/sf-canvas-private.h"

#include <math.h>

static gboolean
scrolled_cb (SfCanvas *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  sf_canvas_zoom_at (self, pow (SF_ZOOM_STEP, -CLAMP (dy, -1, 1)),
                     sf_canvas_get_private (self)->pointer);
  return GDK_EVENT_STOP;
}

void
sf_canvas_allow_zoom (SfCanvas *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  sf_canvas_get_private (self)->zoomable = TRUE;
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
key_pressed_cb (SfCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
  SfCanvasClass *klass = SF_CANVAS_GET_CLASS (self);
  gunichar character = sf_canvas_get_private (self)->zoomable ? gdk_keyval_to_unicode (keyval) : 0;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (klass->open_menu &&
      (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && state & GDK_SHIFT_MASK)))
    klass->open_menu (self, (SfHit){ SF_HIT_NONE });
  else if (character == '0')
    sf_canvas_fit (self);
  else if (character == '+' || character == '=' || character == '-')
    sf_canvas_zoom (self, character == '-' ? 1 / SF_ZOOM_STEP : SF_ZOOM_STEP);
  else if (!klass->press_key (self, keyval))
    return GDK_EVENT_PROPAGATE;

  sf_canvas_get_private (self)->keyed = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
released_cb (SfCanvas *self, int n_presses, double x, double y)
{
  SfHit hit = sf_canvas_pick (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  sf_canvas_get_private (self)->keyed = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (hit.kind != SF_HIT_NONE && hit.kind != SF_HIT_OVERVIEW)
    SF_CANVAS_GET_CLASS (self)->click (self, hit, n_presses);
}

static void
secondary_released_cb (SfCanvas *self, int n_presses, double x, double y)
{
  SfHit hit = sf_canvas_pick (self, x, y);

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
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  /* GTK repeats the last motion whenever the layout changes. */
  if (priv->pointer.x == x && priv->pointer.y == y)
    return;

  priv->pointer = (SfPoint){ x, y };
  hover (self, sf_canvas_pick (self, x, y));
}

static void
left_cb (SfCanvas *self)
{
  hover (self, (SfHit){ SF_HIT_NONE });
}

static void
dragged_cb (SfCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);
  SfViewport *viewport = &priv->viewport;
  double x;

  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  if (priv->drag_hit.kind == SF_HIT_OVERVIEW) {
    double share = ((x + dx) / viewport->scale - priv->drag_hit.box.x) / priv->drag_hit.box.width;
    double whole = gtk_adjustment_get_upper (viewport->adjustments[0]);

    sf_viewport_scroll_to (
        viewport, (SfPoint){ share * whole - gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 },
        FALSE);
  } else if (gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)) {
    gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
    sf_viewport_scroll_to (viewport,
                           (SfPoint){ priv->drag_offset.x - dx, priv->drag_offset.y - dy }, FALSE);
  }
}

static void
drag_began_cb (SfCanvas *self, double x, double y, GtkGestureDrag *drag)
{
  SfCanvasPrivate *priv = sf_canvas_get_private (self);

  priv->drag_hit = sf_canvas_pick (self, x, y);
  priv->drag_offset = sf_viewport_get_offset (&priv->viewport);
  dragged_cb (self, 0, 0, drag);
}

static gpointer
add_controller (SfCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
sf_canvas_add_input (SfCanvas *self)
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
