#pragma once

#include "base/sf-budget.h"
#include "game/sf-variation.h"

#define SF_MAX_BEST_MOVES 100

/* What a solver found. Immutable once it is shared, apart from what `data` guards itself. */
struct SfSolution {
  SfProblem problem;
  const SfSolver *solver;

  /* For Player 1: the margin in a scored game, otherwise +1 or −1. */
  gint64 value;
  gint64 scores[2]; /* at the end of the main line, in a scored game */
  gint64 grundy;    /* −1 unless the solver works it out */
  SfMove best_moves[SF_MAX_BEST_MOVES];
  guint n_best_moves;
  guint64 calls;
  guint64 states;

  gpointer data; /* the table or the memo */
  GDestroyNotify free_data;
};

typedef enum {
  SF_SOLVER_CALLS = 1 << 0,  /* is recursive, and counts its calls */
  SF_SOLVER_STORES = 1 << 1, /* stores answers, and counts them as states */
  SF_SOLVER_CUTS = 1 << 2,   /* skips moves, so it may miss some of the best */
} SfSolverFlags;

struct SfSolver {
  const char *id;
  const char *name;    /* marked for translation */
  const char *summary; /* likewise: its method in one sentence */
  SfSolverFlags flags;

  /* NULL if it is valid under all rules. Fails with SF_ERROR_USAGE. */
  gboolean (*supports) (const SfRules *rules, GError **error);
  /* Fills in `solution`, apart from its calls. `trace` may be NULL. */
  gboolean (*solve) (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error);
  /* The lines that its events point at, translated. */
  GStrv (*pseudocode) (const SfRules *rules);
  /* Optional. The decimal logarithm of the calls that it would make; FALSE if that is not known. */
  gboolean (*predict_calls) (const SfProblem *problem, SfBudget *budget, double *log10_calls);
};

const SfSolver *sf_solver_find (const SfGame *game, const char *id, GError **error);
gboolean sf_solver_supports (const SfSolver *self, const SfRules *rules, GError **error);

/* A trace is usable afterwards even if the budget stopped the solver. */
SfSolution *sf_solver_run (const SfSolver *self, const SfProblem *problem, SfBudget *budget,
                           SfTrace *trace, GError **error);

/* Runs the default solver, and makes its solution ready for the views. */
SfSolution *sf_solve_for_views (const SfProblem *problem, SfBudget *budget, GError **error);

SfSolution *sf_solution_ref (SfSolution *self);
void sf_solution_unref (SfSolution *self);
SfPlayer sf_solution_get_winner (const SfSolution *self);

/* The winner, given a value for Player 1. */
SfPlayer sf_value_get_winner (gint64 value);
/* "Player 2 wins by 1", "Player 1 wins" or "Tie", given a value for Player 1. */
char *sf_value_describe (const SfGame *game, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfSolution, sf_solution_unref)
