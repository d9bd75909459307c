#pragma once

/* The call tree of a trace as a figure. */

#include "game/sf-solver.h"
#include "scene/sf-scene.h"

/* Where the calls of a trace stand. It is made for the whole trace, so no node moves as the tree
 * grows. */
typedef struct {
  SfTrace *trace;
  SfSize size;
  double node_width;
  double pitch;
  double level_height;
  double caption_width;
  guint n_captions;
  gboolean captions_beside; /* where the tree is tall rather than wide */
  double *columns;
} SfCallLayout;

/* The trace must hold a call. */
SfCallLayout *sf_call_layout_new (SfTrace *trace);
void sf_call_layout_free (SfCallLayout *self);
SfRect sf_call_layout_get_box (const SfCallLayout *self, guint32 call);

/* The calls that have been made up to a step. */
typedef struct {
  const SfCallLayout *layout;
  guint32 step;
  gboolean hide_answers;
  gboolean has_cursor;
  gboolean has_pointed; /* the copies that light up are of this call, not of the current one */
  guint32 pointed;
} SfCallFigure;

void sf_call_figure_draw (const SfCallFigure *self, SfScene *scene);
/* What the marks mean, for this solver. */
const char *sf_call_figure_get_legend (const SfSolver *solver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfCallLayout, sf_call_layout_free)
