#include "export/sf-export.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "export/sf-captions.h"
#include "export/sf-text-formats.h"
#include "render/sf-compose.h"
#include "render/sf-writers.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 18.0
#define NARROWEST 440.0
#define WIDEST_TEXT 860.0
/* Within what PDF, TeX and Cairo's images can hold. */
#define HIGHEST 16000.0
/* Within the memory of pdflatex. */
#define MAX_TIKZ_SHAPES 4000

G_DEFINE_ENUM_TYPE (SfFormat, sf_format, G_DEFINE_ENUM_VALUE (SF_FORMAT_SVG, "svg"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_PDF, "pdf"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_PNG, "png"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_TIKZ, "tex"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_DOT, "dot"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_CSV, "csv"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_MARKDOWN, "md"))

gboolean
sf_format_applies (SfFormat format, SfFigureKind kind)
{
  if (format == SF_FORMAT_DOT)
    return kind == SF_FIGURE_TREE || kind == SF_FIGURE_CALLS;
  return kind == SF_FIGURE_TABLE || (format != SF_FORMAT_CSV && format != SF_FORMAT_MARKDOWN);
}

gboolean
sf_format_for_name (const char *name, SfFigureKind kind, SfFormat *format, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  const char *dot = strrchr (name, '.');

  if (dot && sf_enum_from_id (SF_TYPE_FORMAT, dot + 1, format) && sf_format_applies (*format, kind))
    return TRUE;

  for (SfFormat other = 0; other < SF_N_FORMATS; other++) {
    if (sf_format_applies (other, kind))
      g_string_append_printf (known, "%s.%s", known->len > 0 ? ", " : "",
                              sf_enum_to_id (SF_TYPE_FORMAT, other));
  }
  return sf_refuse (error, SF_ERROR_USAGE, _ ("The name of the file must end in one of these: %s."),
                    known->str);
}

/* A figure has no room for lists and code. */
static SfSolvedSlide *
solve_with_plain_note (const SfFigure *self, SfBudget *budget)
{
  g_autoptr (SfSlide) slide = sf_slide_copy (self->slide);

  g_free (slide->note);
  slide->note = sf_caption_note (self->slide);
  return sf_solved_slide_new (slide, self->depth, budget);
}

SfScene *
sf_figure_draw (const SfFigure *self, SfBudget *budget, GError **error)
{
  g_autoptr (SfSolvedSlide) solved = solve_with_plain_note (self, budget);
  SfFigureKind kind = self->kind;
  g_autoptr (SfScene) body = NULL;
  g_autoptr (SfScene) head = NULL;
  g_autoptr (SfScene) foot = NULL;
  g_autoptr (SfScene) vbox = NULL;
  g_autofree char *setting = NULL;
  g_autofree char *explanation = NULL;
  g_autofree char *legend = NULL;
  SfScene *scene;

  solved->steady = TRUE;
  body =
      sf_figure_exists (self, error) ? sf_solved_slide_draw (solved, kind, SF_WHOLE, error) : NULL;
  if (!body)
    return NULL;

  setting = sf_caption_setting (&solved->slide->problem, kind != SF_FIGURE_BOARD);
  head = sf_vbox_new (CLAMP (body->view.width, NARROWEST, WIDEST_TEXT));
  sf_vbox_add_text (head, solved->slide->title, SF_FONT_TITLE, 0);
  sf_vbox_add_text (head, solved->slide->note, SF_FONT_BODY, 4);
  sf_vbox_add_text (head, setting, SF_FONT_CAPTION, 6);

  explanation = sf_caption_explanation (solved, kind);
  legend = sf_caption_legend (solved, kind);
  foot = sf_vbox_new (head->view.width);
  sf_vbox_add_text (foot, explanation, SF_FONT_BODY, 0);
  sf_vbox_add_text (foot, legend, SF_FONT_CAPTION, 6);

  vbox = sf_vbox_new (MAX (body->view.width, head->view.width));
  sf_vbox_add (vbox, head, 0);
  sf_vbox_add_within (vbox, body, 10, INFINITY,
                      kind >= SF_FIGURE_TREE ? SF_ALIGN_CENTER : SF_ALIGN_LEFT);
  sf_vbox_add (vbox, foot, 8);
  if (vbox->view.height > HIGHEST) {
    sf_refuse (error, SF_ERROR_LIMIT,
               _ ("The title and the note are too long for a figure. Shorten them."));
    return NULL;
  }

  scene = sf_scene_new ((SfRect){ 0, 0, ceil (vbox->view.width + 2 * MARGIN),
                                  ceil (vbox->view.height + 2 * MARGIN) });
  sf_scene_place (scene, vbox, (SfPoint){ MARGIN, MARGIN }, 1);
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
    return sf_write_pdf (&scene, 1, self->slide->title, budget->cancellable, error);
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

  g_return_val_if_fail (sf_format_applies (format, self->kind), NULL);

  if (format < SF_FORMAT_DOT)
    return export_picture (self, format, budget, error);

  solved = solve_with_plain_note (self, budget);
  if (!sf_figure_exists (self, error) || !sf_solved_slide_prepare (solved, self->kind, error))
    return NULL;
  if (format == SF_FORMAT_DOT)
    return sf_dot_write (solved, self->kind, error);
  return format == SF_FORMAT_CSV ? sf_csv_write (solved, error) : sf_markdown_write (solved, error);
}
