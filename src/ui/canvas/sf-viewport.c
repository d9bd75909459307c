#include "ui/canvas/sf-viewport.h"

#include <math.h>

#define GLIDE_MS 220

static void
glide_cb (double share, gpointer data)
{
  SfViewport *self = data;

  for (guint axis = 0; axis < 2; axis++)
    gtk_adjustment_set_value (
        self->adjustments[axis],
        round (self->from[axis] + (self->to[axis] - self->from[axis]) * share));
}

void
sf_viewport_init (SfViewport *self, GtkWidget *widget)
{
  *self = (SfViewport){ widget, .scale = 1 };
  /* libadwaita skips it where the user has asked for less motion. */
  self->glide = adw_timed_animation_new (widget, 0, 1, GLIDE_MS,
                                         adw_callback_animation_target_new (glide_cb, self, NULL));
  sf_viewport_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  sf_viewport_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
}

static void
release_adjustment (SfViewport *self, guint axis)
{
  if (self->adjustments[axis])
    g_signal_handlers_disconnect_by_data (self->adjustments[axis], self->widget);
  g_clear_object (&self->adjustments[axis]);
}

void
sf_viewport_clear (SfViewport *self)
{
  g_clear_object (&self->glide);
  release_adjustment (self, GTK_ORIENTATION_HORIZONTAL);
  release_adjustment (self, GTK_ORIENTATION_VERTICAL);
}

void
sf_viewport_set_adjustment (SfViewport *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  adjustment = g_object_ref_sink (adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  release_adjustment (self, orientation);
  self->adjustments[orientation] = adjustment;
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                            self->widget);
}

static void
configure_axis (SfViewport *self, GtkOrientation axis, double length, double scale, double align,
                double anchor)
{
  GtkAdjustment *adjustment = self->adjustments[axis];
  double page = gtk_widget_get_size (self->widget, axis);
  double value = gtk_adjustment_get_value (adjustment);
  double whole = length * scale > page + 1 ? ceil (length * scale) : page;

  /* A figure may rearrange itself for the new scale, so the anchor keeps its share of the length.
   */
  if (scale != self->scale && self->lengths[axis] > 0)
    value = (value + anchor - self->padding[axis]) * length * scale / self->lengths[axis] - anchor;
  self->lengths[axis] = length * scale;
  self->padding[axis] = floor (MAX (page - length * scale, 0) * align);
  gtk_adjustment_configure (adjustment, CLAMP (value, 0, whole - page), 0, whole, page / 10,
                            page * 0.9, page);
}

void
sf_viewport_configure (SfViewport *self, SfSize figure, double scale, SfPoint align, SfPoint anchor)
{
  configure_axis (self, GTK_ORIENTATION_HORIZONTAL, figure.width, scale, align.x, anchor.x);
  configure_axis (self, GTK_ORIENTATION_VERTICAL, figure.height, scale, align.y, anchor.y);
  self->scale = scale;
}

SfPoint
sf_viewport_get_offset (const SfViewport *self)
{
  return (SfPoint){ gtk_adjustment_get_value (self->adjustments[0]),
                    gtk_adjustment_get_value (self->adjustments[1]) };
}

SfRect
sf_viewport_get_view (const SfViewport *self)
{
  SfPoint offset = sf_viewport_get_offset (self);

  return (SfRect){ (round (offset.x) - self->padding[0]) / self->scale,
                   (round (offset.y) - self->padding[1]) / self->scale,
                   gtk_widget_get_width (self->widget) / self->scale,
                   gtk_widget_get_height (self->widget) / self->scale };
}

gboolean
sf_viewport_is_gliding (const SfViewport *self)
{
  return adw_animation_get_state (self->glide) == ADW_ANIMATION_PLAYING;
}

void
sf_viewport_scroll_to (SfViewport *self, SfPoint pixels, gboolean animate)
{
  SfPoint offset = sf_viewport_get_offset (self);

  /* A glide that is still under way would lag ever further behind. */
  if (sf_viewport_is_gliding (self)) {
    adw_animation_pause (self->glide);
    animate = FALSE;
  }

  self->from[0] = offset.x;
  self->from[1] = offset.y;
  self->to[0] = pixels.x;
  self->to[1] = pixels.y;
  if (animate)
    adw_animation_play (self->glide);
  else
    glide_cb (1, self);
}

/* The start of the view along one axis. What is far away, or too large, is centred. */
static double
reveal_along (double view, double room, double header, double start, double length)
{
  double centred = start + length / 2 - (room + header) / 2;
  double nearest = MIN (MAX (view, start + length - room), start - header);

  return length > room - header || fabs (nearest - view) > room / 2 ? centred : nearest;
}

void
sf_viewport_reveal (SfViewport *self, SfRect box, SfSize headers, gboolean animate)
{
  SfRect view = sf_viewport_get_view (self);
  SfPoint offset = sf_viewport_get_offset (self);
  SfPoint target = {
    box.width > 0 ? reveal_along (view.x, view.width, headers.width, box.x, box.width) * self->scale
                  : offset.x,
    box.height > 0
        ? reveal_along (view.y, view.height, headers.height, box.y, box.height) * self->scale
        : offset.y
  };

  target.x = CLAMP (target.x, 0,
                    gtk_adjustment_get_upper (self->adjustments[0]) -
                        gtk_adjustment_get_page_size (self->adjustments[0]));
  target.y = CLAMP (target.y, 0,
                    gtk_adjustment_get_upper (self->adjustments[1]) -
                        gtk_adjustment_get_page_size (self->adjustments[1]));
  if (fabs (target.x - offset.x) >= 1 || fabs (target.y - offset.y) >= 1 ||
      sf_viewport_is_gliding (self))
    sf_viewport_scroll_to (self, target, animate);
}
