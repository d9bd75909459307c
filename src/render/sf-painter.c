#include "render/sf-painter.h"

#include "render/sf-typeset.h"

#define HAIRLINE 1.2
#define MAX_CACHED_LAYOUTS 4000
/* Text is set at this one size and then scaled, as each size of a font takes milliseconds to load.
 */
#define LAYOUT_SIZE SF_TEXT_NORMAL

struct SfPainter {
  char *family;
  PangoContext *context;
  GHashTable *layouts;
};

SfPainter *
sf_painter_new (const char *family)
{
  SfPainter *self = g_new (SfPainter, 1);

  self->family = g_strdup (family ? family : "Sans");
  self->context = sf_text_context_new ();
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
sf_painter_free (SfPainter *self)
{
  g_hash_table_unref (self->layouts);
  g_object_unref (self->context);
  g_free (self->family);
  g_free (self);
}

void
sf_painter_set_ink (cairo_t *cr, SfPalette palette, SfInk ink)
{
  guint32 rgb = sf_palette_get_rgb (palette, ink);

  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
}

/* An ink that comes from nothing, or goes to nothing, fades. */
static void
set_colour (cairo_t *cr, SfPalette palette, const SfShape *shape, SfInk ink, SfInk former)
{
  double share = shape->former_share;
  guint32 rgb = sf_palette_get_rgb (palette, ink ? ink : former);
  guint32 former_rgb = sf_palette_get_rgb (palette, former ? former : ink);
  double alpha = (ink ? 1 - share : 0) + (former ? share : 0);
  double channels[3];

  for (guint i = 0; i < 3; i++)
    channels[i] =
        ((rgb >> 8 * i & 0xff) * (1 - share) + (former_rgb >> 8 * i & 0xff) * share) / 255;
  cairo_set_source_rgba (cr, channels[2], channels[1], channels[0],
                         alpha * (1 - shape->transparency));
}

static PangoLayout *
get_layout (SfPainter *self, const char *text, SfFont font)
{
  g_autofree char *key =
      g_strconcat (font.bold ? "b" : "r", font.monospace ? "m" : "p", text, NULL);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);

  if (layout)
    return layout;

  layout = pango_layout_new (self->context);
  font.size = LAYOUT_SIZE;
  sf_layout_set_font (layout, font, self->family);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);

  if (g_hash_table_size (self->layouts) >= MAX_CACHED_LAYOUTS)
    g_hash_table_remove_all (self->layouts);
  g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);
  return layout;
}

/* A line of text where it stands. */
typedef struct {
  PangoLayoutLine *line;
  SfPoint origin; /* the start of its baseline */
  double scale;
} Setting;

static Setting
set_text (SfPainter *self, const SfShape *shape)
{
  static const double anchors[] = {
    [SF_ALIGN_LEFT] = 0, [SF_ALIGN_CENTER] = 0.5, [SF_ALIGN_RIGHT] = 1
  };
  const SfFont *font = &shape->font;
  PangoLayoutLine *line = pango_layout_get_line_readonly (get_layout (self, shape->text, *font), 0);
  double scale = font->size / LAYOUT_SIZE;
  PangoRectangle extents;
  double width;

  pango_layout_line_get_extents (line, NULL, &extents);
  width = pango_units_to_double (extents.width);
  if (font->max_width > 0 && width * scale > font->max_width)
    scale = font->max_width / width;
  return (Setting){ line,
                    { shape->points[0].x - width * scale * anchors[font->align],
                      shape->points[0].y + LAYOUT_SIZE * scale * SF_HALF_DIGIT },
                    scale };
}

static void
paint_text (SfPainter *self, const SfShape *shape, SfPalette palette, cairo_t *cr)
{
  Setting setting = set_text (self, shape);

  cairo_save (cr);
  cairo_translate (cr, setting.origin.x, setting.origin.y);
  cairo_scale (cr, setting.scale, setting.scale);
  cairo_move_to (cr, 0, 0);
  set_colour (cr, palette, shape, shape->font.ink, shape->former_pen.fill);
  pango_cairo_show_layout_line (cr, setting.line);
  cairo_restore (cr);
}

static void
trace_box (SfRect box, double radius, cairo_t *cr)
{
  double right = box.x + box.width;
  double bottom = box.y + box.height;

  if (radius <= 0) {
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    return;
  }
  cairo_arc (cr, right - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
paint_outline (const SfShape *shape, SfPalette palette, cairo_t *cr)
{
  const SfPen *pen = &shape->pen;
  const SfPoint *p = shape->points;

  cairo_new_path (cr);
  if (shape->kind == SF_SHAPE_BOX) {
    trace_box (shape->box, shape->radius, cr);
  } else {
    cairo_move_to (cr, p[0].x, p[0].y);
    cairo_curve_to (cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
  }

  if (pen->fill != SF_INK_NONE || shape->former_pen.fill != SF_INK_NONE) {
    set_colour (cr, palette, shape, pen->fill, shape->former_pen.fill);
    cairo_fill_preserve (cr);
  }
  if (pen->stroke != SF_INK_NONE || shape->former_pen.stroke != SF_INK_NONE) {
    set_colour (cr, palette, shape, pen->stroke, shape->former_pen.stroke);
    /* On a hairline a round end would not show, and takes time. */
    cairo_set_line_cap (cr, pen->width > HAIRLINE || pen->dashed ? CAIRO_LINE_CAP_ROUND
                                                                 : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width (cr, pen->width);
    cairo_set_dash (cr, (double[]){ 3, 2.5 + pen->width }, pen->dashed ? 2 : 0, 0);
    cairo_stroke (cr);
  }
}

SfRect
sf_painter_get_bounds (SfPainter *self, const SfShape *shape)
{
  SfPoint least = shape->points[0];
  SfPoint most = least;

  if (shape->kind == SF_SHAPE_BOX)
    return sf_rect_grow (shape->box, shape->pen.width / 2);

  if (shape->kind == SF_SHAPE_TEXT) {
    Setting setting = set_text (self, shape);
    double unit = setting.scale / PANGO_SCALE;
    PangoRectangle ink;

    pango_layout_line_get_extents (setting.line, &ink, NULL);
    return (SfRect){ setting.origin.x + ink.x * unit, setting.origin.y + ink.y * unit,
                     ink.width * unit, ink.height * unit };
  }

  for (guint i = 1; i < G_N_ELEMENTS (shape->points); i++) {
    least = (SfPoint){ MIN (least.x, shape->points[i].x), MIN (least.y, shape->points[i].y) };
    most = (SfPoint){ MAX (most.x, shape->points[i].x), MAX (most.y, shape->points[i].y) };
  }
  return sf_rect_grow ((SfRect){ least.x, least.y, most.x - least.x, most.y - least.y },
                       shape->pen.width / 2);
}

void
sf_painter_paint_shape (SfPainter *self, const SfShape *shape, SfPalette palette, cairo_t *cr)
{
  if (shape->transparency >= 1)
    return;
  if (shape->kind == SF_SHAPE_TEXT)
    paint_text (self, shape, palette, cr);
  else
    paint_outline (shape, palette, cr);
}

void
sf_painter_paint (SfPainter *self, const SfScene *scene, SfPalette palette, cairo_t *cr)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, scene->view.width, scene->view.height);
  cairo_clip (cr);
  for (guint i = 0; i < scene->shapes->len; i++)
    sf_painter_paint_shape (self, &g_array_index (scene->shapes, SfShape, i), palette, cr);
  cairo_new_path (cr);
  cairo_restore (cr);
}
