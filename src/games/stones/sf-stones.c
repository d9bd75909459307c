#include "games/stones/sf-stones.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "games/stones/sf-stones-rules.h"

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

static gboolean
check_problem (const SfProblem *problem, GError **error)
{
  SfStones row = sf_stones_unpack (problem);

  if (!row.ends || row.length <= SF_STONES_MAX_LENGTH_FROM_ENDS)
    return TRUE;
  g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
               _ ("Taking from both ends has a limit of %s stones, and this row has %s."),
               sf_number_grouped (SF_STONES_MAX_LENGTH_FROM_ENDS).text,
               sf_number_grouped (row.length).text);
  return FALSE;
}

const SfGame sf_stones_game = {
  .id = "stones",
  .name = N_ ("Stones"),
  .editor_name = N_ ("Stone values"),
  .example = "4, -2, 6, 1, -8, 3, 9, 2",
  .max_length = SF_STONES_MAX_LENGTH,

  .rules = rule_specs,
  .n_rules = G_N_ELEMENTS (rule_specs),
  .presets = presets,
  .check_problem = check_problem,

  .logic = &sf_stones_logic,
  .scoring = &sf_scoring_points,
  .notation = &sf_stones_notation,
  .reader = &sf_stones_reader,
  .board = &sf_stones_board,
  .wording = &sf_stones_wording,
  .shape = &sf_stones_shape,
  .overrides = &sf_stones_overrides,

  .solvers = solvers,
  .default_solver = default_solver,
  .can_check_table = sf_stones_can_check_table,
  .check_table = sf_stones_check_table,
};
