#include "game/sf-solver.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "game/sf-game.h"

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

SfSolution *
sf_solver_run (const SfSolver *self, const SfProblem *problem, SfBudget *budget, SfTrace *trace,
               GError **error)
{
  g_autoptr (SfSolution) solution = g_atomic_rc_box_new0 (SfSolution);
  guint64 calls_before = budget->calls;
  gboolean solved;

  sf_problem_init (&solution->problem, problem);
  solution->solver = self;
  solution->grundy = -1;

  solved = sf_solver_supports (self, problem->rules, error) &&
           self->solve (solution, budget, trace, error);
  solution->calls = budget->calls - calls_before;
  if (trace)
    sf_trace_finish (trace, solved);
  return solved ? g_steal_pointer (&solution) : NULL;
}

SfSolution *
sf_solve_for_views (const SfProblem *problem, SfBudget *budget, GError **error)
{
  const SfGame *game = problem->position->game;
  g_autoptr (SfSolution) solution =
      sf_solver_run (game->default_solver (problem->rules), problem, budget, NULL, error);

  if (!solution || !game->prepare (solution, budget, error))
    return NULL;
  return g_steal_pointer (&solution);
}

SfSolution *
sf_solution_ref (SfSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_solution (gpointer data)
{
  SfSolution *self = data;

  if (self->data)
    self->free_data (self->data);
  sf_problem_clear (&self->problem);
}

void
sf_solution_unref (SfSolution *self)
{
  g_atomic_rc_box_release_full (self, clear_solution);
}

SfPlayer
sf_solution_get_winner (const SfSolution *self)
{
  return sf_value_get_winner (self->value);
}

SfPlayer
sf_value_get_winner (gint64 value)
{
  if (value == 0)
    return SF_PLAYER_NONE;
  return value > 0 ? SF_PLAYER_ONE : SF_PLAYER_TWO;
}

char *
sf_value_describe (const SfGame *game, gint64 value)
{
  int player = sf_value_get_winner (value) + 1;

  if (value == 0)
    return g_strdup (_ ("Tie"));
  if (game->scored)
    return g_strdup_printf (_ ("Player %d wins by %s"), player, sf_number (ABS (value)).text);
  return g_strdup_printf (_ ("Player %d wins"), player);
}
