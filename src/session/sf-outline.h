#pragma once

#include "session/sf-analysis.h"
#include "session/sf-slide.h"

#define SF_TYPE_OUTLINE (sf_outline_get_type ())
G_DECLARE_FINAL_TYPE (SfOutline, sf_outline, SF, OUTLINE, GObject)

/* How the game tree is unfolded, and the tree that comes of it, which grows on the worker.
 * Properties: "best-only", "merge" and "hide-answers".
 *
 * "changed": the tree did. */
SfOutline *sf_outline_new (SfAnalysis *analysis);

/* NULL while there is none for the current solution. */
SfTree *sf_outline_get_tree (SfOutline *self);
/* NULL, or why the tree could not grow. */
const char *sf_outline_get_failure (SfOutline *self);

/* Folds or unfolds a node of the current tree, or turns the page that a pager stands for. */
void sf_outline_toggle (SfOutline *self, guint32 index);
/* Drops what was unfolded by hand, silently: the next solution announces it. */
void sf_outline_forget (SfOutline *self);

void sf_outline_capture (SfOutline *self, SfSlide *slide);
void sf_outline_restore (SfOutline *self, const SfSlide *slide);
