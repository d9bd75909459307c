#pragma once

/* Solvers, and the solutions that they find. */

#include "base/sf-budget.h"
#include "game/sf-cost.h"
#include "game/sf-table.h"

#define SF_MAX_BEST_MOVES 100

/* Immutable once it is shared, apart from what `data` guards itself. */
struct SfSolution {
  SfProblem problem;
  const SfSolver *solver;

  gint64 value;     /* for Player 1 */
  gint64 scores[2]; /* at the end of the main line, in a game for points */
  gint64 grundy;    /* −1 unless the solver works it out */
  SfMove best_moves[SF_MAX_BEST_MOVES];
  guint n_best_moves;
  guint n_wanted_moves; /* a solver may stop looking for best moves once it has this many */
  guint64 calls;
  guint64 states;

  gpointer store; /* the table or the memo */
  GDestroyNotify free_store;
  gpointer data; /* whatever else the solver's oracle needs */
  GDestroyNotify free_data;
};

/* Something that is said about some cells of the board. */
typedef struct {
  SfSpan span;
  SfPlayer player; /* who moves there; SF_PLAYER_NONE for a group of cells, such as a run */
  guint64 turn;    /* of a move: how many came before it */
  gint64 gain;     /* likewise: what it scores */
  char label[64];  /* of a group: "g(6) = 3" */
} SfMark;

/* Answers questions about any state from one solution. Once that is prepared, several threads may
 * ask at once. Every variation that is passed in is legal. */
typedef struct {
  gboolean (*prepare) (SfSolution *solution, SfBudget *budget, GError **error);
  /* The value after `variation` for the player to move, leaving out what has been scored so far. */
  gboolean (*evaluate) (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                        gint64 *value, GError **error);
  /* The moves that keep that value, in move order; none where every move loses. */
  GArray *(*list_best_moves) (SfSolution *solution, const SfVariation *variation, gsize skip,
                              gsize max, SfBudget *budget, GError **error);
  /* Quick. Adds the SfMarks that touch `view`: the groups after `variation`, and the main line if
   * that is empty. `view` is on the board, and not empty. */
  void (*mark_board) (SfSolution *solution, const SfVariation *variation, SfSpan view,
                      GArray *marks);
} SfOracle;

typedef enum {
  SF_SOLVER_CALLS = 1 << 0,   /* is recursive, and counts its calls */
  SF_SOLVER_STORES = 1 << 1,  /* stores answers, and counts them as states */
  SF_SOLVER_CUTS = 1 << 2,    /* skips moves, so it may miss some of the best */
  SF_SOLVER_PRUNES = 1 << 3,  /* does so by an alpha-beta window */
  SF_SOLVER_REDUCES = 1 << 4, /* works on sorted heaps, and not on the board's own states */
} SfSolverFlags;

/* A game puts each of its solvers together from parts of the engine. Texts are marked for
 * translation. */
struct SfSolver {
  const char *id;
  const char *name;
  const char *summary; /* its method in one sentence */
  SfSolverFlags flags;

  /* NULL if it is valid under all rules. Fails with SF_ERROR_USAGE. */
  gboolean (*supports) (const SfRules *rules, GError **error);
  /* Fills in `solution`, apart from its calls. `trace` may be NULL. */
  gboolean (*solve) (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error);
  SfCost (*get_cost) (const SfRules *rules);
  /* Optional. The decimal logarithm of the calls that it would make; FALSE if that is not known. */
  gboolean (*predict_calls) (const SfProblem *problem, SfBudget *budget, double *log10_calls);
  /* For a search in a game without a table shape. */
  const SfEncoding *encoding;

  void (*write_listing) (const SfRules *rules, SfListing *listing);
  const SfNarrator *narrator;
  /* Adds to an empty array the SfQuestions of sf_trace_ask(). */
  void (*ask) (const SfTrace *trace, guint32 step, GArray *questions);
  /* If it stores: its answers in a solution or, with the step of each cell, in a trace. The other
   * of the two is NULL. The first table of a solution may index it, and is made before it
   * is shared; later ones are quick. */
  SfTable *(*new_table) (SfSolution *solution, SfTrace *trace, SfTableStyle style);

  /* A default solver also has these. The hints tell how to fill in a worksheet by its method. */
  const SfOracle *oracle;
  const char *table_hint;
  const char *tree_hint;
};

const SfSolver *sf_solver_find (const SfGame *game, const char *id, GError **error);
gboolean sf_solver_supports (const SfSolver *self, const SfRules *rules, GError **error);

/* A trace is usable afterwards even if the budget stopped the solver. */
SfSolution *sf_solver_run (const SfSolver *self, const SfProblem *problem, SfBudget *budget,
                           SfTrace *trace, GError **error);
/* The same where the best moves are not needed, which can take longer to find than the value. */
SfSolution *sf_solver_run_for_value (const SfSolver *self, const SfProblem *problem,
                                     SfBudget *budget, GError **error);
/* Runs a solver for its trace alone, which may be incomplete. */
SfTrace *sf_solver_trace (const SfSolver *self, const SfProblem *problem, SfBudget *budget,
                          GError **error);
/* Runs the default solver, prepares its oracle, and makes a first table so that others are quick.
 */
SfSolution *sf_solve_for_views (const SfProblem *problem, SfBudget *budget, GError **error);

SfSolution *sf_solution_ref (SfSolution *self);
void sf_solution_unref (SfSolution *self);
/* For solvers. `total` is what both players score together along the main line. */
void sf_solution_set_value (SfSolution *self, gint64 value, gint64 total);
void sf_solution_set_best_moves (SfSolution *self, const GArray *moves);

SfPlayer sf_solution_get_winner (const SfSolution *self);
char *sf_solution_summarize (const SfSolution *self);
/* Both are NULL if the solver stores nothing. */
SfTable *sf_solution_new_table (SfSolution *self, SfTableStyle style);
SfTable *sf_trace_new_table (SfTrace *trace);

/* These ask the oracle of a solution from sf_solve_for_views(). */
GArray *sf_solution_list_best_moves (SfSolution *self, const SfVariation *variation, gsize skip,
                                     gsize max, SfBudget *budget, GError **error);
void sf_solution_mark_board (SfSolution *self, const SfVariation *variation, gsize first,
                             gsize count, GArray *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfSolution, sf_solution_unref)
