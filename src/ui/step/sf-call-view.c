#include "ui/step/sf-call-view.h"

#include "scene/sf-call-figure.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfCallView {
  SfCanvas parent_instance;

  SfSession *session;
  SfPlayback *playback;
  SfWorker *worker;
  SfTrace *trace; /* the one that is laid out, or being laid out */
  SfCallLayout *layout;
  guint32 step; /* that the layout has room for */
  guint32 hovered;
};

G_DEFINE_FINAL_TYPE (SfCallView, sf_call_view, SF_TYPE_CANVAS)

static guint32
get_current_call (SfCallView *self)
{
  guint32 call = sf_trace_get_event (self->layout->trace, self->step)->call;

  return call == SF_NO_CALL ? 0 : call;
}

static void
follow (SfCallView *self, gboolean animate)
{
  guint32 call = get_current_call (self);
  SfCallLabel label = sf_trace_label_call (self->layout->trace, call);
  gboolean ended = sf_trace_get_call (self->layout->trace, call)->leave <= self->step;
  g_autofree char *text =
      ended && !sf_session_get_hide_answers (self->session)
          ? g_strdup_printf (_ ("The call %s returns %s."), label.name, label.result)
          : g_strdup_printf (_ ("The call %s is under way."), label.name);
  SfRect box = sf_call_layout_get_box (self->layout, call);
  double pitch = self->layout->spacing.pitch;

  sf_canvas_reveal (
      SF_CANVAS (self),
      (SfRect){ box.x - pitch, box.y - box.height, box.width + 2 * pitch, 3.5 * box.height },
      (SfSize){ 0 }, animate);
  sf_canvas_describe (SF_CANVAS (self), text);
}

static gpointer
lay_out (gpointer trace, SfBudget *budget, GError **error)
{
  SfCallLayout *layout = sf_call_layout_new_growing (trace);

  return g_memdup2 (&layout, sizeof layout);
}

static void
free_result (gpointer result)
{
  g_clear_pointer ((SfCallLayout **) result, sf_call_layout_free);
  g_free (result);
}

static void
laid_out (gpointer owner, gpointer trace, gpointer result, const GError *error)
{
  SfCallView *self = owner;

  self->layout = g_steal_pointer ((SfCallLayout **) result);
  sf_canvas_invalidate (SF_CANVAS (self));
  follow (self, FALSE);
}

static void
refresh (SfCallView *self)
{
  static const SfJob job = { lay_out, (GDestroyNotify) sf_trace_unref, free_result, laid_out };
  SfTrace *trace = sf_playback_get_trace (self->playback);

  self->step = sf_playback_get_step (self->playback);
  if (trace == self->trace) {
    sf_canvas_animate (SF_CANVAS (self));
    if (self->layout)
      follow (self, TRUE);
    return;
  }

  g_clear_pointer (&self->trace, sf_trace_unref);
  self->trace = trace ? sf_trace_ref (trace) : NULL;
  self->hovered = SF_NO_CALL;
  g_clear_pointer (&self->layout, sf_call_layout_free);
  sf_canvas_invalidate (SF_CANVAS (self));
  if (trace && trace->calls->len > 0)
    sf_worker_start (self->worker, &job, sf_trace_ref (trace));
  else
    sf_worker_cancel (self->worker);
}

static void
jump (SfCallView *self, guint32 step)
{
  sf_playback_set_running (self->playback, FALSE);
  sf_playback_set_step (self->playback, step);
}

static void
sf_call_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  SfCallView *self = SF_CALL_VIEW (canvas);

  jump (self, sf_trace_get_call (self->layout->trace, (guint32) hit.item)->enter);
}

