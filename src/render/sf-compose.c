#include "render/sf-compose.h"

#include "render/sf-typeset.h"

#include <math.h>

#define BAND_PADDING 6.0
#define CURVE_SAMPLES 400

static gboolean
contains (SfRect box, SfPoint point)
{
  return sf_rect_overlaps (box, (SfRect){ point.x, point.y });
}

static SfPoint
mix (SfPoint a, SfPoint b, double t)
{
  return (SfPoint){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

/* De Casteljau's scheme with a parameter for each round: equal ones give a point of the curve, and
 * those of two points give the control points of the piece between them. */
static SfPoint
blossom (const SfPoint p[4], double t, double u, double v)
{
  SfPoint middle = mix (p[1], p[2], t);

  return mix (mix (mix (p[0], p[1], t), middle, u), mix (middle, mix (p[2], p[3], t), u), v);
}

static gboolean
trim_curve (SfShape *shape, SfRect view)
{
  const SfShape whole = *shape;
  double from = INFINITY;
  double to = -INFINITY;

  if (contains (view, whole.points[0]) && contains (view, whole.points[3]))
    return TRUE;

  for (int i = 0; i <= CURVE_SAMPLES; i++) {
    double t = (double) i / CURVE_SAMPLES;

    if (contains (view, blossom (whole.points, t, t, t))) {
      from = MIN (from, t);
      to = t;
    }
  }
  for (int i = 0; i < 4 && from < to; i++)
    shape->points[i] =
        blossom (whole.points, i > 0 ? to : from, i > 1 ? to : from, i > 2 ? to : from);
  return from < to;
}

static gboolean
trim_box (SfShape *shape, SfRect view)
{
  SfRect *box = &shape->box;
  double right = MIN (box->x + box->width, view.width);
  double bottom = MIN (box->y + box->height, view.height);
  double area = box->width * box->height;

  box->x = MAX (box->x, 0);
  box->y = MAX (box->y, 0);
  box->width = right - box->x;
  box->height = bottom - box->y;
  shape->radius = MIN (shape->radius, MIN (box->width, box->height) / 2);
  if (box->width <= 0 || box->height <= 0)
    return FALSE;
  if (shape->pen.stroke == SF_INK_NONE || box->width * box->height > area * 0.95)
    return TRUE;
  /* Half a node, or a sliver of an outline, would only puzzle. */
  return shape->pen.fill == SF_INK_NONE && MIN (box->width, box->height) > 8;
}

static gboolean
trim_text (const SfShape *shape, SfRect view)
{
  double half = sf_text_width (shape->text, shape->font) / 2;

  if (shape->font.max_width > 0)
    half = MIN (half, shape->font.max_width / 2);
  if (shape->font.align != SF_ALIGN_CENTER)
    half = 0;
  return contains ((SfRect){ half - 4, 4, view.width - 2 * half + 8, view.height - 8 },
                   shape->points[0]);
}

void
sf_scene_trim (SfScene *self)
{
  SfRect view = { 0, 0, self->view.width, self->view.height };
  guint kept = 0;

  for (guint i = 0; i < self->shapes->len; i++) {
    SfShape shape = g_array_index (self->shapes, SfShape, i);

    if (shape.kind == SF_SHAPE_BOX     ? trim_box (&shape, view)
        : shape.kind == SF_SHAPE_CURVE ? trim_curve (&shape, view)
                                       : trim_text (&shape, view))
      g_array_index (self->shapes, SfShape, kept++) = shape;
  }
  g_array_set_size (self->shapes, kept);
}

void
sf_scene_place (SfScene *self, const SfScene *part, SfPoint at, double scale)
{
  for (guint i = 0; i < part->shapes->len; i++) {
    SfShape shape = g_array_index (part->shapes, SfShape, i);

    shape.box = (SfRect){ at.x + shape.box.x * scale, at.y + shape.box.y * scale,
                          shape.box.width * scale, shape.box.height * scale };
    for (guint p = 0; p < G_N_ELEMENTS (shape.points); p++)
      shape.points[p] =
          (SfPoint){ at.x + shape.points[p].x * scale, at.y + shape.points[p].y * scale };
    shape.radius *= scale;
    shape.pen.width *= scale;
    shape.font.size *= scale;
    shape.font.max_width *= scale;
    if (shape.text)
      shape.text = g_string_chunk_insert (self->texts, shape.text);
    g_array_append_val (self->shapes, shape);
  }
}

double
sf_scene_fit (const SfScene *self, SfSize room)
{
  return MIN (room.width / MAX (self->view.width, room.width),
              self->view.height > room.height ? room.height / self->view.height : 1);
}

SfRect
sf_scene_find_band (const SfScene *self)
{
  double top = self->view.height;
  double foot = 0;

  for (guint i = 0; i < self->shapes->len; i++) {
    const SfShape *shape = &g_array_index (self->shapes, SfShape, i);
    gboolean is_box = shape->kind == SF_SHAPE_BOX;

    top = MIN (top, is_box ? shape->box.y : shape->points[0].y - shape->font.size / 2);
    foot = MAX (foot, is_box ? shape->box.y + shape->box.height
                             : shape->points[0].y + shape->font.size / 2);
  }
  return (SfRect){ 0, top - BAND_PADDING, self->view.width,
                   MAX (foot - top, 0) + 2 * BAND_PADDING };
}

SfScene *
sf_vbox_new (double width)
{
  return sf_scene_new ((SfRect){ .width = width });
}

/* Returns the top of the new room. */
static double
grow (SfScene *self, double gap, double height)
{
  double top = self->view.height > 0 ? self->view.height + gap : 0;

  self->view.height = top + height;
  return top;
}

void
sf_vbox_add_within (SfScene *self, const SfScene *part, double gap, double max_height,
                    SfAlign align)
{
  double scale = sf_scene_fit (part, (SfSize){ self->view.width, max_height });
  double spare = self->view.width - part->view.width * scale;

  sf_scene_place (self, part,
                  (SfPoint){ align == SF_ALIGN_CENTER ? spare / 2 : 0,
                             grow (self, gap, part->view.height * scale) },
                  scale);
}

void
sf_vbox_add (SfScene *self, const SfScene *part, double gap)
{
  sf_vbox_add_within (self, part, gap, INFINITY, SF_ALIGN_LEFT);
}

void
sf_vbox_add_pair (SfScene *self, const SfScene *left, const SfScene *right, double gap)
{
  double top = grow (self, gap, MAX (left->view.height, right->view.height));

  sf_scene_place (self, left, (SfPoint){ 0, top }, 1);
  sf_scene_place (self, right, (SfPoint){ self->view.width - right->view.width, top }, 1);
}

void
sf_vbox_add_line (SfScene *self, const char *line, SfFont font, double gap)
{
  double height = font.size * SF_LINE_SPACING;

  font.align = SF_ALIGN_LEFT;
  sf_scene_add_text (self, (SfPoint){ 0, grow (self, gap, height) + height / 2 }, line, font);
}

void
sf_vbox_add_text (SfScene *self, const char *text, SfFont font, double gap)
{
  g_auto (GStrv) lines = sf_text_wrap (text ? text : "", font, self->view.width);

  for (guint i = 0; lines[i]; i++)
    sf_vbox_add_line (self, lines[i], font, i == 0 ? gap : 0);
}

void
sf_vbox_add_rule (SfScene *self, SfInk ink, double gap)
{
  sf_scene_add_box (self, (SfRect){ 0, grow (self, gap, 1), self->view.width, 0.8 }, 0,
                    (SfPen){ ink });
}
