#include "scene/sf-tween.h"

#include <math.h>

/* What is fainter is dropped, so that interruptions cannot pile up shapes. */
#define FAINTEST 0.04

static double
mix (double from, double to, double share)
{
  return from + (to - from) * share;
}

static SfPoint
mix_points (SfPoint from, SfPoint to, double share)
{
  return (SfPoint){ mix (from.x, to.x, share), mix (from.y, to.y, share) };
}

static SfPoint
map_point (SfPoint point, SfPoint factors, SfPoint shift)
{
  return (SfPoint){ point.x * factors.x + shift.x, point.y * factors.y + shift.y };
}

static void
map_outline (SfShape *shape, SfPoint factors, SfPoint shift)
{
  SfPoint corner = map_point ((SfPoint){ shape->box.x, shape->box.y }, factors, shift);

  shape->box =
      (SfRect){ corner.x, corner.y, shape->box.width * factors.x, shape->box.height * factors.y };
  shape->radius = MIN (shape->radius * factors.y, shape->box.width / 2);
  for (guint i = 0; i < G_N_ELEMENTS (shape->points); i++)
    shape->points[i] = map_point (shape->points[i], factors, shift);
}

void
sf_scene_transform (SfScene *self, double factor, SfPoint shift)
{
  SfPoint factors = { factor, factor };

  for (guint i = 0; i < self->shapes->len; i++) {
    SfShape *shape = &g_array_index (self->shapes, SfShape, i);

    map_outline (shape, factors, shift);
    shape->item.origin = map_point (shape->item.origin, factors, shift);
    shape->item.centre = map_point (shape->item.centre, factors, shift);
    shape->pen.width *= factor;
    shape->font.size *= factor;
    shape->font.max_width *= factor;
  }
}

static void
fade (SfShape *shape, double opacity)
{
  shape->transparency = 1 - (1 - shape->transparency) * opacity;
}

/* A shape that has made `share` of its entrance. */
static SfShape
enter (SfShape shape, double share)
{
  SfPoint centre = shape.item.centre;
  SfPoint at = mix_points (shape.item.origin, centre, share);
  SfPoint factors = { 1, 1 };
  gboolean is_text = shape.kind == SF_SHAPE_TEXT;

  switch (shape.item.entrance) {
  case SF_ENTRANCE_FADE:
    at = centre;
    fade (&shape, share);
    break;
  case SF_ENTRANCE_GROW:
    factors = (SfPoint){ share, share };
    fade (&shape, is_text ? pow (share, 4) : share);
    break;
  case SF_ENTRANCE_SLIDE:
    fade (&shape, MIN (4 * share, 1));
    break;
  case SF_ENTRANCE_TURN:
    at = centre = shape.item.origin;
    factors.x = MAX (2 * share - 1, 0);
    fade (&shape, is_text ? pow (factors.x, 3) : factors.x > 0);
    break;
  case SF_ENTRANCE_PASS:
    shape.transparency = pow (share, 40);
    break;
  default:
    g_assert_not_reached ();
  }
  map_outline (&shape, factors,
               (SfPoint){ at.x - centre.x * factors.x, at.y - centre.y * factors.y });
  return shape;
}

/* The inks that a shape mostly shows, with that of text as the fill. */
static SfPen
get_inks (const SfShape *shape)
{
  if (shape->former_share > 0.5)
    return shape->former_pen;
  return shape->kind == SF_SHAPE_TEXT ? (SfPen){ shape->font.ink } : shape->pen;
}

static SfShape
move (const SfShape *from, SfShape to, double share)
{
  to.box = (SfRect){ mix (from->box.x, to.box.x, share), mix (from->box.y, to.box.y, share),
                     mix (from->box.width, to.box.width, share),
                     mix (from->box.height, to.box.height, share) };
  to.radius = mix (from->radius, to.radius, share);
  for (guint i = 0; i < G_N_ELEMENTS (to.points); i++)
    to.points[i] = mix_points (from->points[i], to.points[i], share);
  to.pen.width = mix (from->pen.width, to.pen.width, share);
  to.transparency = mix (from->transparency, to.transparency, share);
  to.former_pen = get_inks (from);
  to.former_share = 1 - share;
  return to;
}

/* A faint shape that is on its way in is kept: the next tween starts from it. */
static void
add_shape (SfScene *scene, SfShape shape)
{
  if (shape.text)
    shape.text = g_string_chunk_insert (scene->texts, shape.text);
  g_array_append_val (scene->shapes, shape);
}

static void
add_leaving (SfScene *scene, SfShape shape)
{
  if (shape.transparency < 1 - FAINTEST)
    add_shape (scene, shape);
}

static void
add_pair (SfScene *scene, const SfShape *from, const SfShape *to, double share)
{
  SfShape shape = move (from, *to, share);

  if (to->text && !g_str_equal (from->text, to->text)) {
    SfShape old = shape;

    old.text = from->text;
    old.item.id = SF_NO_ITEM;
    fade (&old, 1 - share);
    add_leaving (scene, old);
    fade (&shape, share);
  }
  add_shape (scene, shape);
}

static guint
hash_shape (gconstpointer data)
{
  const SfShape *shape = data;

  return (guint) (shape->item.id >> 32) + shape->part * SF_N_SHAPE_KINDS + shape->kind;
}

static gboolean
is_same_shape (gconstpointer a, gconstpointer b)
{
  const SfShape *left = a;
  const SfShape *right = b;

  return left->item.id == right->item.id && left->kind == right->kind && left->part == right->part;
}

static GHashTable *
index_shapes (const SfScene *scene)
{
  GHashTable *index = g_hash_table_new (hash_shape, is_same_shape);

  for (guint i = 0; i < scene->shapes->len; i++) {
    SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->item.id != SF_NO_ITEM)
      g_hash_table_add (index, shape);
  }
  return index;
}

/* Adds the shapes of `from`, from `first` on, that leave, up to the next one that stays. */
static void
add_leavers (SfScene *scene, const SfScene *from, guint first, GHashTable *staying, double share)
{
  for (guint i = first; i < from->shapes->len; i++) {
    const SfShape *shape = &g_array_index (from->shapes, SfShape, i);

    if (g_hash_table_contains (staying, shape))
      break;
    if (shape->item.id != SF_NO_ITEM && shape->item.entrance != SF_ENTRANCE_PASS)
      add_leaving (scene, enter (*shape, 1 - share));
  }
}

SfScene *
sf_tween (const SfScene *from, const SfScene *to, double share)
{
  g_autoptr (GHashTable) before = index_shapes (from);
  g_autoptr (GHashTable) after = index_shapes (to);
  SfScene *scene = sf_scene_new (to->view);
  gboolean begun = FALSE;

  /* What leaves keeps its place in the painting order: above what stays and was below it. */
  for (guint i = 0; i < to->shapes->len; i++) {
    const SfShape *shape = &g_array_index (to->shapes, SfShape, i);
    const SfShape *former = g_hash_table_lookup (before, shape);

    if (shape->item.id == SF_NO_ITEM) {
      add_shape (scene, *shape);
      continue;
    }

    if (!begun)
      add_leavers (scene, from, 0, after, share);
    begun = TRUE;

    if (former) {
      add_pair (scene, former, shape, share);
      add_leavers (scene, from, (guint) (former - (SfShape *) from->shapes->data) + 1, after,
                   share);
    } else {
      add_shape (scene, enter (*shape, share));
    }
  }
  if (!begun)
    add_leavers (scene, from, 0, after, share);
  return scene;
}