static void
sf_call_view_hover (SfCanvas *canvas, SfHit hit)
{
  SfCallView *self = SF_CALL_VIEW (canvas);
  guint32 hovered = hit.kind == SF_HIT_ITEM ? (guint32) hit.item : SF_NO_CALL;

  if (hovered != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = hovered;
}

static gboolean
sf_call_view_press_key (SfCanvas *canvas, guint keyval)
{
  SfCallView *self = SF_CALL_VIEW (canvas);
  const SfTrace *trace = self->layout ? self->layout->trace : NULL;
  const SfCall *call = trace ? sf_trace_get_call (trace, get_current_call (self)) : NULL;
  int right;
  int down;

  if (call && sf_key_activates (keyval)) {
    jump (self, call->leave);
    return TRUE;
  }
  if (!call || !sf_key_get_direction (keyval, &right, &down))
    return FALSE;

  if (down < 0 && call->parent != SF_NO_CALL)
    jump (self, sf_trace_get_call (trace, call->parent)->enter);

  /* The calls are in the order of their steps, so the nearest one of the wanted depth is the
   * neighbour. */
  for (gint64 i = get_current_call (self) + (right < 0 ? -1L : 1L);
       down >= 0 && i >= 0 && i < trace->calls->len; i += right < 0 ? -1 : 1) {
    if (sf_trace_get_call (trace, (guint32) i)->depth == call->depth + down) {
      jump (self, sf_trace_get_call (trace, (guint32) i)->enter);
      break;
    }
  }
  return TRUE;
}

static void
sf_call_view_refocus (SfCanvas *canvas)
{
  if (SF_CALL_VIEW (canvas)->layout)
    follow (SF_CALL_VIEW (canvas), FALSE);
}

static double
sf_call_view_fit (SfCanvas *canvas, SfSize room, double zoom)
{
  SfCallView *self = SF_CALL_VIEW (canvas);

  if (!self->layout)
    return 1;
  sf_call_layout_fit (self->layout, self->step, room, &zoom);
  return zoom;
}

static SfSize
sf_call_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  SfCallView *self = SF_CALL_VIEW (canvas);

  return self->layout ? self->layout->spacing.size : room;
}

static void
sf_call_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfCallView *self = SF_CALL_VIEW (canvas);
  SfCallFigure figure = {
    .layout = self->layout,
    .step = self->step,
    .hide_answers = sf_session_get_hide_answers (self->session),
    .has_cursor = sf_canvas_shows_focus (canvas),
    .has_pointed = self->hovered != SF_NO_CALL,
    .pointed = self->hovered,
  };

  if (self->layout)
    sf_call_figure_draw (&figure, scene);
}

static void
sf_call_view_dispose (GObject *object)
{
  SfCallView *self = SF_CALL_VIEW (object);

  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->trace, sf_trace_unref);
  g_clear_pointer (&self->layout, sf_call_layout_free);

  G_OBJECT_CLASS (sf_call_view_parent_class)->dispose (object);
}

static void
follow_session (SfCallView *self)
{
  self->playback = sf_session_get_playback (self->session);
  sf_listen (self->playback, "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  refresh (self);
}

static void
sf_call_view_class_init (SfCallViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_call_view_dispose;
  canvas_class->min_zoom = SF_TREE_MIN_ZOOM;
  canvas_class->align = (SfPoint){ 0.5, 0.2 };
  canvas_class->measure_figure = sf_call_view_measure_figure;
  canvas_class->fit = sf_call_view_fit;
  canvas_class->refocus = sf_call_view_refocus;
  canvas_class->draw = sf_call_view_draw;
  canvas_class->click = sf_call_view_click;
  canvas_class->hover = sf_call_view_hover;
  canvas_class->press_key = sf_call_view_press_key;
  sf_class_bind_session (klass, SfCallView, follow_session);
}

static void
sf_call_view_init (SfCallView *self)
{
  self->worker = sf_worker_new (self);
  self->hovered = SF_NO_CALL;
  sf_canvas_allow_zoom (SF_CANVAS (self));
  sf_widget_set_accessible_name (self, _ ("Call tree"));
}
