#include "ui/explore/sf-nim-sum-view.h"

#include "scene/sf-nim-sum-figure.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define MIN_ZOOM 0.7
#define MAX_ZOOM 1.7

struct _SfNimSumView {
  SfCanvas parent_instance;

  SfSession *session;
  SfNimSum *sum; /* a copy, which stays on show while the next is worked out */
  SfNimSumFigure figure;
};

G_DEFINE_FINAL_TYPE (SfNimSumView, sf_nim_sum_view, SF_TYPE_CANVAS)

static void
refresh (SfNimSumView *self)
{
  const SfNimSum *sum = sf_nim_sum_model_get_sum (sf_session_get_nim_sum_model (self->session));
  gboolean hidden = sf_session_get_hide_answers (self->session);
  g_autofree char *explanation = sum && !hidden ? sf_nim_sum_explain (sum) : NULL;

  g_free (self->sum);
  self->sum = g_memdup2 (sum, sizeof *sum);
  self->figure = (SfNimSumFigure){ .hide_answers = hidden };
  sf_canvas_animate (SF_CANVAS (self));
  sf_canvas_describe (SF_CANVAS (self), explanation ? explanation : sum ? sum->caption.text : "");
}

static double
sf_nim_sum_view_fit (SfCanvas *canvas, SfSize room, double zoom)
{
  SfNimSumView *self = SF_NIM_SUM_VIEW (canvas);
  double fit = self->sum ? sf_nim_sum_figure_fit (&self->figure, self->sum, room, MIN_ZOOM) : 1;

  return CLAMP (fit, MIN_ZOOM, MAX_ZOOM);
}

static SfSize
sf_nim_sum_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  return SF_NIM_SUM_VIEW (canvas)->figure.size;
}

static void
sf_nim_sum_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfNimSumView *self = SF_NIM_SUM_VIEW (canvas);

  if (self->figure.size.width > 0)
    sf_nim_sum_figure_draw (&self->figure, scene);
}

static void
follow_move (SfNimSumView *self)
{
  if (!self->figure.hide_answers)
    sf_nim_sum_model_follow_move (sf_session_get_nim_sum_model (self->session));
}

static void
sf_nim_sum_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  follow_move (SF_NIM_SUM_VIEW (canvas));
}

static gboolean
sf_nim_sum_view_press_key (SfCanvas *canvas, guint keyval)
{
  if (sf_key_activates (keyval))
    follow_move (SF_NIM_SUM_VIEW (canvas));
  return sf_key_activates (keyval);
}

static void
sf_nim_sum_view_finalize (GObject *object)
{
  g_free (SF_NIM_SUM_VIEW (object)->sum);

  G_OBJECT_CLASS (sf_nim_sum_view_parent_class)->finalize (object);
}

static void
follow_session (SfNimSumView *self)
{
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  sf_listen (sf_session_get_nim_sum_model (self->session), "changed", refresh, self);
}

static void
sf_nim_sum_view_class_init (SfNimSumViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_nim_sum_view_finalize;
  canvas_class->fit = sf_nim_sum_view_fit;
  canvas_class->measure_figure = sf_nim_sum_view_measure_figure;
  canvas_class->draw = sf_nim_sum_view_draw;
  canvas_class->align = (SfPoint){ 0.5, 0.5 };
  canvas_class->click = sf_nim_sum_view_click;
  canvas_class->press_key = sf_nim_sum_view_press_key;
  sf_class_bind_session (klass, SfNimSumView, follow_session);
}

static void
sf_nim_sum_view_init (SfNimSumView *self)
{
  sf_widget_set_accessible_name (self, _ ("Nim-sum"));
}
