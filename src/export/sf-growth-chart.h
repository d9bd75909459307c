#pragma once

/* The chart of a slide that compares solvers, and their work in words. */

#include "engine/sf-play.h"
#include "scene/sf-scene.h"

/* Between the parts of a line that are no sentence together. */
#define SF_WIDE_SPACE "\u2003"

typedef struct SfGrowthChart SfGrowthChart;

/* Slow. */
SfGrowthChart *sf_growth_chart_new (const SfProblem *problem, GCancellable *cancellable);
void sf_growth_chart_free (SfGrowthChart *self);

SfScene *sf_growth_chart_draw (const SfGrowthChart *self, SfSize size);
/* What each solver does on the problem itself. */
const char *sf_growth_chart_get_counts (const SfGrowthChart *self);

/* Slow. "Memoization: 58 calls", which no line break divides; empty if the solver fails. */
char *sf_describe_work (const SfSolver *solver, const SfProblem *problem,
                        GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfGrowthChart, sf_growth_chart_free)
