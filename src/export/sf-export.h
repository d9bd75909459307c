#pragma once

#include "scene/sf-scene.h"
#include "session/sf-slide.h"

typedef enum {
  SF_FIGURE_BOARD,
  SF_FIGURE_TABLE,
  SF_FIGURE_TREE,
  SF_FIGURE_CALLS,
  SF_N_FIGURES,
} SfFigureKind;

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

/* One view of a state of the app. */
typedef struct {
  SfSlide *slide;
  SfFigureKind kind;
  guint depth; /* unfolds every move of the game tree this far; 0 leaves it as it stands */
} SfFigure;

/* "board", "table", "tree" and "calls". */
const char *sf_figure_kind_get_id (SfFigureKind kind);
/* Not every solver has a table or makes calls. Fails with SF_ERROR_USAGE. */
gboolean sf_figure_exists (const SfFigure *self, GError **error);

/* Without the dot. */
const char *sf_format_get_extension (SfFormat format);
gboolean sf_format_applies (SfFormat format, SfFigureKind kind);
/* Goes by the extension, among the formats that apply. Fails with SF_ERROR_USAGE. */
gboolean sf_format_for_name (const char *name, SfFigureKind kind, SfFormat *format, GError **error);

/* These two solve what they need, and refuse too large a figure with SF_ERROR_LIMIT. */

/* The figure with its title, note and caption. */
SfScene *sf_figure_draw (const SfFigure *self, SfBudget *budget, GError **error);
GBytes *sf_figure_export (const SfFigure *self, SfFormat format, SfBudget *budget, GError **error);
