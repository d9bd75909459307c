#include "export/sf-export.h"

#include "base/sf-error.h"
#include "export/sf-growth-chart.h"
#include "export/sf-text-formats.h"
#include "render/sf-compose.h"
#include "render/sf-writers.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 18.0
#define BARE_MARGIN 6.0
#define CHART_SIZE ((SfSize){ 680, 360 })
#define NARROWEST 440.0
#define WIDEST_TEXT 860.0
/* Within what PDF, TeX and Cairo's images can hold. */
#define HIGHEST 16000.0
/* Within the memory of pdflatex. */
#define MAX_TIKZ_SHAPES 4000

static SfSolvedSlide *
begin_solving (const SfFigure *self, SfBudget *budget)
{
  g_autoptr (SfSlide) slide = sf_slide_copy (self->slide);

  /* A figure has no room for lists and code. */
  g_free (slide->note);
  slide->note = sf_caption_note (self->slide);
  if (self->bare) {
    g_clear_pointer (&slide->node, sf_variation_free);
    slide->row = -1;
  }
  return sf_solved_slide_new (slide, self->depth, budget);
}

/* Takes over the two texts. */
static SfFigureWords
make_captions (const SfFigure *self, char *explanation, char *legend)
{
  SfFigureWords captions = {
    sf_caption_setting (&self->slide->problem, self->kind != SF_FIGURE_BOARD), explanation, legend
  };

  if (self->bare)
    *captions.setting = *captions.explanation = *captions.legend = '\0';
  return captions;
}

static SfFigureWords
caption_view (const SfFigure *self, const SfSolvedSlide *solved)
{
  return make_captions (self, sf_caption_explanation (solved, self->kind),
                        sf_caption_legend (solved, self->kind));
}

static SfScene *
draw_body (const SfFigure *self, SfSolvedSlide *solved, SfFigureWords *captions, GError **error)
{
  g_autoptr (SfGrowthChart) chart = NULL;
  SfScene *body;

  if (self->kind != SF_FIGURE_CHART) {
    solved->steady = TRUE;
    body = sf_solved_slide_draw (solved, self->kind, SF_WHOLE, error);
    if (body)
      *captions = caption_view (self, solved);
    return body;
  }

  chart = sf_growth_chart_new (&self->slide->problem, solved->budget->cancellable);
  if (!sf_budget_poll (solved->budget, error))
    return NULL;
  *captions = make_captions (self, g_strdup (sf_growth_chart_get_counts (chart)), g_strdup (""));
  return sf_growth_chart_draw (chart, CHART_SIZE);
}

SfScene *
sf_figure_draw (const SfFigure *self, SfBudget *budget, GError **error)
{
  g_autoptr (SfSolvedSlide) solved = begin_solving (self, budget);
  g_auto (SfFigureWords) captions = { NULL };
  g_autoptr (SfScene) body =
      sf_figure_exists (self, error) ? draw_body (self, solved, &captions, error) : NULL;
  double margin = self->bare ? BARE_MARGIN : MARGIN;
  g_autoptr (SfScene) head = NULL;
  g_autoptr (SfScene) foot = NULL;
  g_autoptr (SfScene) vbox = NULL;
  SfScene *scene;

  if (!body)
    return NULL;

  head = sf_vbox_new (CLAMP (body->view.width, NARROWEST, WIDEST_TEXT));
  sf_vbox_add_text (head, solved->slide->title, SF_FONT_TITLE, 0);
  sf_vbox_add_text (head, solved->slide->note, SF_FONT_BODY, 4);
  sf_vbox_add_text (head, captions.setting, SF_FONT_CAPTION, 6);

  foot = sf_vbox_new (head->view.width);
  sf_vbox_add_text (foot, captions.explanation, SF_FONT_BODY, 0);
  sf_vbox_add_text (foot, captions.legend, SF_FONT_CAPTION, 6);

  vbox = sf_vbox_new (MAX (body->view.width, head->view.height > 0 ? head->view.width : 0));
  if (head->view.height > 0)
    sf_vbox_add (vbox, head, 0);
  sf_vbox_add_within (vbox, body, 10, INFINITY,
                      self->kind >= SF_FIGURE_TREE ? SF_ALIGN_CENTER : SF_ALIGN_LEFT);
  if (!self->bare)
    sf_vbox_add (vbox, foot, 8);
  if (vbox->view.height > HIGHEST) {
    sf_refuse (error, SF_ERROR_LIMIT,
               _ ("The title and the note are too long for a figure. Shorten them."));
    return NULL;
  }

  scene = sf_scene_new ((SfRect){ 0, 0, ceil (vbox->view.width + 2 * margin),
                                  ceil (vbox->view.height + 2 * margin) });
  sf_scene_place (scene, vbox, (SfPoint){ margin, margin }, 1);
  return scene;
}

static GBytes *
export_picture (const SfFigure *self, SfFormat format, SfBudget *budget, GError **error)
{
  g_autoptr (SfScene) scene = sf_figure_draw (self, budget, error);

  if (!scene)
    return NULL;
  if (format == SF_FORMAT_SVG)
    return sf_write_svg (scene);
  if (format == SF_FORMAT_PNG)
    return sf_write_png (scene, error);
  if (format == SF_FORMAT_PDF)
    return sf_write_pdf (&(GPtrArray){ (gpointer *) &scene, 1 }, self->slide->title,
                         budget->cancellable, error);
  if (scene->shapes->len <= MAX_TIKZ_SHAPES)
    return sf_write_tikz (scene);

  sf_refuse (error, SF_ERROR_LIMIT,
             _ ("This figure is too large for LaTeX. Export it as PDF, and include that."));
  return NULL;
}

GBytes *
sf_figure_export (const SfFigure *self, SfFormat format, SfBudget *budget, GError **error)
{
  g_autoptr (SfSolvedSlide) solved = NULL;
  g_auto (SfFigureWords) captions = { NULL };

  g_return_val_if_fail (self->kind != SF_FIGURE_REPLAY, NULL);
  g_return_val_if_fail (sf_format_applies (format, self->kind), NULL);

  if (format <= SF_FORMAT_TIKZ)
    return export_picture (self, format, budget, error);

  solved = begin_solving (self, budget);
  if (!sf_figure_exists (self, error) || !sf_solved_slide_prepare (solved, self->kind, error))
    return NULL;
  if (format == SF_FORMAT_CSV)
    return sf_csv_write (solved, error);
  captions = caption_view (self, solved);
  if (format == SF_FORMAT_DOT)
    return sf_dot_write (solved, self->kind, &captions, error);
  return (format == SF_FORMAT_TABULAR ? sf_tabular_write : sf_markdown_write) (solved, &captions,
                                                                               error);
}
