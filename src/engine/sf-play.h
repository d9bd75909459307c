#pragma once

/* What follows from a game's rules for any line of play: its moves, its scores, its outcome.
 * Whoever works with a game as a whole includes this, and gets all the parts of one. */

#include "game/sf-game.h"
#include "game/sf-logic.h"
#include "game/sf-notation.h"
#include "game/sf-position.h"
#include "game/sf-read.h"
#include "game/sf-rules.h"
#include "game/sf-scoring.h"
#include "game/sf-solver.h"
#include "game/sf-trace.h"
#include "game/sf-wording.h"

/* How the game stands after a variation. */
typedef struct {
  gint64 scores[2];
  SfKey key; /* the same for variations that leave the same position */
  guint64 progress;
  guint64 n_moves;
  SfThumbnail thumbnail;
} SfStatus;

/* What a move would lead to. */
typedef struct {
  SfMove move;
  gint64 value; /* the end of the game, for the player to move */
  gboolean best;
} SfHint;

guint64 sf_state_count_moves (SfState *self);

/* Variations that are passed in are legal, and lists are arrays of SfMove in move order. */
SfStatus sf_problem_get_status (const SfProblem *problem, const SfVariation *variation);
GArray *sf_problem_list_moves (const SfProblem *problem, const SfVariation *variation, guint64 skip,
                               gsize max);
/* What is left after `variation`, as a position of its own. */
SfPosition *sf_problem_get_position_after (const SfProblem *problem, const SfVariation *variation);

/* These are quick. */
void sf_problem_get_scores (const SfProblem *problem, const SfVariation *variation,
                            gint64 scores[2]);
char *sf_problem_name_move (const SfProblem *problem, const SfVariation *variation, SfMove move,
                            SfWords words);
/* Takes any move at all. */
gboolean sf_problem_is_legal_move (const SfProblem *problem, const SfVariation *variation,
                                   SfMove move);
/* Takes any variation at all. */
gboolean sf_problem_is_legal_variation (const SfProblem *problem, const SfVariation *variation);
/* Adds an SfMark for each move of `variation` that touches `view`. */
void sf_problem_mark_moves (const SfProblem *problem, const SfVariation *variation, SfSpan view,
                            GArray *marks);

/* These take a solution from sf_solve_for_views(). */

/* For Player 1: how the game ends if both play perfectly after `variation`. */
gboolean sf_solution_get_outcome (SfSolution *self, const SfVariation *variation, SfBudget *budget,
                                  gint64 *outcome, GError **error);
/* The move of the main line after `variation`: the first best, or the first of all where every
 * move loses. SF_NO_MOVE if the game is over. */
gboolean sf_solution_get_main_move (SfSolution *self, const SfVariation *variation,
                                    SfBudget *budget, SfMove *move, GError **error);
/* An SfHint for the first best move, if there is one, and then for each of `moves`. */
GArray *sf_solution_list_hints (SfSolution *self, const SfVariation *variation, const GArray *moves,
                                SfBudget *budget, GError **error);
