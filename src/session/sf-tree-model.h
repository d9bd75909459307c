#pragma once

/* The game tree on show: which of its nodes are unfolded, and the tree that is built from that on a
 * thread. */

#include "session/sf-analysis.h"
#include "session/sf-slide.h"

#define SF_TYPE_TREE_MODEL (sf_tree_model_get_type ())
G_DECLARE_FINAL_TYPE (SfTreeModel, sf_tree_model, SF, TREE_MODEL, SfModel)

/* Properties: "best-only", "merge", "numbers" and "hide-answers". */
SfTreeModel *sf_tree_model_new (SfAnalysis *analysis);

/* NULL while there is none for the current solution. */
SfTree *sf_tree_model_get_tree (SfTreeModel *self);
/* NULL, or why the tree could not be built. */
const char *sf_tree_model_get_failure (SfTreeModel *self);

/* Folds or unfolds a node of the current tree, or turns the page that a pager stands for. */
void sf_tree_model_toggle (SfTreeModel *self, guint32 index);
/* Drops what was unfolded by hand. */
void sf_tree_model_reset (SfTreeModel *self);

void sf_tree_model_capture (SfTreeModel *self, SfSlide *slide);
void sf_tree_model_restore (SfTreeModel *self, const SfSlide *slide);
