#include "scene/sf-scene.h"

#include "base/sf-hash.h"

#include <math.h>

/* Cairo's coordinates wrap at 2^23, so whatever reaches further from the view is pulled in. */
#define FARTHEST 1e5
/* How near to a curve the pointer must be. */
#define REACH 5.0

SfScene *
sf_scene_new (SfRect view)
{
  SfScene *self = g_new0 (SfScene, 1);

  self->view = view;
  self->shapes = g_array_new (FALSE, FALSE, sizeof (SfShape));
  self->hits = g_array_new (FALSE, FALSE, sizeof (SfHit));
  self->texts = g_string_chunk_new (1024);
  return self;
}

void
sf_scene_free (SfScene *self)
{
  g_array_unref (self->shapes);
  g_array_unref (self->hits);
  g_string_chunk_free (self->texts);
  g_free (self->explanation);
  g_free (self);
}

GPtrArray *
sf_scenes_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sf_scene_free);
}

gboolean
sf_scene_shows (const SfScene *self, SfRect box)
{
  return sf_rect_overlaps (self->view, box);
}

static SfPoint
place_point (const SfScene *self, SfPoint point)
{
  return (SfPoint){ CLAMP (point.x - self->view.x, -FARTHEST, self->view.width + FARTHEST),
                    CLAMP (point.y - self->view.y, -FARTHEST, self->view.height + FARTHEST) };
}

static SfRect
place_box (const SfScene *self, SfRect box)
{
  SfPoint start = place_point (self, (SfPoint){ box.x, box.y });
  SfPoint end = place_point (self, (SfPoint){ box.x + box.width, box.y + box.height });

  return (SfRect){ start.x, start.y, end.x - start.x, end.y - start.y };
}

void
sf_scene_begin_item (SfScene *self, SfItemId id)
{
  self->item = (SfItem){ id };
  memset (self->n_parts, 0, sizeof self->n_parts);
}

void
sf_scene_set_entrance (SfScene *self, SfEntrance entrance, SfPoint origin, SfPoint centre)
{
  self->item =
      (SfItem){ self->item.id, entrance, place_point (self, origin), place_point (self, centre) };
}

SfItemId
sf_item_id (guint64 kind, guint64 number)
{
  return sf_hash_word (sf_hash_word (kind + 1) + number) | 1;
}

/* A shape that is out of view is counted all the same, so that the others keep their numbers. */
static SfShape
begin_shape (SfScene *self, SfShapeKind kind)
{
  return (SfShape){ kind, .item = self->item, .part = self->n_parts[kind]++,
                    .transparency = self->item.entrance == SF_ENTRANCE_PASS };
}

void
sf_scene_add_box (SfScene *self, SfRect box, double radius, SfPen pen)
{
  SfShape shape = begin_shape (self, SF_SHAPE_BOX);

  shape.pen = pen;
  shape.box = place_box (self, box);
  shape.radius = MIN (radius, MIN (box.width, box.height) / 2);
  if (sf_scene_shows (self, sf_rect_grow (box, pen.width)))
    g_array_append_val (self->shapes, shape);
}

void
sf_scene_add_line (SfScene *self, SfPoint from, SfPoint to, SfPen pen)
{
  sf_scene_add_curve (self, (SfPoint[]){ from, from, to, to }, pen);
}

