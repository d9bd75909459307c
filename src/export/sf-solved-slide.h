#pragma once

/* A slide with the solution, table, tree and trace that its figures need, and the drawing of those
 * figures. Each result is worked out when it is first asked for. */

#include "export/sf-figure.h"
#include "scene/sf-call-figure.h"
#include "teach/sf-narrator.h"
#include "teach/sf-nim-sum.h"

/* As the room for a figure: all of it, or a refusal. */
#define SF_WHOLE ((SfSize){ 0, 0 })

typedef struct {
  SfSlide *slide;
  guint depth;
  SfBudget *budget;
  gboolean steady;     /* leaves room for later calls, so that no node moves from step to step */
  gboolean blank_tree; /* its nodes are empty, to be filled in by hand */
  SfSize tree_room;    /* unless it is SF_WHOLE, the tree sheds labels to fit this */
  gboolean shows_part; /* of the figure that was drawn last */

  SfSolution *solution; /* the default solver's */
  SfTree *tree;
  SfTable *table; /* in Step the replay's, which may be NULL */
  SfKey key;      /* its selected cell */
  SfExplanation explanation;
  SfNimSum nim_sum;

  SfTrace *trace;
  SfCallLayout *calls;
  guint32 step; /* outside Step 0, or the last once there is a trace */
  SfNarration narration;
} SfSolvedSlide;

/* It spends a budget of its own, with the limits of `budget`. */
SfSolvedSlide *sf_solved_slide_new (SfSlide *slide, guint depth, SfBudget *budget);
void sf_solved_slide_free (SfSolvedSlide *self);

gboolean sf_solved_slide_prepare (SfSolvedSlide *self, SfFigureKind kind, GError **error);
/* Goes to a step of the replay, once the slide is prepared for any figure but the game tree. */
void sf_solved_slide_seek (SfSolvedSlide *self, guint32 step);

/* The moves that the board shows, and the node that the tree marks. */
const SfVariation *sf_solved_slide_get_variation (const SfSolvedSlide *self);

/* Any figure but the chart and the replay, without captions. If it is larger than `room`, the part
 * around the selection. */
SfScene *sf_solved_slide_draw (SfSolvedSlide *self, SfFigureKind kind, SfSize room, GError **error);
/* The solver's code; in Step, with its current line marked. */
SfScene *sf_solved_slide_draw_code (const SfSolvedSlide *self);

static inline gboolean
sf_solved_slide_is_replay (const SfSolvedSlide *self)
{
  return self->slide->mode == SF_MODE_STEP;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfSolvedSlide, sf_solved_slide_free)
