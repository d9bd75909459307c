#include "sampling.h"

#include "scene/sf-board.h"

#define LONGEST_LOGGED 100
/* Brute force plays through at most this many states. */
#define MOST_STATES 3000

typedef struct {
  const SfGame *game;
  const SfPreset *preset;
  void (*test) (SfRules *rules);
} PresetTest;

void
add_test_for_each_game (const char *path, void (*test) (const SfGame *game))
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    g_autofree char *name = g_strconcat (path, "/", (*game)->id, NULL);

    g_test_add_data_func (name, *game, (GTestDataFunc) test);
  }
}

static void
run_with_preset (gconstpointer data)
{
  const PresetTest *self = data;
  g_autoptr (SfRules) rules = sf_rules_new (self->game, self->preset);

  g_test_message ("%s", self->preset->name);
  self->test (rules);
}

void
add_test_for_each_preset (const char *path, void (*test) (SfRules *rules))
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    for (const SfPreset *preset = (*game)->presets; preset->name; preset++) {
      g_autofree char *name =
          g_strdup_printf ("%s/%s/%d", path, (*game)->id, (int) (preset - (*game)->presets));

      g_test_add_data_func_full (
          name, g_memdup2 (&(PresetTest){ *game, preset, test }, sizeof (PresetTest)),
          run_with_preset, g_free);
    }
  }
}

GRand *
start_random_test (guint32 seed)
{
  g_test_message ("seed %u", seed);
  return g_rand_new_with_seed (seed);
}

void
log_problem (const SfProblem *problem)
{
  const SfGame *game = problem->position->game;
  g_autofree char *rules = NULL;
  g_autofree char *cells = NULL;

  if (!g_test_initialized () || problem->position->length > LONGEST_LOGGED)
    return;

  rules = sf_rules_describe (problem->rules, SF_WORDS_BRIEF);
  cells = sf_position_format (problem->position);
  g_test_message ("%s (%s): %s", game->id, rules, cells);
}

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
  g_autofree char *text = sf_position_format (position);

  g_assert_cmpstr (text, ==, expected);
}

static const char *
draw_value (const SfRuleSpec *spec, GRand *rand)
{
  static const char *const counts[] = { "1", "2", "3", "1,2", "1-3", "2,3", "1,3,4", "2,5" };
  static const char *const codes[] = {
    "", "0.07", "0.137", "0.6", "4.3", "0.04", "0.51", "grundy"
  };
  guint n_choices = 0;

  if (spec->kind == SF_RULE_TEXT)
    return DRAW_FROM (rand, codes);
  if (spec->kind == SF_RULE_COUNTS)
    return DRAW_FROM (rand, counts);
  if (spec->kind == SF_RULE_FLAG)
    return g_rand_boolean (rand) ? "true" : "false";
  while (spec->choices[n_choices].id)
    n_choices++;
  return spec->choices[draw_below (rand, n_choices)].id;
}

SfRules *
draw_rules (const SfGame *game, GRand *rand)
{
  guint n_presets = 0;
  SfRules *rules;

  while (game->presets[n_presets].name)
    n_presets++;
  rules = sf_rules_new (game, &game->presets[draw_below (rand, n_presets)]);

  for (guint i = 0; i < game->n_rules; i++) {
    const SfRuleSpec *spec = &game->rules[i];
    SfRules *changed = g_rand_boolean (rand)
                           ? sf_rules_with (rules, spec->id, draw_value (spec, rand), NULL)
                           : NULL;

    if (changed) {
      sf_rules_unref (rules);
      rules = changed;
    }
  }
  return rules;
}

SfPosition *
draw_position (const SfGame *game, gsize length, GRand *rand)
{
  g_autofree gint64 *values = g_new (gint64, length + 1);
  SfRandomOptions options = sf_random_get_defaults (game);

  for (gsize i = 0; i < length; i++)
    values[i] = game->notation->draw_cell (rand, (SfValueRange){ options.low, options.high });
  return sf_position_new (game, values, length, NULL);
}

static void
count_states (SfState *state, guint *count)
{
  ++*count;
  for (SfMoveIter iter = { 0 }; *count <= MOST_STATES && sf_state_next_move (state, &iter);) {
    sf_state_apply (state, iter.move);
    count_states (state, count);
    sf_state_undo (state, iter.move);
  }
}

SfProblem
draw_problem_under (SfRules *rules, GRand *rand)
{
  for (gsize length = draw_below (rand, 10);; length--) {
    SfProblem problem = { draw_position (rules->game, length, rand), sf_rules_ref (rules) };
    SfState *state = sf_state_new (&problem, NULL);
    guint count = 0;

    count_states (state, &count);
    sf_state_free (state);
    if (count <= MOST_STATES) {
      log_problem (&problem);
      return problem;
    }
    sf_problem_clear (&problem);
  }
}

SfProblem
draw_problem (GRand *rand)
{
  g_autoptr (SfRules) rules = NULL;
  guint n_games = 0;

  while (sf_games[n_games])
    n_games++;
  rules = draw_rules (sf_games[draw_below (rand, n_games)], rand);
  return draw_problem_under (rules, rand);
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
  g_autoptr (GArray) moves = sf_problem_list_moves (problem, variation, 0, 100);

  return moves->len > 0 ? g_array_index (moves, SfMove, draw_below (rand, moves->len)) : SF_NO_MOVE;
}

GArray *
list_moves_at (const SfProblem *problem, const SfVariation *variation, gsize cell)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);
  GArray *moves = sf_moves_new ();

  for (gint64 part = 0; part <= sf_state_count_parts (state, cell); part++) {
    SfMeaning meaning = sf_state_interpret (state, &(SfGesture){ { cell, part } });

    g_array_append_vals (moves, meaning.moves, meaning.n_moves);
  }
  return moves;
}

GArray *
list_all_moves (const SfProblem *problem, const SfVariation *variation)
{
  return sf_problem_list_moves (problem, variation, 0, G_MAXINT);
}

static gint64
judge_end (const SfProblem *problem, const SfVariation *variation)
{
  g_autoptr (SfState) state = sf_state_new (problem, NULL);
  gint64 margin = 0;

  for (guint turn = 0; turn < variation->length; turn++) {
    margin += (turn % 2 ? -1 : 1) * sf_state_get_gain (state, variation->moves[turn]);
    sf_state_apply (state, variation->moves[turn]);
  }
  return margin + (variation->length % 2 ? -1 : 1) * state->logic->get_final_value (state);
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

  if (problem->position->game->scoring == &sf_scoring_points)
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
