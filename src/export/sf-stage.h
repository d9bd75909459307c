#pragma once

#include "export/sf-export.h"
#include "scene/sf-call-figure.h"

/* As the room for a figure: all of it, or a refusal. */
#define SF_WHOLE ((SfSize){ 0, 0 })

/* A slide, and the results that its figures need. Each is worked out when it is first asked for. */
typedef struct {
  SfSlide *slide;
  guint depth;
  SfBudget *budget;
  gboolean steady;     /* leaves room for later calls, so that no node moves from step to step */
  gboolean shows_part; /* of the figure that was drawn last */

  SfSolution *solution; /* the default solver's */
  SfTree *tree;
  SfTable *table; /* in Step the replay's, which may be NULL */
  SfKey key;      /* its selected cell */
  SfExplanation explanation;

  SfTrace *trace;
  SfCallLayout *calls;
  guint32 step; /* the last, outside Step */
  SfNarration narration;
} SfStage;

/* It spends a budget of its own, with the limits of `budget`. */
SfStage *sf_stage_new (SfSlide *slide, guint depth, SfBudget *budget);
void sf_stage_free (SfStage *self);

gboolean sf_stage_prepare (SfStage *self, SfFigureKind kind, GError **error);
/* Moves a stage in Step, once it is prepared for any figure but the game tree. */
void sf_stage_seek (SfStage *self, guint32 step);

/* The trace of a stage that has one, cut off just after the current step. */
SfTrace *sf_stage_trace_so_far (const SfStage *self);

/* The moves that the board shows, and the node that the tree marks. */
const SfVariation *sf_stage_get_variation (const SfStage *self);
/* The step up to which the table is filled. */
guint32 sf_stage_get_table_step (const SfStage *self);

/* The bare figure. If it is larger than `room`, the part around the selection. */
SfScene *sf_stage_draw (SfStage *self, SfFigureKind kind, SfSize room, GError **error);
/* The game tree with empty nodes, to be filled in by hand. The stage must be prepared for it. */
SfScene *sf_stage_draw_blank_tree (SfStage *self);
/* The solver's pseudocode; in Step, with its current line marked. */
SfScene *sf_stage_draw_code (const SfStage *self);

/* Sets SF_ERROR_LIMIT, with what to do about it. */
void sf_refuse_too_large (SfFigureKind kind, GError **error);

static inline gboolean
sf_stage_is_replay (const SfStage *self)
{
  return self->slide->mode == SF_MODE_STEP;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfStage, sf_stage_free)
