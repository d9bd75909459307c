#include "games/sf-named-problems.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "games/sf-games.h"

#include <glib/gi18n.h>

const SfNamedProblem sf_named_problems[] = {
  {
      .id = "leetcode-1406",
      .title = "Stone Game III",
      .judge = "LeetCode",
      .number = "1406",
      .task = N_ ("Who wins, or is it a tie?"),
      .game_id = "stones",
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "stoneGameIII",
      .limits = { 1, 50000, { -1000, 1000 } },
      .words = { "Alice", "Bob", "Tie" },
  },
  {
      .id = "leetcode-877",
      .title = "Stone Game",
      .judge = "LeetCode",
      .number = "877",
      .task = N_ ("Does Player 1 score more?"),
      .game_id = "stones",
      .rules = { { "take", "1" }, { "from", "ends" } },
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "stoneGame",
      .limits = { 2, 500, { 1, 500 }, .even_length = TRUE, .odd_sum = TRUE },
      .words = { "true", "false", "false" },
  },
  {
      .id = "leetcode-486",
      .title = "Predict the Winner",
      .judge = "LeetCode",
      .number = "486",
      .task = N_ ("Does Player 1 score at least as much?"),
      .game_id = "stones",
      .rules = { { "take", "1" }, { "from", "ends" } },
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "predictTheWinner",
      .limits = { 1, 20, { 0, 10000000 } },
      .words = { "true", "false", "true" },
  },
  {
      .id = "leetcode-1140",
      .title = "Stone Game II",
      .judge = "LeetCode",
      .number = "1140",
      .task = N_ ("What does Player 1 score?"),
      .game_id = "stones",
      .rules = { { "take", "growing" } },
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "stoneGameII",
      .limits = { 1, 100, { 1, 10000 } },
      .answer = SF_ANSWER_FIRST_TOTAL,
  },
  {
      .id = "leetcode-1690",
      .title = "Stone Game VII",
      .judge = "LeetCode",
      .number = "1690",
      .task = N_ ("How much more does Player 1 score than Player 2?"),
      .game_id = "stones",
      .rules = { { "take", "1" }, { "from", "ends" }, { "score", "rest" } },
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "stoneGameVII",
      .limits = { 2, 1000, { 1, 1000 } },
      .answer = SF_ANSWER_MARGIN,
  },
  {
      .id = "leetcode-294",
      .title = "Flip Game II",
      .judge = "LeetCode",
      .number = "294",
      .task = N_ ("Does Player 1 win?"),
      .game_id = "flip",
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "canWin",
      .limits = { 1, 60, { 0, 1 }, .max_run = 20 },
      .words = { "true", "false" },
  },
  {
      .id = "leetcode-292",
      .title = "Nim Game",
      .judge = "LeetCode",
      .number = "292",
      .task = N_ ("Does Player 1 win on a single heap?"),
      .game_id = "heaps",
      .rules = { { "take", "1-3" } },
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "canWinNim",
      .limits = { 1, 1, { 1, G_MAXINT32 } },
      .words = { "true", "false" },
  },
  {
      .id = "leetcode-1510",
      .title = "Stone Game IV",
      .judge = "LeetCode",
      .number = "1510",
      .task = N_ ("Does Player 1 win on a single heap?"),
      .game_id = "heaps",
      .rules = { { "take", "squares" } },
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "winnerSquareGame",
      .limits = { 1, 1, { 1, 100000 } },
      .words = { "true", "false" },
  },
  {
      .id = "leetcode-1908",
      .title = "Game of Nim",
      .judge = "LeetCode",
      .number = "1908",
      .task = N_ ("Does Player 1 win?"),
      .game_id = "heaps",
      .layout = SF_LAYOUT_ARGUMENT,
      .method = "nimGame",
      .limits = { 1, 7, { 1, 7 } },
      .words = { "true", "false" },
  },
  {
      .id = "cses-1097",
      .title = "Removal Game",
      .judge = "CSES",
      .number = "1097",
      .task = N_ ("What does Player 1 score?"),
      .game_id = "stones",
      .rules = { { "take", "1" }, { "from", "ends" } },
      .layout = SF_LAYOUT_COUNTED,
      .limits = { 1, 5000, { -1000000000, 1000000000 } },
      .answer = SF_ANSWER_FIRST_TOTAL,
  },
  {
      .id = "cses-1730",
      .title = "Nim Game I",
      .judge = "CSES",
      .number = "1730",
      .task = N_ ("Who wins?"),
      .game_id = "heaps",
      .layout = SF_LAYOUT_CASES,
      .limits = { 1, 200000, { 1, 1000000000 }, .max_total_length = 200000 },
      .words = { "first", "second" },
  },
  {
      .id = "cses-1098",
      .title = "Nim Game II",
      .judge = "CSES",
      .number = "1098",
      .task = N_ ("Who wins?"),
      .game_id = "heaps",
      .rules = { { "take", "1-3" } },
      .layout = SF_LAYOUT_CASES,
      .limits = { 1, 200000, { 1, 1000000000 }, .max_total_length = 200000 },
      .words = { "first", "second" },
  },
  {
      .id = "cses-2207",
      .title = "Grundy’s Game",
      .judge = "CSES",
      .number = "2207",
      .task = N_ ("Who wins on a single heap?"),
      .game_id = "heaps",
      .rules = { { "code", "grundy" } },
      .layout = SF_LAYOUT_COUNTED,
      .limits = { 1, 1, { 1, 1000000 }, .max_cases = 100000 },
      .words = { "first", "second" },
  },
  {
      .id = "atcoder-dp-l",
      .title = "Deque",
      .judge = "AtCoder",
      .number = "DP L",
      .task = N_ ("How much more does Player 1 score than Player 2?"),
      .game_id = "stones",
      .rules = { { "take", "1" }, { "from", "ends" } },
      .layout = SF_LAYOUT_COUNTED,
      .limits = { 1, 3000, { 1, 1000000000 } },
      .answer = SF_ANSWER_MARGIN,
  },
  {
      .id = "uva-10891",
      .title = "Game of Sum",
      .judge = "UVa",
      .number = "10891",
      .task = N_ ("How much more does Player 1 score than Player 2?"),
      .game_id = "stones",
      .rules = { { "take", "any" }, { "from", "ends" } },
      .layout = SF_LAYOUT_UNTIL_ZERO,
      .limits = { 1, 100, { G_MININT64, G_MAXINT64 } },
      .answer = SF_ANSWER_MARGIN,
  },
  {
      .id = "hackerrank-bricks",
      .title = "Bricks Game",
      .judge = "HackerRank",
      .task = N_ ("What does Player 1 score?"),
      .game_id = "stones",
      .layout = SF_LAYOUT_CASES,
      .method = "bricksGame",
      .limits = { 1, 100000, { 0, 1000000000 }, .max_cases = 5 },
      .answer = SF_ANSWER_FIRST_TOTAL,
  },
  { NULL },
};

