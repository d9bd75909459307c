#include "export/sf-stage.h"

#include "base/sf-error.h"
#include "engine/sf-play.h"

#include <glib/gi18n.h>

SfStage *
sf_stage_new (SfSlide *slide, guint depth, SfBudget *budget)
{
  SfStage *self = g_new0 (SfStage, 1);

  self->slide = sf_slide_ref (slide);
  self->depth = depth;
  self->key = SF_NO_KEY;
  self->budget = sf_budget_new (budget->cancellable);
  self->budget->max_calls = budget->max_calls;
  self->budget->max_memory = budget->max_memory;
  return self;
}

void
sf_stage_free (SfStage *self)
{
  sf_narration_clear (&self->narration);
  sf_explanation_clear (&self->explanation);
  g_clear_pointer (&self->calls, sf_call_layout_free);
  g_clear_pointer (&self->trace, sf_trace_unref);
  g_clear_pointer (&self->table, sf_table_unref);
  g_clear_pointer (&self->tree, sf_tree_unref);
  g_clear_pointer (&self->solution, sf_solution_unref);
  sf_budget_unref (self->budget);
  sf_slide_unref (self->slide);
  g_free (self);
}

const SfVariation *
sf_stage_get_variation (const SfStage *self)
{
  const SfVariation *variation = self->slide->node;

  if (self->slide->mode != SF_MODE_EXPLORE)
    variation = sf_stage_is_replay (self) ? self->narration.variation : self->slide->played;
  return variation ? variation : sf_variation_empty ();
}

guint32
sf_stage_get_table_step (const SfStage *self)
{
  return sf_stage_is_replay (self) ? self->step : 0;
}

void
sf_stage_seek (SfStage *self, guint32 step)
{
  self->step = MIN (step, self->trace->events->len - 1);
  if (sf_stage_is_replay (self)) {
    sf_narration_clear (&self->narration);
    self->narration = sf_trace_narrate (self->trace, self->step);
    self->key = self->narration.subject;
  }
}

SfTrace *
sf_stage_trace_so_far (const SfStage *self)
{
  /* A cut only shows once the return that follows it is known. */
  gboolean at_cut = sf_trace_get_event (self->trace, self->step)->kind == SF_EVENT_CUT;
  guint32 n_steps = MIN (self->step + 1 + at_cut, self->trace->events->len);
  SfTrace *trace = sf_trace_new (&self->trace->problem, self->trace->solver, n_steps);

  for (guint32 step = 0; step < n_steps; step++)
    sf_trace_record (trace, sf_trace_get_event (self->trace, step));
  sf_trace_finish (trace, FALSE);
  return trace;
}

static gboolean
prepare_trace (SfStage *self, GError **error)
{
  const SfSlide *slide = self->slide;

  if (self->trace)
    return TRUE;
  self->trace = sf_trace_solver (slide->solver, &slide->problem, self->budget, error);
  if (!self->trace)
    return FALSE;

  if (sf_stage_is_replay (self))
    self->table = slide->problem.rules->game->narrator->new_table (self->trace);
  sf_stage_seek (self, sf_stage_is_replay (self) ? slide->step : G_MAXUINT32);
  return TRUE;
}

static gboolean
prepare_solution (SfStage *self, GError **error)
{
  if (!self->solution)
    self->solution = sf_solve_for_views (&self->slide->problem, self->budget, error);
  return self->solution != NULL;
}

static SfKey
find_selection (const SfSlide *slide, SfTable *table)
{
  if (slide->node)
    return table->klass->key_of_variation (table, slide->node);
  if (slide->row < 0 || slide->row >= table->n_rows || slide->column < 0 ||
      slide->column >= table->n_columns)
    return SF_NO_KEY;
  return sf_table_get_cell (table, slide->row, slide->column).key;
}

/* The chosen solver's table, or the default solver's where that one stores nothing. */
static gboolean
prepare_table (SfStage *self, GError **error)
{
  const SfSlide *slide = self->slide;
  const SfGame *game = slide->problem.rules->game;
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfTable) plain = NULL;

  if (self->table)
    return TRUE;
  if (slide->solver != self->solution->solver && slide->solver->flags & SF_SOLVER_STORES)
    solution = sf_solver_run (slide->solver, &slide->problem, self->budget, NULL, error);
  else
    solution = sf_solution_ref (self->solution);
  if (!solution)
    return FALSE;

  plain = game->new_table (solution, SF_TABLE_PLAIN);
  self->table = game->new_table (solution, slide->table_style);
  self->key = find_selection (slide, plain);
  if (self->key != SF_NO_KEY)
    self->explanation = sf_table_explain (plain, self->key);
  return TRUE;
}

static gboolean
prepare_tree (SfStage *self, GError **error)
{
  const SfSlide *slide = self->slide;
  SfTreeOptions options = { slide->best_only, slide->merge, slide->hide_answers, self->depth,
                            slide->unfolding };

  if (!self->tree)
    self->tree = sf_tree_new (self->solution, &options, self->budget, error);
  if (self->tree && self->tree->cut_short)
    sf_refuse_too_large (SF_FIGURE_TREE, error);
  return self->tree && !self->tree->cut_short;
}

gboolean
sf_stage_prepare (SfStage *self, SfFigureKind kind, GError **error)
{
  const SfSlide *slide = self->slide;
  gboolean selects = slide->mode == SF_MODE_EXPLORE && (slide->node || slide->row >= 0);

  if (kind == SF_FIGURE_CALLS || (kind != SF_FIGURE_TREE && sf_stage_is_replay (self)))
    return prepare_trace (self, error);
  if (kind == SF_FIGURE_BOARD && !selects && (slide->hide_answers || slide->mode == SF_MODE_PLAY))
    return TRUE;

  return prepare_solution (self, error) &&
         ((kind != SF_FIGURE_TABLE && !selects) || prepare_table (self, error)) &&
         (kind != SF_FIGURE_TREE || prepare_tree (self, error));
}

void
sf_refuse_too_large (SfFigureKind kind, GError **error)
{
  static const char *const messages[SF_N_FIGURES] = {
    N_ ("This board is too long for a figure. Choose a shorter position."),
    N_ ("This table is too large for a figure. Export it as CSV, or choose a shorter position."),
    N_ ("This game tree is too large for a figure. Unfold less of it, show the best lines only, "
        "or merge repeats."),
    N_ ("This call tree is too large for a figure. Choose an earlier step, a shorter position, or "
        "a solver that makes fewer calls."),
  };

  g_set_error_literal (error, SF_ERROR, SF_ERROR_LIMIT, _ (messages[kind]));
}
