#include "ui/canvas/sf-raster.h"

#include "base/sf-hash.h"

#include <math.h>

/* How far a curve may stray, in pixels. */
#define TOLERANCE 0.2
/* Damage is rounded out to squares of this many pixels, as a ragged clip is slow. */
#define TILE 64

/* What a shape leaves on the surface. */
typedef struct {
  guint64 look;
  GdkRectangle pixels;
} Mark;

void
sf_raster_clear (SfRaster *self)
{
  g_clear_pointer (&self->family, g_free);
  g_clear_pointer (&self->painter, sf_painter_free);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->marks, g_array_unref);
}

/* A shape that is caught between two equal ones must hash like them, despite rounding. */
static guint64
hash_look (const SfShape *shape)
{
  const SfPen *pen = &shape->pen;
  const SfPen *former = &shape->former_pen;
  const SfFont *font = &shape->font;
  const SfPoint *p = shape->points;
  gboolean blends =
      shape->former_share > 0 &&
      (former->fill != (shape->text ? font->ink : pen->fill) || former->stroke != pen->stroke);
  /* clang-format off */
  const double numbers[] = {
    shape->kind, shape->box.x, shape->box.y, shape->box.width, shape->box.height, shape->radius,
    p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y, pen->fill, pen->stroke,
    pen->width, pen->dashed, font->ink, font->size, font->bold, font->monospace, font->align,
    font->max_width, shape->transparency, blends * shape->former_share, blends * former->fill,
    blends * former->stroke,
  };
  /* clang-format on */
  guint64 look = 0;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    look = sf_hash_word (look + (guint64) llround (numbers[i] * 256) + 1);
  for (const char *c = shape->text; c && *c; c++)
    look = sf_hash_word (look + (guchar) *c);
  return look;
}

static GArray *
list_marks (SfRaster *self, const SfScene *scene, GdkRectangle whole)
{
  GArray *marks = g_array_sized_new (FALSE, FALSE, sizeof (Mark), scene->shapes->len);
  double scale = self->matrix.xx;

  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);
    /* Smoothing and hinting reach a little further. */
    SfRect box = sf_rect_grow (sf_painter_get_bounds (self->painter, shape), 3 / scale);
    int left = (int) CLAMP (box.x * scale, 0, whole.width);
    int top = (int) CLAMP (box.y * scale, 0, whole.height);
    Mark mark = { hash_look (shape),
                  { left, top, (int) CLAMP ((box.x + box.width) * scale, 0, whole.width) - left,
                    (int) CLAMP ((box.y + box.height) * scale, 0, whole.height) - top } };

    g_array_append_val (marks, mark);
  }
  return marks;
}

/* Adds the marks that `others` lack. */
static void
add_damage (cairo_region_t *damage, GArray *marks, GArray *others)
{
  g_autoptr (GHashTable) looks = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < others->len; i++)
    g_hash_table_add (looks, &g_array_index (others, Mark, i).look);
  for (guint i = 0; i < marks->len; i++) {
    const Mark *mark = &g_array_index (marks, Mark, i);

    if (!g_hash_table_contains (looks, &mark->look) && mark->pixels.width > 0 &&
        mark->pixels.height > 0) {
      int left = mark->pixels.x / TILE * TILE;
      int top = mark->pixels.y / TILE * TILE;
      int right = (mark->pixels.x + mark->pixels.width + TILE - 1) / TILE * TILE;
      int bottom = (mark->pixels.y + mark->pixels.height + TILE - 1) / TILE * TILE;

      cairo_region_union_rectangle (damage,
                                    &(GdkRectangle){ left, top, right - left, bottom - top });
    }
  }
}

static void
repaint (SfRaster *self, const SfScene *scene, const cairo_region_t *damage)
{
  cairo_t *cr = cairo_create (self->surface);

  gdk_cairo_region (cr, damage);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_set_tolerance (cr, TOLERANCE);
  cairo_set_matrix (cr, &self->matrix);
  for (guint i = 0; i < scene->shapes->len; i++) {
    if (cairo_region_contains_rectangle (damage, &g_array_index (self->marks, Mark, i).pixels) !=
        CAIRO_REGION_OVERLAP_OUT)
      sf_painter_paint_shape (self->painter, &g_array_index (scene->shapes, SfShape, i),
                              self->palette, cr);
  }
  cairo_destroy (cr);
}

static void
update (SfRaster *self, const SfScene *scene, GdkRectangle whole, cairo_matrix_t matrix,
        SfPalette palette)
{
  g_autoptr (GArray) before = self->marks;
  cairo_region_t *damage = cairo_region_create ();
  gboolean same_size = self->surface &&
                       cairo_image_surface_get_width (self->surface) == whole.width &&
                       cairo_image_surface_get_height (self->surface) == whole.height;
  gboolean reusable = same_size && palette == self->palette && matrix.xx == self->matrix.xx &&
                      matrix.x0 == self->matrix.x0 && matrix.y0 == self->matrix.y0;

  if (!same_size) {
    g_clear_pointer (&self->surface, cairo_surface_destroy);
    self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, whole.width, whole.height);
  }
  self->palette = palette;
  self->matrix = matrix;
  self->marks = list_marks (self, scene, whole);
  if (reusable) {
    add_damage (damage, before, self->marks);
    add_damage (damage, self->marks, before);
  } else {
    cairo_region_union_rectangle (damage, &whole);
  }
  repaint (self, scene, damage);
  cairo_region_destroy (damage);
}

void
sf_raster_snapshot (SfRaster *self, GtkWidget *widget, GtkSnapshot *snapshot, const SfScene *scene,
                    double scale, SfPalette palette, const char *family)
{
  int factor = gtk_widget_get_scale_factor (widget);
  graphene_matrix_t to_window;
  GdkRectangle whole = { 0 };
  double density;
  SfPoint inset;
  cairo_t *cr;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_native (widget)),
                                     &to_window))
    return;

  /* A workspace that is shrunk starts between two pixels of the screen. */
  density = factor * graphene_matrix_get_x_scale (&to_window);
  inset = (SfPoint){ fmod (factor * graphene_matrix_get_x_translation (&to_window), 1),
                     fmod (factor * graphene_matrix_get_y_translation (&to_window), 1) };
  whole.width = MAX ((int) ceil (gtk_widget_get_width (widget) * density + inset.x), 1);
  whole.height = MAX ((int) ceil (gtk_widget_get_height (widget) * density + inset.y), 1);

  if (!self->painter || g_strcmp0 (family, self->family) != 0) {
    sf_raster_clear (self);
    self->family = g_strdup (family);
    self->painter = sf_painter_new (family);
  }
  update (self, scene, whole,
          (cairo_matrix_t){ scale * density, 0, 0, scale * density, inset.x, inset.y }, palette);

  /* Not as a texture, which GTK 4.8 converts pixel by pixel when it draws in software. */
  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_set_source_surface (cr, self->surface, -inset.x, -inset.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
}
