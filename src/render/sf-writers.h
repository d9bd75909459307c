#pragma once

/* Scenes as files, on white. A unit of a scene is 1/96 inch. Nothing is clipped to the view. */

#include "scene/sf-scene.h"

#define SF_POINTS_PER_UNIT 0.75

typedef enum {
  SF_SVG_FILE,
  SF_SVG_IN_PAGE, /* its colours are CSS variables, named after the inks */
} SfSvgUse;

GBytes *sf_write_svg (const SfScene *scene);
/* An element for each shape, one to a line. */
void sf_svg_add_shapes (GString *svg, const SfScene *scene, SfSvgUse use);

/* These two are whole documents for pdflatex. */
GBytes *sf_write_tikz (const SfScene *scene);
/* An overlay for each scene, in as few frames as TeX can hold. The scenes have one size, and
 * `title` may be empty. */
GBytes *sf_write_beamer (const GPtrArray *scenes, const char *title);

GBytes *sf_write_png (const SfScene *scene, GError **error);
/* A page for each scene. */
GBytes *sf_write_pdf (const GPtrArray *scenes, const char *title, GCancellable *cancellable,
                      GError **error);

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
