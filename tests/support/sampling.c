#include "sampling.h"
#include "game/sf-read.h"

SfPosition *
parse_position (const SfGame *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  SfPosition *position = sf_read_text (game, text, strlen (text), NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return position;
}

SfProblem
parse_problem (const SfGame *game, const char *text)
{
  return (SfProblem){ parse_position (game, text), sf_rules_new (game, NULL) };
}

void
change_rule (SfProblem *problem, const char *id, const char *text)
{
  g_autoptr (SfRules) old = problem->rules;

  problem->rules = sf_rules_with (old, id, text, NULL);
  g_assert_nonnull (problem->rules);
}

void
assert_position (const SfPosition *position, const char *expected)
{
  g_autofree char *text = position->game->format (position);

  g_assert_cmpstr (text, ==, expected);
}

SfRules *
draw_rules (const SfGame *game, GRand *rand)
{
  static const char *const counts[] = { "1", "2", "3", "1,2", "1-3", "2,3", "1,3,4", "2,5" };
  static const char *const truth[] = { "false", "true" };
  static const char *const sides[] = { "front", "ends" };
  SfPreset preset = { 0 };

  preset.values[0] = DRAW_FROM (rand, counts);
  preset.values[1] = game == STONES ? DRAW_FROM (rand, sides) : DRAW_FROM (rand, truth);
  preset.values[2] = DRAW_FROM (rand, truth);
  if (game == STONES && draw_below (rand, 8) == 0)
    preset.values[0] = "any";
  return sf_rules_new (game, &preset);
}

SfPosition *
draw_position (const SfGame *game, gsize length, GRand *rand)
{
  g_autofree gint64 *values = g_new (gint64, length + 1);

  for (gsize i = 0; i < length; i++)
    values[i] = game->scored ? g_rand_int_range (rand, -9, 10) : draw_below (rand, 6) > 0;
  return sf_position_new (game, values, length, NULL);
}

SfProblem
draw_problem (GRand *rand)
{
  const SfGame *game = g_rand_boolean (rand) ? STONES : FLIP;
  SfRules *rules = draw_rules (game, rand);
  gboolean bushy = rules->values[0].ranges[0].low == 1 && (game == FLIP || rules->values[1].choice);

  return (SfProblem){ draw_position (game, draw_below (rand, bushy ? 6 : 10), rand), rules };
}

SfProblem
make_problem (const SfGame *game, gsize length)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  return (SfProblem){ draw_position (game, length, rand), sf_rules_new (game, NULL) };
}

SfMove
draw_move (const SfProblem *problem, const SfVariation *variation, GRand *rand)
{
  g_autoptr (GArray) moves = problem->position->game->list_moves (problem, variation, 0, 100);

  return moves->len > 0 ? g_array_index (moves, SfMove, draw_below (rand, moves->len))
                        : (SfMove){ 0 };
}

GArray *
list_all_moves (const SfProblem *problem, const SfVariation *variation)
{
  return problem->position->game->list_moves (problem, variation, 0, G_MAXINT);
}

static gint64
judge_end (const SfProblem *problem, const SfVariation *variation)
{
  gint64 margin = 0;

  if (problem->position->game == FLIP)
    return (variation->length + problem->rules->values[2].choice) % 2 == 1 ? 1 : -1;

  for (guint turn = 0; turn < variation->length; turn++) {
    for (guint32 i = 0; i < variation->moves[turn].width; i++)
      margin +=
          (turn % 2 ? -1 : 1) * STONES->get_cell (problem->position, variation->moves[turn].at + i);
  }
  return margin;
}

gint64
brute_outcome (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (GArray) moves = list_all_moves (problem, variation);
  gint64 sign = variation->length % 2 ? -1 : 1;
  gint64 best = G_MININT64;

  for (guint i = 0; i < moves->len; i++) {
    g_autoptr (SfVariation) after =
        sf_variation_extend (variation, g_array_index (moves, SfMove, i));
    gint64 value = sign * brute_outcome (problem, after);

    best = MAX (best, value);
  }
  return moves->len > 0 ? sign * best : judge_end (problem, variation);
}

gboolean
brute_is_best (const SfProblem *problem, const SfVariation *variation, SfMove move)
{
  g_autoptr (SfVariation) after = sf_variation_extend (variation, move);
  gint64 outcome = brute_outcome (problem, after);

  if (problem->position->game->scored)
    return outcome == brute_outcome (problem, variation);
  return outcome == (variation->length % 2 ? -1 : 1);
}

SfSolution *
solve_for_views (const SfProblem *problem)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  SfSolution *solution = sf_solve_for_views (problem, budget, &error);

  g_assert_no_error (error);
  return solution;
}