void
sf_scene_add_curve (SfScene *self, const SfPoint points[4], SfPen pen)
{
  SfShape shape = begin_shape (self, SF_SHAPE_CURVE);
  SfPoint low = points[0];
  SfPoint high = points[0];

  shape.pen = pen;
  for (guint i = 0; i < 4; i++) {
    shape.points[i] = place_point (self, points[i]);
    low = (SfPoint){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
    high = (SfPoint){ MAX (high.x, points[i].x), MAX (high.y, points[i].y) };
  }
  if (sf_scene_shows (self, (SfRect){ low.x, low.y, high.x - low.x, high.y - low.y }))
    g_array_append_val (self->shapes, shape);
}

void
sf_scene_add_text (SfScene *self, SfPoint at, const char *text, SfFont font)
{
  SfShape shape = begin_shape (self, SF_SHAPE_TEXT);

  if (*text == '\0' ||
      !sf_scene_shows (self, sf_rect_around (at, 2 * sf_text_width (text, font), 2 * font.size)))
    return;

  shape.points[0] = place_point (self, at);
  shape.font = font;
  shape.text = g_string_chunk_insert (self->texts, text);
  g_array_append_val (self->shapes, shape);
}

void
sf_scene_add_check (SfScene *self, SfPoint centre, SfInk ink)
{
  SfPen pen = { .stroke = ink, .width = 1.7 };
  SfPoint foot = { centre.x - 1.5, centre.y + 4 };

  sf_scene_add_line (self, (SfPoint){ centre.x - 4.5, centre.y + 0.5 }, foot, pen);
  sf_scene_add_line (self, foot, (SfPoint){ centre.x + 4.5, centre.y - 4.5 }, pen);
}

void
sf_scene_add_sign (SfScene *self, SfPoint centre, double size, gboolean plus, SfPen pen)
{
  double arm = size / 2;

  sf_scene_add_line (self, (SfPoint){ centre.x - arm, centre.y },
                     (SfPoint){ centre.x + arm, centre.y }, pen);
  if (plus)
    sf_scene_add_line (self, (SfPoint){ centre.x, centre.y - arm },
                       (SfPoint){ centre.x, centre.y + arm }, pen);
}

char *
sf_scene_describe (const SfScene *self)
{
  GString *text = g_string_new (NULL);
  double y = 0;

  for (guint i = 0; i < self->shapes->len; i++) {
    const SfShape *shape = &g_array_index (self->shapes, SfShape, i);

    if (!shape->text)
      continue;
    if (text->len > 0 && ABS (shape->points[0].y - y) > shape->font.size / 2)
      g_string_append_c (text, '\n');
    else if (text->len > 0 && text->str[text->len - 1] != ' ' && *shape->text != ' ')
      g_string_append_c (text, ' ');
    g_string_append (text, shape->text);
    y = shape->points[0].y;
  }
  return g_string_free (text, FALSE);
}

void
sf_scene_add_hit (SfScene *self, SfHit hit)
{
  hit.box = place_box (self, hit.box);
  g_array_append_val (self->hits, hit);
}

SfHit
sf_scene_pick (const SfScene *self, SfPoint at)
{
  for (guint i = self->hits->len; i-- > 0;) {
    const SfHit *hit = &g_array_index (self->hits, SfHit, i);

    if (sf_rect_overlaps (hit->box, (SfRect){ at.x, at.y }))
      return *hit;
  }
  return (SfHit){ SF_HIT_NONE };
}

void
sf_scene_ask (SfScene *self, SfPoint pointer)
{
  self->is_asked = TRUE;
  self->pointer = (SfPoint){ self->view.x + pointer.x, self->view.y + pointer.y };
}

gboolean
sf_scene_is_asked_about (const SfScene *self, SfRect box)
{
  return self->is_asked && sf_rect_overlaps (box, (SfRect){ self->pointer.x, self->pointer.y });
}

void
sf_scene_explain (SfScene *self, SfRect box, const char *format, ...)
{
  va_list arguments;

  if (!sf_scene_is_asked_about (self, box))
    return;

  g_free (self->explanation);
  va_start (arguments, format);
  self->explanation = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (*self->explanation == '\0')
    g_clear_pointer (&self->explanation, g_free);
  self->explained = place_box (self, box);
}

gboolean
sf_scene_is_asked_about_curve (const SfScene *self, const SfPoint points[4], SfRect *spot)
{
  double length = 0;
  int n_steps;

  if (!self->is_asked)
    return FALSE;

  for (guint i = 0; i < 3; i++)
    length += hypot (points[i + 1].x - points[i].x, points[i + 1].y - points[i].y);
  n_steps = (int) CLAMP (length / REACH * 2, 1, 400);
  for (int i = 0; i <= n_steps; i++) {
    *spot =
        sf_rect_around (sf_curve_get_point (points, (double) i / n_steps), 2 * REACH, 2 * REACH);
    if (sf_scene_is_asked_about (self, *spot))
      return TRUE;
  }
  return FALSE;
}

SfPoint
sf_curve_get_point (const SfPoint points[4], double share)
{
  double rest = 1 - share;
  double weights[] = { rest * rest * rest, 3 * share * rest * rest, 3 * share * share * rest,
                       share * share * share };
  SfPoint point = { 0 };

  for (guint i = 0; i < 4; i++)
    point = (SfPoint){ point.x + weights[i] * points[i].x, point.y + weights[i] * points[i].y };
  return point;
}

double
sf_text_width (const char *text, SfFont font)
{
  double ems = 0;

  for (const char *c = text; *c; c = g_utf8_next_char (c)) {
    if (g_unichar_iswide (g_utf8_get_char (c)))
      ems += 1;
    else if (!font.monospace && strchr (" ,.:;()[]{}fijlrt", *c))
      ems += 0.36;
    else
      ems += 0.61;
  }
  return ems * font.size * (font.bold && !font.monospace ? 1.05 : 1);
}

double
sf_round_step (double least)
{
  double power = pow (10, floor (log10 (MAX (least, 1))));

  if (power >= least)
    return power;
  if (2 * power >= least)
    return 2 * power;
  return 5 * power >= least ? 5 * power : 10 * power;
}
