#pragma once

/* Where the calls of a trace stand. */

#include "game/sf-solver.h"
#include "game/sf-trace.h"
#include "scene/sf-spacing.h"

/* The columns of the first calls. It leaves room for all of those, so none moves as they are made.
 */
typedef struct {
  guint32 n_calls;
  double *columns;
  SfTreeExtent extent;
} SfCallStage;

typedef struct {
  SfTrace *trace;
  GArray *stages; /* SfCallStage, each with more calls than the one before */
  const SfCallStage *stage;
  SfSpacing spacing;
  double dot_caption; /* the room that a caption takes beside a dot; 0 unless the calls are dots */
  double brief_width; /* of the widest name without its function */
  gboolean is_brief;  /* all captions but the first are such names */
} SfCallLayout;

/* For paper, with room for the first `n_calls`, of which there is at least one. */
SfCallLayout *sf_call_layout_new (SfTrace *trace, guint32 n_calls);
/* With stages for any number of calls. The trace must hold one. */
SfCallLayout *sf_call_layout_new_growing (SfTrace *trace);
void sf_call_layout_free (SfCallLayout *self);

/* As sf_spacing_for_room(), for the calls up to `step`, and as many more as cost no captions. */
void sf_call_layout_fit (SfCallLayout *self, guint32 step, SfSize room, double *zoom);
/* As sf_spacing_for_stage(). If all the calls fit, none moves from one step to the next. */
void sf_call_layout_fit_closely (SfCallLayout *self, guint32 step, SfSize room);

/* "(3)" for "lead(3)". */
static inline const char *
sf_call_name_abridge (const char *name)
{
  return strchr (name, '(') ? strchr (name, '(') : name;
}

static inline SfRect
sf_call_layout_get_box (const SfCallLayout *self, guint32 call)
{
  return sf_spacing_get_box (&self->spacing, self->stage->columns[call],
                             sf_trace_get_call (self->trace, call)->depth);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfCallLayout, sf_call_layout_free)
