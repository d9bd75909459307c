#include "games/stones/sf-stones.h"

#include "games/stones/sf-stones-check.h"
#include "games/stones/sf-stones-narrator.h"
#include "games/stones/sf-stones-oracle.h"
#include "games/stones/sf-stones-reader.h"
#include "games/stones/sf-stones-row.h"
#include "games/stones/sf-stones-solvers.h"
#include "games/stones/sf-stones-table.h"
#include "games/stones/sf-stones-words.h"

#include <glib/gi18n.h>

static const SfRuleChoice sides[] = {
  [SF_STONES_FROM_FRONT] = { "front", N_ ("The front") },
  [SF_STONES_FROM_ENDS] = { "ends", N_ ("Either end") },
  { NULL },
};

static const SfRuleSpec rule_specs[] = {
  [SF_STONES_RULE_TAKE] = {
    .id = "take",
    .label = N_("Stones to take"),
    /* Translators: "any" is typed as it stands. */
    .help = N_("How many stones a move may take, such as 1-3 or 1,3,4 or any"),
    .kind = SF_RULE_COUNTS,
    .fallback = "1-3",
    .max_count = SF_COUNT_ANY,
  },
  [SF_STONES_RULE_FROM] = {
    .id = "from",
    .label = N_("Take from"),
    .help = N_("Where in the row a move takes its stones"),
    .kind = SF_RULE_CHOICE,
    .fallback = "front",
    .choices = sides,
  },
};

static const SfPreset presets[] = {
  { N_ ("Stone Game III") },
  { N_ ("Coins in a Line"), { "1", "ends" } },
  { N_ ("Take 1 or 2"), { "1,2" } },
  { N_ ("Take 1, 3 or 4"), { "1,3,4" } },
  { N_ ("Take any number"), { "any" } },
  { N_ ("Any number from either end"), { "any", "ends" } },
  { NULL },
};

static const SfSolver *const solvers[] = {
  &sf_stones_recursion, &sf_stones_memo, &sf_stones_alpha_beta, &sf_stones_tabulation, NULL,
};

static const SfSolver *
default_solver (const SfRules *rules)
{
  return &sf_stones_tabulation;
}

const SfGame sf_stones_game = {
  .id = "stones",
  .name = N_ ("Stones"),
  .editor_name = N_ ("Stone values"),
  .example = "4, -2, 6, 1, -8, 3, 9, 2",
  .node_legend = N_ ("number: Player 1’s final lead    edge: stones taken"),
  .cell_type = SF_CELLS_NUMBERS,
  .scored = TRUE,
  .max_length = SF_STONES_MAX_LENGTH,

  .rules = rule_specs,
  .n_rules = G_N_ELEMENTS (rule_specs),
  .presets = presets,
  .describe_rules = sf_stones_describe_rules,

  .reader = &sf_stones_reader,
  .format = sf_stones_format,
  .get_cell = sf_stones_get_cell,
  .splice = sf_stones_splice,
  .position_after = sf_stones_position_after,

  .get_state = sf_stones_get_state,
  .list_moves = sf_stones_list_moves,
  .list_moves_at = sf_stones_list_moves_at,
  .is_legal = sf_stones_is_legal,
  .get_gain = sf_stones_get_gain,
  .name_move = sf_stones_name_move,
  .export_move = sf_stones_export_move,
  .greedy_move = sf_stones_greedy_move,

  .solvers = solvers,
  .default_solver = default_solver,
  .summarize = sf_stones_summarize,
  .new_table = sf_stones_new_table,
  .narrator = &sf_stones_narrator,

  .prepare = sf_stones_prepare,
  .evaluate = sf_stones_evaluate,
  .list_best_moves = sf_stones_list_best_moves,
  .mark_board = sf_stones_mark_board,
  .can_check_table = sf_stones_can_check_table,
  .check_table = sf_stones_check_table,
};
