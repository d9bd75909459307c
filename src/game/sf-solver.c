#include "game/sf-solver.h"

#include "base/sf-error.h"
#include "base/sf-shared.h"
#include "game/sf-game.h"
#include "game/sf-position.h"
#include "game/sf-rules.h"
#include "game/sf-scoring.h"
#include "game/sf-trace.h"
#include "game/sf-wording.h"

#include <glib/gi18n.h>

const SfSolver *
sf_solver_find (const SfGame *game, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
    if (g_str_equal ((*solver)->id, id))
      return *solver;
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*solver)->id);
  }
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
               _ ("The game “%s” has no solver “%s”. Its solvers are: %s."), game->id, id,
               known->str);
  return NULL;
}

gboolean
sf_solver_supports (const SfSolver *self, const SfRules *rules, GError **error)
{
  return !self->supports || self->supports (rules, error);
}

static SfSolution *
run (const SfSolver *self, const SfProblem *problem, guint n_wanted_moves, SfBudget *budget,
     SfTrace *trace, GError **error)
{
  g_autoptr (SfSolution) solution = g_atomic_rc_box_new0 (SfSolution);
  const SfGame *game = problem->rules->game;
  guint64 calls_before = budget->calls;
  gboolean solved;

  sf_problem_init (&solution->problem, problem);
  solution->solver = self;
  solution->grundy = -1;
  solution->n_wanted_moves = n_wanted_moves;

  solved = sf_solver_supports (self, problem->rules, error) &&
           (!game->check_problem || game->check_problem (problem, error)) &&
           self->solve (solution, budget, trace, error);
  solution->calls = budget->calls - calls_before;
  if (trace)
    sf_trace_finish (trace, solved);
  return solved ? g_steal_pointer (&solution) : NULL;
}

SfSolution *
sf_solver_run (const SfSolver *self, const SfProblem *problem, SfBudget *budget, SfTrace *trace,
               GError **error)
{
  return run (self, problem, SF_MAX_BEST_MOVES, budget, trace, error);
}

SfSolution *
sf_solver_run_for_value (const SfSolver *self, const SfProblem *problem, SfBudget *budget,
                         GError **error)
{
  return run (self, problem, 0, budget, NULL, error);
}

SfTrace *
sf_solver_trace (const SfSolver *self, const SfProblem *problem, SfBudget *budget, GError **error)
{
  g_autoptr (SfTrace) trace = sf_trace_new (problem, self, SF_MAX_STEPS);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (GError) stop = NULL;
  guint64 max_calls = budget->max_calls;

  /* Every call is a step, so nothing is recorded after this many. */
  budget->max_calls = MIN (max_calls, budget->calls + SF_MAX_STEPS + 1);
  solution = sf_solver_run (self, problem, budget, trace, &stop);
  budget->max_calls = max_calls;

  if (!solution &&
      (trace->events->len == 0 || !g_error_matches (stop, SF_ERROR, SF_ERROR_BUDGET))) {
    g_propagate_error (error, g_steal_pointer (&stop));
    return NULL;
  }
  return g_steal_pointer (&trace);
}

SfSolution *
sf_solve_for_views (const SfProblem *problem, SfBudget *budget, GError **error)
{
  const SfSolver *solver = problem->rules->game->default_solver (problem->rules);
  g_autoptr (SfSolution) solution = sf_solver_run (solver, problem, budget, NULL, error);

  if (!solution || !solver->oracle->prepare (solution, budget, error))
    return NULL;
  sf_table_unref (sf_solution_new_table (solution, SF_TABLE_PLAIN));
  return g_steal_pointer (&solution);
}

static void
clear_solution (SfSolution *self)
{
  if (self->data)
    self->free_data (self->data);
  if (self->store)
    self->free_store (self->store);
  sf_problem_clear (&self->problem);
}

SF_DEFINE_SHARED_TYPE (SfSolution, sf_solution, clear_solution)

void
sf_solution_set_value (SfSolution *self, gint64 value, gint64 total)
{
  self->value = value;
  self->scores[SF_PLAYER_ONE] = (total + value) / 2;
  self->scores[SF_PLAYER_TWO] = (total - value) / 2;
}

void
sf_solution_set_best_moves (SfSolution *self, const GArray *moves)
{
  self->n_best_moves = MIN (moves->len, SF_MAX_BEST_MOVES);
  for (guint i = 0; i < self->n_best_moves; i++)
    self->best_moves[i] = g_array_index (moves, SfMove, i);
}

SfPlayer
sf_solution_get_winner (const SfSolution *self)
{
  return sf_outcome_get_winner (self->value);
}

char *
sf_solution_summarize (const SfSolution *self)
{
  return self->problem.rules->game->wording->summarize (self);
}

SfTable *
sf_solution_new_table (SfSolution *self, SfTableStyle style)
{
  return self->solver->new_table ? self->solver->new_table (self, NULL, style) : NULL;
}

SfTable *
sf_trace_new_table (SfTrace *trace)
{
  return trace->solver->new_table ? trace->solver->new_table (NULL, trace, SF_TABLE_PLAIN) : NULL;
}

GArray *
sf_solution_list_best_moves (SfSolution *self, const SfVariation *variation, gsize skip, gsize max,
                             SfBudget *budget, GError **error)
{
  g_return_val_if_fail (self->solver->oracle != NULL, NULL);

  return self->solver->oracle->list_best_moves (self, variation, skip, max, budget, error);
}

void
sf_solution_mark_board (SfSolution *self, const SfVariation *variation, gsize first, gsize count,
                        GArray *marks)
{
  gsize length = self->problem.position->length;

  g_return_if_fail (self->solver->oracle != NULL);

  if (first < length && count > 0)
    self->solver->oracle->mark_board (self, variation,
                                      (SfSpan){ first, MIN (count, length - first) }, marks);
}