const SfNamedProblem *
sf_named_problem_find (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++) {
    if (g_ascii_strcasecmp (problem->id, id) == 0)
      return problem;
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", problem->id);
  }
  sf_refuse (error, SF_ERROR_USAGE, _ ("There is no problem “%s”. The problems are: %s."), id,
             known->str);
  return NULL;
}

const SfGame *
sf_named_problem_get_game (const SfNamedProblem *self)
{
  return sf_games_find (self->game_id, NULL);
}

SfRules *
sf_named_problem_new_rules (const SfNamedProblem *self)
{
  SfRules *rules = sf_rules_new (sf_named_problem_get_game (self), NULL);

  for (guint i = 0; i < SF_MAX_RULES && self->rules[i].id; i++) {
    g_autoptr (SfRules) before = rules;

    rules = sf_rules_with (before, self->rules[i].id, self->rules[i].value, NULL);
  }
  return rules;
}

gboolean
sf_named_problem_has_rules (const SfNamedProblem *self, const SfRules *rules)
{
  g_autoptr (SfRules) own = sf_named_problem_new_rules (self);

  return sf_rules_equal (own, rules);
}

SfPhrase
sf_named_problem_get_source (const SfNamedProblem *self)
{
  return self->number ? sf_phrase ("%s %s", self->judge, self->number)
                      : sf_phrase ("%s", self->judge);
}

