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

static const SfRuleChoice take_words[] = {
  { "growing", N_ ("1 to 2M, where M is the most taken so far"), .since = 2 },
  { NULL },
};

static const SfRuleChoice scores[] = {
  [SF_STONES_SCORE_TAKEN] = { "taken", N_ ("The stones taken") },
  [SF_STONES_SCORE_REST] = { "rest", N_ ("The stones left") },
  { NULL },
};

static const SfRuleSpec rule_specs[] = {
  [SF_STONES_RULE_TAKE] = {
    .id = "take",
    .label = N_("Stones to take"),
    /* Translators: "any" and "growing" are typed as they stand. */
    .help = N_("How many stones a move may take, such as 1-3 or 1,3,4 or any or growing"),
    .kind = SF_RULE_COUNTS,
    .fallback = "1-3",
    .choices = take_words,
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
  [SF_STONES_RULE_SCORE] = {
    .id = "score",
    .label = N_("A move scores"),
    .help = N_("Whether a move scores the stones that it takes, or those that it leaves"),
    .kind = SF_RULE_CHOICE,
    .fallback = "taken",
    .choices = scores,
    .since = 2,
  },
};

static const SfPreset presets[] = {
  { N_ ("Stone Game III") },
  { N_ ("Coins in a Line"), { "1", "ends" } },
  { N_ ("Stone Game II"), { "growing" } },
  { N_ ("Stone Game VII"), { "1", "ends", "rest" } },
  { N_ ("Take 1 or 2"), { "1,2" } },
  { N_ ("Take 1, 3 or 4"), { "1,3,4" } },
  { N_ ("Take any number"), { "any" } },
  { N_ ("Any number from either end"), { "any", "ends" } },
  { NULL },
};

static const SfSolver *const solvers[] = {
  &sf_stones_recursion, &sf_stones_memo, &sf_stones_tabulation, &sf_stones_alpha_beta, NULL,
};

static const SfSolver *
default_solver (const SfRules *rules)
{
  return &sf_stones_tabulation;
}

static gboolean
check_rules (const SfRules *rules, GError **error)
{
  SfStones row = sf_stones_unpack_rules (rules);

  return !(row.growing && row.ends) ||
         sf_refuse (
             error, SF_ERROR_USAGE,
             /* Translators: "growing" is typed as it stands. */
             _ ("The take “growing” only goes with taking from the front, not from either end."));
}

/* A lead is never more than the magnitudes of the stones, but a score counts a stone again at each
 * move that leaves it. */
static gboolean
check_scores (const SfStones *row, GError **error)
{
  gint64 room = SF_STONES_MAX_MAGNITUDE / MAX (row->length, 1);

  for (guint32 i = 0; i < row->length && room >= 0; i++)
    room -= ABS (sf_stones_get_value (row, i));
  return room >= 0 ||
         sf_refuse (
             error, SF_ERROR_LIMIT,
             _ ("Scoring the stones left has a limit: the number of stones times the sum of their values, without signs, may be at most 4 × 10^18."));
}

static gboolean
check_problem (const SfProblem *problem, GError **error)
{
  SfStones row = sf_stones_unpack (problem);

  if (row.ends && row.length > SF_STONES_MAX_LENGTH_FROM_ENDS)
    return sf_refuse (error, SF_ERROR_LIMIT,
                      _ ("Taking from both ends has a limit of %s stones, and this row has %s."),
                      sf_number_grouped (SF_STONES_MAX_LENGTH_FROM_ENDS).text,
                      sf_number_grouped (row.length).text);
  if (row.growing && row.length > SF_STONES_MAX_LENGTH_GROWING)
    return sf_refuse (
        error, SF_ERROR_LIMIT, _ ("A growing take has a limit of %s stones, and this row has %s."),
        sf_number_grouped (SF_STONES_MAX_LENGTH_GROWING).text, sf_number_grouped (row.length).text);
  return !row.scores_rest || check_scores (&row, error);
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
  .check_rules = check_rules,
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
  .growth = &sf_stones_growth,
};
