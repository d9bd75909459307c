#pragma once

/* Which view of a slide is to be exported. */

#include "session/sf-slide.h"

typedef enum {
  SF_FIGURE_BOARD,
  SF_FIGURE_TABLE,
  SF_FIGURE_NIM_SUM,
  SF_FIGURE_TREE,
  SF_FIGURE_CALLS,
  SF_FIGURE_CHART,  /* how the work of each solver grows */
  SF_FIGURE_REPLAY, /* a picture for each step, which documents/sf-replay.h draws */
  SF_N_FIGURES,
} SfFigureKind;

#define SF_TYPE_FIGURE_KIND (sf_figure_kind_get_type ())
GType sf_figure_kind_get_type (void);
/* Translated. */
const char *sf_figure_kind_get_label (SfFigureKind kind);

typedef struct {
  SfSlide *slide;
  SfFigureKind kind;
  guint depth;   /* unfolds every move of the game tree this far; 0 leaves it as it stands */
  gboolean bare; /* without rules, verdict, legend and selection */
} SfFigure;

/* Not every solver has a table or a Nim-sum, or makes calls. Fails with SF_ERROR_USAGE. */
gboolean sf_figure_exists (const SfFigure *self, GError **error);
/* Sets SF_ERROR_LIMIT, with what to do about it. */
void sf_refuse_too_large (SfFigureKind kind, GError **error);
