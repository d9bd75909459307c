#include "render/sf-tex.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"

static SfDecimal
in_points (double units)
{
  return sf_decimal (units * SF_POINTS_PER_UNIT);
}

static void
add_point (GString *tex, const char *before, SfPoint point)
{
  g_string_append_printf (tex, "%s (%s,%s)", before, sf_decimal (point.x).text,
                          sf_decimal (point.y).text);
}

static void
begin_path (GString *tex, SfPen pen)
{
  g_string_append (tex, "\\path[");
  if (pen.fill != SF_INK_NONE)
    g_string_append_printf (tex, "fill=ink%d,", pen.fill);
  if (pen.stroke != SF_INK_NONE)
    g_string_append_printf (tex, "draw=ink%d,line width=%sbp,", pen.stroke,
                            in_points (pen.width).text);
  if (pen.dashed)
    g_string_append_printf (tex, "dash pattern=on %sbp off %sbp,", in_points (3).text,
                            in_points (2.5 + pen.width).text);
}

static void
add_box (GString *tex, const SfShape *shape)
{
  SfRect box = shape->box;

  begin_path (tex, shape->pen);
  g_string_append_printf (tex, "rounded corners=%sbp", in_points (shape->radius).text);
  add_point (tex, "]", (SfPoint){ box.x, box.y });
  add_point (tex, " rectangle", (SfPoint){ box.x + box.width, box.y + box.height });
}

static void
add_curve (GString *tex, const SfShape *shape)
{
  static const char *const joints[] = { "]", " .. controls", " and", " .." };

  begin_path (tex, shape->pen);
  for (guint i = 0; i < G_N_ELEMENTS (joints); i++)
    add_point (tex, joints[i], shape->points[i]);
}

static void
add_text (GString *tex, const SfShape *shape)
{
  static const char *const anchors[] = {
    [SF_ALIGN_LEFT] = "base west", [SF_ALIGN_CENTER] = "base", [SF_ALIGN_RIGHT] = "base east"
  };
  double size = sf_shape_get_font_size (shape);

  g_string_append_printf (tex, "\\node[anchor=%s,text=ink%d,font=\\fontsize{%s}{0}%s%s",
                          anchors[shape->font.align], shape->font.ink, in_points (size).text,
                          shape->font.monospace ? "\\ttfamily" : "\\sffamily",
                          shape->font.bold && !shape->font.monospace ? "\\bfseries" : "");
  add_point (tex, "] at", (SfPoint){ shape->points[0].x, sf_shape_get_baseline (shape, size) });
  g_string_append (tex, " {");
  sf_tex_append (tex, shape->text);
  g_string_append_c (tex, '}');
}

GBytes *
sf_write_tikz (const SfScene *scene)
{
  static void (*const add_shape[]) (GString *, const SfShape *) = {
    [SF_SHAPE_BOX] = add_box, [SF_SHAPE_CURVE] = add_curve, [SF_SHAPE_TEXT] = add_text
  };
  GString *tex = g_string_new ("\\RequirePackage{fix-cm}\n"
                               "\\documentclass[tikz]{standalone}\n"
                               "\\begin{document}\n"
                               "\\begin{tikzpicture}"
                               "[x=0.75bp,y=-0.75bp,line cap=round,inner sep=0,outer sep=0]\n"
                               "\\frenchspacing\n");

  g_string_append (tex, sf_tex_preamble);
  for (SfInk ink = SF_INK_PAPER; ink < SF_N_INKS; ink++)
    g_string_append_printf (tex, "\\definecolor{ink%d}{HTML}{%06X}\n", ink,
                            sf_palette_get_rgb (SF_PALETTE_LIGHT, ink));
  add_point (tex, "\\path[use as bounding box,fill=white] (0,0) rectangle",
             (SfPoint){ scene->view.width, scene->view.height });
  g_string_append (tex, ";\n");

  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    add_shape[shape->kind](tex, shape);
    g_string_append (tex, ";\n");
  }
  g_string_append (tex, "\\end{tikzpicture}\n\\end{document}\n");
  return g_string_free_to_bytes (tex);
}
