#include "games/flip/sf-flip.h"

#include "games/flip/sf-flip-grundy.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-narrator.h"
#include "games/flip/sf-flip-oracle.h"
#include "games/flip/sf-flip-position.h"
#include "games/flip/sf-flip-reader.h"
#include "games/flip/sf-flip-runs.h"
#include "games/flip/sf-flip-search.h"
#include "games/flip/sf-flip-summary.h"
#include "games/flip/sf-flip-tables.h"

#include <glib/gi18n.h>

static const SfSolver *const solvers[] = {
  &sf_flip_recursion_solver,
  &sf_flip_memo_solver,
  &sf_flip_runs_solver,
  &sf_flip_grundy_solver,
  NULL,
};

static const SfSolver *
get_default_solver (const SfRules *rules)
{
  return sf_flip_rules_unpack (rules).misere ? &sf_flip_runs_solver : &sf_flip_grundy_solver;
}

static SfTable *
new_table (SfSolution *solution, SfTableStyle style)
{
  if (solution->solver == &sf_flip_grundy_solver)
    return sf_flip_grundy_table_new (solution, style);
  return solution->solver->flags & SF_SOLVER_STORES ? sf_flip_memo_table_new (solution) : NULL;
}

const SfGame sf_flip_game = {
  .id = "flip",
  .name = N_ ("Flip"),
  .editor_name = N_ ("Flip string"),
  .example = "++++++-++++",
  .node_legend = N_ ("label: who wins from here    edge: cells flipped"),
  .cell_type = SF_CELLS_SIGNS,
  .max_length = SF_FLIP_MAX_LENGTH,

  .rules = sf_flip_rule_specs,
  .n_rules = SF_FLIP_N_RULES,
  .presets = sf_flip_presets,
  .describe_rules = sf_flip_rules_describe,

  .reader = &sf_flip_reader,
  .format = sf_flip_position_format,
  .get_cell = sf_flip_position_get_cell,
  .splice = sf_flip_position_splice,
  .position_after = sf_flip_position_after,

  .get_state = sf_flip_get_state,
  .list_moves = sf_flip_list_moves,
  .list_moves_at = sf_flip_list_moves_at,
  .is_legal = sf_flip_is_legal,
  .name_move = sf_flip_name_move,
  .export_move = sf_flip_export_move,

  .solvers = solvers,
  .default_solver = get_default_solver,
  .summarize = sf_flip_summarize,
  .new_table = new_table,
  .narrator = &sf_flip_narrator,

  .prepare = sf_flip_prepare,
  .evaluate = sf_flip_evaluate,
  .list_best_moves = sf_flip_list_best_moves,
  .mark_board = sf_flip_mark_board,
};
