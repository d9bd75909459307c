#include "render/sf-prose.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"

static void
add_number (GString *svg, const char *name, double value)
{
  g_string_append_printf (svg, " %s=\"%s\"", name, sf_decimal (value).text);
}

static void
add_ink (GString *svg, const char *name, SfInk ink, SfSvgUse use)
{
  if (ink == SF_INK_NONE)
    g_string_append_printf (svg, " %s=\"none\"", name);
  else if (use == SF_SVG_IN_PAGE)
    g_string_append_printf (svg, " %s=\"var(--%s)\"", name, sf_ink_get_name (ink));
  else
    g_string_append_printf (svg, " %s=\"#%06x\"", name, sf_palette_get_rgb (SF_PALETTE_LIGHT, ink));
}

static void
end_with_pen (GString *svg, SfPen pen, SfSvgUse use)
{
  add_ink (svg, "fill", pen.fill, use);
  if (pen.stroke != SF_INK_NONE) {
    add_ink (svg, "stroke", pen.stroke, use);
    add_number (svg, "stroke-width", pen.width);
  }
  if (pen.dashed)
    g_string_append_printf (svg, " stroke-dasharray=\"3 %s\"", sf_decimal (2.5 + pen.width).text);
  g_string_append (svg, "/>\n");
}

static void
add_box (GString *svg, const SfShape *shape, SfSvgUse use)
{
  g_string_append (svg, "<rect");
  add_number (svg, "x", shape->box.x);
  add_number (svg, "y", shape->box.y);
  add_number (svg, "width", shape->box.width);
  add_number (svg, "height", shape->box.height);
  if (shape->radius > 0)
    add_number (svg, "rx", shape->radius);
  end_with_pen (svg, shape->pen, use);
}

static void
add_curve (GString *svg, const SfShape *shape, SfSvgUse use)
{
  static const char *const commands[] = { "<path d=\"M", " C", " ", " " };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (svg, "%s%s,%s", commands[i], sf_decimal (shape->points[i].x).text,
                            sf_decimal (shape->points[i].y).text);
  g_string_append_c (svg, '"');
  end_with_pen (svg, shape->pen, use);
}

static void
add_text (GString *svg, const SfShape *shape, SfSvgUse use)
{
  /* Text that runs from right to left starts at its right end. */
  static const char *const anchors[][2] = {
    [SF_ALIGN_LEFT] = { "start", "end" },
    [SF_ALIGN_CENTER] = { "middle", "middle" },
    [SF_ALIGN_RIGHT] = { "end", "start" },
  };
  gboolean rtl = sf_text_is_rtl (shape->text);
  g_autofree char *text = g_markup_escape_text (shape->text, -1);
  double size = sf_shape_get_font_size (shape);

  g_string_append (svg, "<text");
  add_number (svg, "x", shape->points[0].x);
  add_number (svg, "y", shape->points[0].y + SF_HALF_DIGIT * size);
  add_number (svg, "font-size", size);
  add_ink (svg, "fill", shape->font.ink, use);
  /* The runs of a line are placed one by one, so they must keep their width in a reader's font. */
  if (use == SF_SVG_IN_PAGE && shape->font.align == SF_ALIGN_LEFT) {
    add_number (svg, "textLength",
                sf_prose_measure (shape->text, shape->font) * size / shape->font.size);
    g_string_append (svg, " lengthAdjust=\"spacingAndGlyphs\"");
  }
  g_string_append_printf (svg, "%s%s%s text-anchor=\"%s\" xml:space=\"preserve\">%s</text>\n",
                          shape->font.bold ? " font-weight=\"bold\"" : "",
                          shape->font.monospace ? " font-family=\"monospace\"" : "",
                          rtl ? " direction=\"rtl\"" : "", anchors[shape->font.align][rtl], text);
}

void
sf_svg_add_shapes (GString *svg, const SfScene *scene, SfSvgUse use)
{
  static void (*const add_shape[]) (GString *, const SfShape *, SfSvgUse) = {
    [SF_SHAPE_BOX] = add_box, [SF_SHAPE_CURVE] = add_curve, [SF_SHAPE_TEXT] = add_text
  };

  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    add_shape[shape->kind](svg, shape, use);
  }
}

GBytes *
sf_write_svg (const SfScene *scene)
{
  SfShape paper = { .pen = { SF_INK_PAPER },
                    .box = { 0, 0, scene->view.width, scene->view.height } };
  GString *svg = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<svg xmlns=\"http://www.w3.org/2000/svg\"");

  add_number (svg, "width", paper.box.width);
  add_number (svg, "height", paper.box.height);
  g_string_append_printf (
      svg, " viewBox=\"0 0 %s %s\" font-family=\"%s\" stroke-linecap=\"round\">\n",
      sf_decimal (paper.box.width).text, sf_decimal (paper.box.height).text, SF_PAPER_FAMILY);
  add_box (svg, &paper, SF_SVG_FILE);
  sf_svg_add_shapes (svg, scene, SF_SVG_FILE);
  g_string_append (svg, "</svg>\n");
  return g_string_free_to_bytes (svg);
}
