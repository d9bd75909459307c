#pragma once

/* All that the stage must work out about a slide before it can draw any click quickly. */

#include "export/sf-growth-chart.h"
#include "export/sf-slide-question.h"
#include "scene/sf-tree-layout.h"

#define SF_LARGE_VIEWS (SF_VIEW_CODE | SF_VIEW_TABLE | SF_VIEW_TREE | SF_VIEW_CALLS)

typedef struct {
  SfSlide *slide; /* with the computer's move */
  SfViews views;  /* those that it has room for, and that its solver has */
  char *failure;  /* why there is only the board; NULL as a rule */

  SfSolvedSlide *solved; /* with its answers */
  SfTreeLayout *tree;
  SfTreeLayout *hidden_tree; /* without answers, if the slide starts so */
  SfCallLayout *calls;
  SfListing *code;
  SfGrowthChart *chart;
  GArray *stops;     /* guint32; NULL outside Step */
  GArray *questions; /* SfSlideQuestion; NULL unless it asks */
  GArray *hints;     /* SfHint; NULL unless it shows them */
  SfMove best;       /* after the selected node */
  char *verdict;     /* the result, or how the match stands */
  char *summary;     /* what to say where the slide has no note */
  gboolean is_over;  /* the match */
} SfFindings;

/* Slow. NULL if it is cancelled. */
SfFindings *sf_findings_new (SfSlide *slide, SfBudget *budget, GError **error);
void sf_findings_free (SfFindings *self);

/* Slow. `played` with the computer's move after it, if that is due. */
SfVariation *sf_findings_reply (SfFindings *self, const SfVariation *played, GError **error);

static inline gboolean
sf_slide_shows_nim_sum (const SfSlide *slide)
{
  return slide->nim_sum && sf_solver_has_nim_sum (slide->solver) && slide->mode != SF_MODE_STEP &&
         !(slide->asks & SF_ASK_CELL);
}

/* The figure that a view other than the code shows. */
SfFigureKind sf_findings_get_figure (const SfFindings *self, SfViews view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfFindings, sf_findings_free)
