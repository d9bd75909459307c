#include "ui/canvas/sf-transition.h"

#include "scene/sf-tween.h"

#define DURATION_MS 220

static void
advanced_cb (double share, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
sf_transition_init (SfTransition *self, GtkWidget *widget)
{
  /* libadwaita skips it where the user has asked for less motion, or the widget is not mapped. */
  *self = (SfTransition){ adw_timed_animation_new (
      widget, 0, 1, DURATION_MS, adw_callback_animation_target_new (advanced_cb, widget, NULL)) };
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_OUT_QUAD);
}

void
sf_transition_clear (SfTransition *self)
{
  sf_transition_forget (self);
  g_clear_object (&self->animation);
}

void
sf_transition_start (SfTransition *self)
{
  if (!self->shown)
    return;

  g_clear_pointer (&self->from, sf_scene_free);
  self->from = g_steal_pointer (&self->shown);
  self->is_under_way = FALSE;
  adw_animation_play (self->animation);
}

void
sf_transition_forget (SfTransition *self)
{
  g_clear_pointer (&self->shown, sf_scene_free);
  g_clear_pointer (&self->from, sf_scene_free);
}

/* Items set out from the pixels where they were seen. After that they scroll with the figure. */
static void
follow_view (SfTransition *self, SfRect view, double scale)
{
  SfRect former = self->from->view;

  if (scale != self->scale)
    sf_scene_transform (self->from, self->scale / scale, (SfPoint){ 0 });
  else if (self->is_under_way)
    sf_scene_transform (self->from, 1, (SfPoint){ former.x - view.x, former.y - view.y });
  self->from->view = view;
  self->is_under_way = TRUE;
}

const SfScene *
sf_transition_show (SfTransition *self, SfScene *scene, double scale)
{
  g_clear_pointer (&self->shown, sf_scene_free);
  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    g_clear_pointer (&self->from, sf_scene_free);

  if (self->from) {
    follow_view (self, scene->view, scale);
    self->shown = sf_tween (self->from, scene, adw_animation_get_value (self->animation));
    sf_scene_free (scene);
  } else {
    self->shown = scene;
  }
  self->scale = scale;
  return self->shown;
}
