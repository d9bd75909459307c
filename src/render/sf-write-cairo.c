#include "base/sf-error.h"
#include "render/sf-painter.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>
#include <zlib.h>

#define PNG_SCALE 2.0
#define MAX_PNG_PIXELS 24e6
#define MAX_TITLE_LENGTH 200
#define UNITS_PER_METRE (96 / 0.0254)
/* The signature and the IHDR chunk, with which every PNG starts. */
#define PNG_HEADER_SIZE 33

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
paint (cairo_surface_t *surface, SfPainter *painter, const SfScene *scene, double scale)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  sf_painter_set_ink (cr, SF_PALETTE_LIGHT, SF_INK_PAPER);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  sf_painter_paint (painter, scene, SF_PALETTE_LIGHT, cr);
  cairo_show_page (cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

/* Releases the surface and the bytes. */
static GBytes *
finish (cairo_surface_t *surface, cairo_status_t status, GByteArray *bytes, GError **error)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (bytes);

  g_byte_array_unref (bytes);
  sf_refuse (error, SF_ERROR_LIMIT, _ ("The figure could not be drawn: %s."),
             cairo_status_to_string (status));
  return NULL;
}

/* Cairo writes no pHYs chunk, and without one a word processor guesses the size of the picture. */
static void
add_resolution (GByteArray *png, double scale)
{
  guint32 pixels_per_metre = GUINT32_TO_BE ((guint32) round (scale * UNITS_PER_METRE));
  /* Length, type, the two resolutions, their unit (1 for metres), and a CRC from the type on. */
  guint8 chunk[21] = { 0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1 };
  guint32 crc;

  memcpy (chunk + 8, &pixels_per_metre, 4);
  memcpy (chunk + 12, &pixels_per_metre, 4);
  crc = (guint32) crc32 (0, chunk + 4, 13);
  crc = GUINT32_TO_BE (crc);
  memcpy (chunk + 17, &crc, 4);

  g_byte_array_prepend (png, chunk, sizeof chunk);
  memmove (png->data, png->data + sizeof chunk, PNG_HEADER_SIZE);
  memcpy (png->data + PNG_HEADER_SIZE, chunk, sizeof chunk);
}

GBytes *
sf_write_png (const SfScene *scene, GError **error)
{
  g_autoptr (SfPainter) painter = sf_painter_new (SF_PAPER_FAMILY);
  double scale = MIN (PNG_SCALE, sqrt (MAX_PNG_PIXELS / (scene->view.width * scene->view.height)));
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (scene->view.width * scale),
                                  (int) ceil (scene->view.height * scale));
  GByteArray *bytes = g_byte_array_new ();
  cairo_status_t status = paint (surface, painter, scene, scale);

  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append, bytes);
  if (status == CAIRO_STATUS_SUCCESS)
    add_resolution (bytes, scale);
  return finish (surface, status, bytes, error);
}

/* Cairo before 1.18 does not escape the backslashes and brackets of an ASCII title, but a word
 * joiner makes it write hexadecimal digits. */
static void
set_title (cairo_surface_t *surface, const char *title)
{
  g_autofree char *clean = sf_text_clean (title);
  g_autofree char *start =
      g_utf8_substring (clean, 0, MIN (g_utf8_strlen (clean, -1), MAX_TITLE_LENGTH));
  g_autofree char *safe = g_strconcat (start, strpbrk (start, "\\()") ? "\u2060" : "", NULL);

  if (*safe)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, safe);
}

GBytes *
sf_write_pdf (const GPtrArray *scenes, const char *title, GCancellable *cancellable, GError **error)
{
  g_autoptr (SfPainter) painter = sf_painter_new (SF_PAPER_FAMILY);
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append, bytes, 1, 1);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  g_autoptr (GBytes) pdf = NULL;

  set_title (surface, title);
  for (guint i = 0; i < scenes->len && !status && !g_cancellable_is_cancelled (cancellable); i++) {
    const SfScene *scene = scenes->pdata[i];

    cairo_pdf_surface_set_size (surface, scene->view.width * SF_POINTS_PER_UNIT,
                                scene->view.height * SF_POINTS_PER_UNIT);
    status = paint (surface, painter, scene, SF_POINTS_PER_UNIT);
  }
  pdf = finish (surface, status, bytes, error);
  if (!pdf || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&pdf);
}
