#pragma once

/* The formats of exported files, and the figures that each can hold. */

#include "export/sf-figure.h"

typedef enum {
  SF_FORMAT_SVG,
  SF_FORMAT_PDF,
  SF_FORMAT_PNG,
  SF_FORMAT_TIKZ,
  SF_FORMAT_TABULAR,
  SF_FORMAT_DOT,
  SF_FORMAT_CSV,
  SF_FORMAT_MARKDOWN,
  SF_FORMAT_HTML,
  SF_FORMAT_BEAMER,
  SF_N_FORMATS,
} SfFormat;

#define SF_TYPE_FORMAT (sf_format_get_type ())
GType sf_format_get_type (void);

/* Translated. */
const char *sf_format_get_label (SfFormat format);
/* Without the dot. */
const char *sf_format_get_extension (SfFormat format);
/* Whether the name of a file ends in that extension. */
gboolean sf_format_suits_name (SfFormat format, const char *name);

gboolean sf_format_applies (SfFormat format, SfFigureKind kind);
/* Whether it has captions or a selection that a bare figure leaves out. */
gboolean sf_format_can_be_bare (SfFormat format, SfFigureKind kind);
/* Goes by the extension, among the formats that apply, and keeps a `format` that suits it. Fails
 * with SF_ERROR_USAGE. */
gboolean sf_format_for_name (const char *name, SfFigureKind kind, SfFormat *format, GError **error);
