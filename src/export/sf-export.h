#pragma once

/* A figure as a scene with its captions, or as the bytes of a file. */

#include "export/sf-figure.h"
#include "scene/sf-scene.h"

typedef enum {
  SF_FORMAT_SVG,
  SF_FORMAT_PDF,
  SF_FORMAT_PNG,
  SF_FORMAT_TIKZ,
  SF_FORMAT_DOT,
  SF_FORMAT_CSV,
  SF_FORMAT_MARKDOWN,
  SF_N_FORMATS,
} SfFormat;

/* The id of a format is its extension, without the dot. */
#define SF_TYPE_FORMAT (sf_format_get_type ())
GType sf_format_get_type (void);

gboolean sf_format_applies (SfFormat format, SfFigureKind kind);
/* Goes by the extension, among the formats that apply. Fails with SF_ERROR_USAGE. */
gboolean sf_format_for_name (const char *name, SfFigureKind kind, SfFormat *format, GError **error);

/* These two solve what they need, and refuse too large a figure with SF_ERROR_LIMIT. */

/* The figure with its title, note and caption. */
SfScene *sf_figure_draw (const SfFigure *self, SfBudget *budget, GError **error);
GBytes *sf_figure_export (const SfFigure *self, SfFormat format, SfBudget *budget, GError **error);
