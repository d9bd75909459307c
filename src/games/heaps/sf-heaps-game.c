#include "games/heaps/sf-heaps-game.h"

#include "base/sf-error.h"
#include "games/heaps/sf-heaps-code.h"
#include "games/heaps/sf-heaps-rules.h"

#include <glib/gi18n.h>

static const SfRuleChoice take_words[] = { { "squares", N_ ("A square number") }, { NULL } };

/* clang-format off */
static const SfRuleSpec rule_specs[] = {
  [SF_HEAPS_RULE_TAKE] = {
    .id = "take",
    .label = N_ ("Counters to take"),
    /* Translators: "any" and "squares" are typed as they stand. */
    .help = N_ ("How many counters a move may take, such as any, 1-3, 1,3,4 or squares"),
    .kind = SF_RULE_COUNTS,
    .fallback = "any",
    .choices = take_words,
    .max_count = SF_COUNT_ANY,
  },
  [SF_HEAPS_RULE_CODE] = {
    .id = "code",
    .label = N_ ("Octal code"),
    /* Translators: "grundy" is typed as it stands. */
    .help = N_ ("In place of what to take: an octal code such as 0.137, or grundy"),
    .kind = SF_RULE_TEXT,
    .fallback = "",
    .normalize = sf_heaps_code_normalize,
  },
  [SF_HEAPS_RULE_MISERE] = {
    .id = "misere",
    .label = N_ ("Misère"),
    .help = N_ ("Whoever cannot move wins"),
    .kind = SF_RULE_FLAG,
    .fallback = "false",
  },
};
/* clang-format on */

static const SfPreset presets[] = {
  { N_ ("Nim") },
  { N_ ("Take 1 to 3 counters"), { "1-3" } },
  { N_ ("Take 1, 3 or 4 counters"), { "1,3,4" } },
  { N_ ("Subtract a square"), { "squares" } },
  { N_ ("Kayles on heaps"), { NULL, "0.77" } },
  { N_ ("Dawson’s Chess"), { NULL, "0.137" } },
  { N_ ("Grundy’s game"), { NULL, SF_HEAPS_CODE_GRUNDY } },
  { N_ ("Misère Nim"), { NULL, NULL, "true" } },
  { N_ ("Misère Kayles on heaps"), { NULL, "0.77", "true" } },
  { NULL },
};

static const SfSolver *const solvers[] = { &sf_heaps_recursion, &sf_heaps_memo, &sf_heaps_grundy,
                                           NULL };

static const SfSolver *
default_solver (const SfRules *rules)
{
  return sf_solver_supports (&sf_heaps_grundy, rules, NULL) ? &sf_heaps_grundy : &sf_heaps_memo;
}

static gboolean
check_rules (const SfRules *rules, GError **error)
{
  const char *take = rules->values[SF_HEAPS_RULE_TAKE].text;

  return *rules->values[SF_HEAPS_RULE_CODE].text == '\0' ||
         g_str_equal (take, rule_specs[SF_HEAPS_RULE_TAKE].fallback) ||
         sf_refuse (
             error, SF_ERROR_USAGE,
             _ ("The rules “code” and “take” do not go together: a code itself says how many counters a move takes."));
}

const SfGame sf_heaps_game = {
  .id = "heaps",
  .name = N_ ("Heaps"),
  .since = 2,
  .editor_name = N_ ("Heap sizes"),
  .example = "1, 2, 4",
  .max_length = SF_HEAPS_MAX_LENGTH,

  .rules = rule_specs,
  .n_rules = G_N_ELEMENTS (rule_specs),
  .presets = presets,
  .check_rules = check_rules,

  .logic = &sf_heaps_logic,
  .scoring = &sf_scoring_win_or_lose,
  .notation = &sf_heaps_notation,
  .reader = &sf_heaps_reader,
  .board = &sf_heaps_board,
  .wording = &sf_heaps_wording,
  .impartial = &sf_heaps_impartial,
  .overrides = &sf_heaps_overrides,

  .solvers = solvers,
  .default_solver = default_solver,
  .growth = &sf_heaps_growth,
};
