#pragma once

/* The call tree of a trace as a figure. */

#include "scene/sf-call-layout.h"
#include "scene/sf-node.h"

/* The calls that have been made up to a step, for all of which the layout has room. */
typedef struct {
  const SfCallLayout *layout;
  guint32 step;
  gboolean hide_answers;
  gboolean has_cursor;
  gboolean has_pointed; /* the copies that light up are of this call, not of the current one */
  guint32 pointed;
  gboolean is_unmarked; /* no call counts as the current one */
} SfCallFigure;

void sf_call_figure_draw (const SfCallFigure *self, SfScene *scene);

SfNodeLook sf_call_get_look (const SfTrace *trace, guint32 index, guint32 step,
                             gboolean hide_answers);
/* What the labels and marks of a solver's call tree mean. */
char *sf_call_tree_describe (const SfGame *game, const SfSolver *solver);
