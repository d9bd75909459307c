#include "games/flip/sf-flip.h"

#include "games/flip/sf-flip-rules.h"

#include <glib/gi18n.h>

#define MAX_WIDTH 1000
#define MAX_WIDTHS 16

/* clang-format off */
static const SfRuleSpec rule_specs[] = {
  [SF_FLIP_RULE_WIDTH] = {
    .id = "width",
    .label = N_ ("Pluses to flip"),
    .help = N_ ("How many pluses in a row a move flips, such as 2, 1,2 or 1-3"),
    .kind = SF_RULE_COUNTS,
    .fallback = "2",
    .max_count = MAX_WIDTH,
    .max_members = MAX_WIDTHS,
  },
  [SF_FLIP_RULE_RING] = {
    .id = "ring",
    .label = N_ ("Ring"),
    .help = N_ ("The last symbol is next to the first"),
    .kind = SF_RULE_FLAG,
    .fallback = "false",
  },
  [SF_FLIP_RULE_MISERE] = {
    .id = "misere",
    .label = N_ ("Misère"),
    .help = N_ ("Whoever cannot move wins"),
    .kind = SF_RULE_FLAG,
    .fallback = "false",
  },
};
/* clang-format on */

static const SfPreset presets[] = {
  { N_ ("Dawson’s Kayles (Flip Game II)") },
  { N_ ("Kayles"), { "1,2" } },
  { N_ ("Three in a row"), { "3" } },
  { N_ ("Dawson’s Kayles on a ring"), { NULL, "true" } },
  { N_ ("Kayles on a ring"), { "1,2", "true" } },
  { N_ ("Misère Dawson’s Kayles"), { NULL, NULL, "true" } },
  { N_ ("Misère Kayles"), { "1,2", NULL, "true" } },
  { NULL },
};

static const SfSolver *const solvers[] = {
  &sf_flip_recursion, &sf_flip_memo, &sf_flip_runs, &sf_flip_grundy, NULL,
};

static const SfSolver *
default_solver (const SfRules *rules)
{
  return sf_flip_unpack_rules (rules).misere ? &sf_flip_runs : &sf_flip_grundy;
}

const SfGame sf_flip_game = {
  .id = "flip",
  .name = N_ ("Flip"),
  .editor_name = N_ ("Flip string"),
  .example = "++++++-++++",
  .max_length = SF_FLIP_MAX_LENGTH,

  .rules = rule_specs,
  .n_rules = G_N_ELEMENTS (rule_specs),
  .presets = presets,

  .logic = &sf_flip_logic,
  .scoring = &sf_scoring_win_or_lose,
  .notation = &sf_flip_notation,
  .reader = &sf_flip_reader,
  .board = &sf_flip_board,
  .wording = &sf_flip_wording,
  .impartial = &sf_flip_impartial,
  .overrides = &sf_flip_overrides,

  .solvers = solvers,
  .default_solver = default_solver,
  .growth = &sf_flip_growth,
};
