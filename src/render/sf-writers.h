#pragma once

/* Scenes as files, on white. A unit of a scene is 1/96 inch. Nothing is clipped to the view. */

#include "scene/sf-scene.h"

#define SF_POINTS_PER_UNIT 0.75

GBytes *sf_write_svg (const SfScene *scene);
/* A whole document for pdflatex. */
GBytes *sf_write_tikz (const SfScene *scene);
GBytes *sf_write_png (const SfScene *scene, GError **error);
/* A page for each scene. */
GBytes *sf_write_pdf (SfScene *const *scenes, guint n_scenes, const char *title,
                      GCancellable *cancellable, GError **error);

typedef struct {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} SfDecimal;

/* Rounded to hundredths, with a point in every locale. */
static inline SfDecimal
sf_decimal (double value)
{
  SfDecimal decimal;

  g_ascii_formatd (decimal.text, sizeof decimal.text, "%.8g",
                   (double) (gint64) (value * 100 + (value < 0 ? -0.5 : 0.5)) / 100);
  return decimal;
}
