#pragma once

/* The one thing that is selected in the board, the table and the tree. It remembers what was
 * picked, and works out the rest from the current table. */

#include "session/sf-analysis.h"
#include "session/sf-slide.h"

#define SF_TYPE_SELECTION (sf_selection_get_type ())
G_DECLARE_FINAL_TYPE (SfSelection, sf_selection, SF, SELECTION, SfModel)

SfSelection *sf_selection_new (SfAnalysis *analysis);

void sf_selection_pick_node (SfSelection *self, const SfVariation *variation);
void sf_selection_pick_key (SfSelection *self, SfKey key);
void sf_selection_pick_cell (SfSelection *self, gsize cell);
/* Back to the root. */
void sf_selection_reset (SfSelection *self);

/* NULL while there is no solution, or if a cell was picked that stands for a subproblem. */
const SfVariation *sf_selection_get_node (SfSelection *self);
SfKey sf_selection_get_key (SfSelection *self);
const SfExplanation *sf_selection_get_explanation (SfSelection *self);

void sf_selection_capture (SfSelection *self, SfSlide *slide);
void sf_selection_restore (SfSelection *self, const SfSlide *slide);
