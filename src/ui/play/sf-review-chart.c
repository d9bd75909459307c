#include "ui/play/sf-review-chart.h"

#include "scene/sf-review-figure.h"
#include "session/sf-session.h"

struct _SfReviewChart {
  SfCanvas parent_instance;

  SfSession *session;
  gint64 marked;
};

G_DEFINE_FINAL_TYPE (SfReviewChart, sf_review_chart, SF_TYPE_CANVAS)

static SfMatch *
get_match (SfCanvas *canvas)
{
  return sf_session_get_match (SF_REVIEW_CHART (canvas)->session);
}

void
sf_review_chart_mark (SfReviewChart *self, gint64 index)
{
  g_return_if_fail (SF_IS_REVIEW_CHART (self));

  self->marked = index;
  sf_canvas_invalidate (SF_CANVAS (self));
}

static SfSize
sf_review_chart_measure_figure (SfCanvas *canvas, SfSize room)
{
  return room;
}

static void
sf_review_chart_draw (SfCanvas *canvas, SfScene *scene)
{
  SfReviewChart *self = SF_REVIEW_CHART (canvas);
  SfMatch *match = get_match (canvas);
  guint length = sf_match_get_record (match)->length;
  g_autofree gint64 *outcomes = g_new (gint64, length + 1);

  if (!sf_match_is_finished (match))
    return;

  for (guint i = 0; i <= length; i++)
    outcomes[i] = sf_match_get_ply (match, i)->outcome;
  sf_review_figure_draw (&(SfReviewFigure){ sf_session_get_game (self->session), outcomes,
                                            length + 1, sf_match_get_person (match),
                                            MIN (self->marked, (gint64) length - 1) },
                         scene);
}

static void
sf_review_chart_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  sf_match_jump (get_match (canvas), (guint) hit.item);
}

static gboolean
sf_review_chart_press_key (SfCanvas *canvas, guint keyval)
{
  gint64 n_moves = sf_match_get_variation (get_match (canvas))->length;
  int right;
  int down;

  sf_key_get_direction (keyval, &right, &down);
  if (n_moves + right >= 0)
    sf_match_jump (get_match (canvas), (guint) (n_moves + right));
  return right != 0;
}

static void
sf_review_chart_class_init (SfReviewChartClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  canvas_class->minimum = (SfSize){ 150, 52 };
  canvas_class->measure_figure = sf_review_chart_measure_figure;
  canvas_class->draw = sf_review_chart_draw;
  canvas_class->click = sf_review_chart_click;
  canvas_class->press_key = sf_review_chart_press_key;
  sf_class_bind_session (klass, SfReviewChart, NULL);
}

static void
sf_review_chart_init (SfReviewChart *self)
{
  self->marked = -1;
}
