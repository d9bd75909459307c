#include "export/sf-growth-chart.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "scene/sf-chart-figure.h"
#include "session/sf-comparison.h"

#include <glib/gi18n.h>

/* For each point. A class does not wait as long as the Compare dialog may. */
#define MAX_CALLS 1000000

struct SfGrowthChart {
  GArray *series; /* SfSeries, which own their points */
  GString *counts;
  const char *x_title;
};

char *
sf_describe_work (const SfSolver *solver, const SfProblem *problem, GCancellable *cancellable)
{
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (GError) error = NULL;
  GString *text = g_string_new (NULL);
  const char *name = _ (solver->name);

  budget->max_calls = MAX_CALLS;
  solution = sf_solver_run (solver, problem, budget, NULL, &error);
  if (solution && solver->flags & SF_SOLVER_CALLS)
    /* Translators: the name of a solver, and a number. */
    g_string_printf (text, ngettext ("%s: %s call", "%s: %s calls", solution->calls), name,
                     sf_number_grouped (solution->calls).text);
  else if (solution)
    /* Translators: the name of a solver, and the size of its table. */
    g_string_printf (text, ngettext ("%s: %s cell", "%s: %s cells", solution->states), name,
                     sf_number_grouped (solution->states).text);
  else if (g_error_matches (error, SF_ERROR, SF_ERROR_BUDGET) && budget->calls > MAX_CALLS)
    /* Translators: the name of a solver. */
    g_string_printf (text, _ ("%s: over a million calls"), name);
  if (solution && solver->flags & SF_SOLVER_CALLS && solver->flags & SF_SOLVER_STORES)
    /* Translators: follows a number of calls, and counts the answers in a memo. */
    g_string_append_printf (text, ngettext (" (%s stored)", " (%s stored)", solution->states),
                            sf_number_grouped (solution->states).text);
  g_string_replace (text, "-", "-\u2060", 0);
  g_string_replace (text, " ", "\u00a0", 0);
  return g_string_free (text, FALSE);
}

static void
clear_series (gpointer series)
{
  g_free ((gpointer) ((SfSeries *) series)->points);
}

static SfSeries
plot (const SfSolver *solver, const SfProblem *problem, GCancellable *cancellable)
{
  static const SfPointKind kinds[] = { [SF_COUNT_MEASURED] = SF_POINT_PLAIN,
                                       [SF_COUNT_STOPPED] = SF_POINT_FLAGGED,
                                       [SF_COUNT_PREDICTED] = SF_POINT_PREDICTED };
  g_autoptr (GArray) growth = sf_measure_growth (solver, problem, MAX_CALLS, cancellable);
  SfChartPoint *points = g_new (SfChartPoint, growth->len);

  for (guint i = 0; i < growth->len; i++) {
    const SfGrowthPoint *point = &g_array_index (growth, SfGrowthPoint, i);

    points[i] = (SfChartPoint){ point->n, point->log10_work, kinds[point->kind] };
  }
  return (SfSeries){ _ (solver->name), points, growth->len };
}

SfGrowthChart *
sf_growth_chart_new (const SfProblem *problem, GCancellable *cancellable)
{
  const SfGame *game = problem->rules->game;
  SfGrowthChart *self = g_new (SfGrowthChart, 1);

  *self = (SfGrowthChart){ g_array_new (FALSE, FALSE, sizeof (SfSeries)), g_string_new (NULL),
                           _ ("Size of the position") };
  g_array_set_clear_func (self->series, clear_series);
  for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
    if (sf_solver_supports (*solver, problem->rules, NULL)) {
      SfSeries series = plot (*solver, problem, cancellable);
      g_autofree char *work = sf_describe_work (*solver, problem, cancellable);

      g_array_append_val (self->series, series);
      g_string_append_printf (self->counts, "%s%s",
                              self->counts->len > 0 && *work ? SF_WIDE_SPACE : "", work);
    }
  }
  return self;
}

void
sf_growth_chart_free (SfGrowthChart *self)
{
  g_array_unref (self->series);
  g_string_free (self->counts, TRUE);
  g_free (self);
}

SfScene *
sf_growth_chart_draw (const SfGrowthChart *self, SfSize size)
{
  SfScene *scene = sf_scene_new ((SfRect){ 0, 0, size.width, size.height });

  sf_chart_figure_draw (&(SfChartFigure){ (SfSeries *) self->series->data, self->series->len,
                                          self->x_title,
                                          _ ("Calls or cells  (○ worked out, ✕ stopped)") },
                        scene);
  return scene;
}

const char *
sf_growth_chart_get_counts (const SfGrowthChart *self)
{
  return self->counts->str;
}