SfPhrase
sf_named_problem_get_answer (const SfNamedProblem *self, const SfSolution *solution)
{
  SfPlayer winner = sf_solution_get_winner (solution);

  if (self->answer == SF_ANSWER_WORD)
    return sf_phrase ("%s", self->words[winner == SF_PLAYER_NONE ? 2 : winner]);
  return sf_phrase ("%" G_GINT64_FORMAT, self->answer == SF_ANSWER_MARGIN
                                             ? solution->value
                                             : solution->scores[SF_PLAYER_ONE]);
}

static SfNumberText
name_value (gint64 value)
{
  SfNumberText text;

  g_snprintf (text.text, sizeof text.text, "%s%s", value < 0 ? "−" : "",
              sf_number_grouped (ABS (value)).text);
  return text;
}

static char *
check_cells (const SfJudgeLimits *limits, const SfPosition *position)
{
  gboolean odd = FALSE;
  gsize run = 0;

  for (gsize i = 0; i < position->length; i++) {
    gint64 value = sf_position_get_cell (position, i);

    if (value < limits->values.low || value > limits->values.high)
      return g_strdup_printf (_ ("The judge only gives values from %s to %s, not %s."),
                              name_value (limits->values.low).text,
                              name_value (limits->values.high).text, name_value (value).text);
    run = value != 0 ? run + 1 : 0;
    if (limits->max_run > 0 && run > limits->max_run)
      return g_strdup_printf (_ ("The judge gives no run longer than %s."),
                              sf_number_grouped (limits->max_run).text);
    odd ^= value % 2 != 0;
  }
  if (limits->odd_sum && !odd)
    return g_strdup (_ ("The judge only gives values whose sum is odd."));
  return NULL;
}

char *
sf_named_problem_check_position (const SfNamedProblem *self, const SfPosition *position)
{
  const SfJudgeLimits *limits = &self->limits;

  if (limits->max_length == 1 && position->length != 1)
    return g_strdup (_ ("The judge only gives a single value."));
  if (position->length < limits->min_length || position->length > limits->max_length)
    return g_strdup_printf (_ ("The judge only gives lengths from %s to %s, not %s."),
                            sf_number_grouped (limits->min_length).text,
                            sf_number_grouped (limits->max_length).text,
                            sf_number_grouped (position->length).text);
  if (limits->even_length && position->length % 2 != 0)
    return g_strdup (_ ("The judge only gives an even number of values."));
  if (position->carry > 0)
    return g_strdup (_ ("The judge only gives positions from the start of a game."));
  return check_cells (limits, position);
}

char *
sf_named_problem_check_cases (const SfNamedProblem *self, gsize n_cases, gsize total_length)
{
  const SfJudgeLimits *limits = &self->limits;

  if (limits->max_cases > 0 && n_cases > limits->max_cases)
    return g_strdup_printf (_ ("The judge gives at most %s cases, not %s."),
                            sf_number_grouped (limits->max_cases).text,
                            sf_number_grouped (n_cases).text);
  if (limits->max_total_length > 0 && total_length > limits->max_total_length)
    return g_strdup_printf (_ ("The judge gives at most %s values in all cases together, not %s."),
                            sf_number_grouped (limits->max_total_length).text,
                            sf_number_grouped (total_length).text);
  return NULL;
}
