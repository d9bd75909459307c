#include "engine/sf-random.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-opponent.h"

#include <glib/gi18n.h>

#define MAX_TRIES 20000
#define MIN_TRIES 8
#define MAX_CELLS_TRIED 20000000
#define MAX_RANDOM_LENGTH 20000000
#define LARGEST_VALUE G_GINT64_CONSTANT (4000000000000000000)

G_DEFINE_ENUM_TYPE (SfPositionFilter, sf_position_filter,
                    G_DEFINE_ENUM_VALUE (SF_FILTER_ANY, "any"),
                    G_DEFINE_ENUM_VALUE (SF_FILTER_FIRST_WINS, "first-wins"),
                    G_DEFINE_ENUM_VALUE (SF_FILTER_SECOND_WINS, "second-wins"),
                    G_DEFINE_ENUM_VALUE (SF_FILTER_TIE, "tie"),
                    G_DEFINE_ENUM_VALUE (SF_FILTER_ONE_BEST_MOVE, "one-best-move"),
                    G_DEFINE_ENUM_VALUE (SF_FILTER_GREEDY_FAILS, "greedy-fails"))

static const char *const filter_labels[SF_N_FILTERS] = {
  [SF_FILTER_ANY] = N_ ("Anything"),
  [SF_FILTER_FIRST_WINS] = N_ ("Player 1 wins"),
  [SF_FILTER_SECOND_WINS] = N_ ("Player 2 wins"),
  [SF_FILTER_TIE] = N_ ("Tie"),
  [SF_FILTER_ONE_BEST_MOVE] = N_ ("Only one move is best"),
  [SF_FILTER_GREEDY_FAILS] = N_ ("The greedy move is a mistake"),
};

const char *
sf_position_filter_get_label (SfPositionFilter filter)
{
  return _ (filter_labels[filter]);
}

gboolean
sf_position_filter_parse (const char *id, SfPositionFilter *filter, GError **error)
{
  return sf_enum_parse (SF_TYPE_POSITION_FILTER, id, filter,
                        _ ("There is no kind of position called “%s”. The kinds are: %s."), error);
}

gboolean
sf_position_filter_applies (SfPositionFilter filter, const SfGame *game)
{
  if (filter == SF_FILTER_TIE)
    return game->scoring->has_ties;
  return filter != SF_FILTER_GREEDY_FAILS || sf_game_has_greedy_move (game);
}

SfRandomOptions
sf_random_get_defaults (const SfGame *game)
{
  const SfValueRange *range = game->notation->random_range;

  return (SfRandomOptions){ game->notation->random_length, range ? range->low : 0,
                            range ? range->high : 0 };
}

GRand *
sf_random_new (guint64 seed)
{
  return g_rand_new_with_seed_array ((guint32[]){ (guint32) seed, (guint32) (seed >> 32) }, 2);
}

/* Only the Mersenne Twister's own output is used: how GLib maps it to a range has changed before.
 */
gint64
sf_random_in_range (GRand *rand, SfValueRange range)
{
  guint64 bound = (guint64) (range.high - range.low) + 1;
  guint64 bits;

  do {
    bits = (guint64) g_rand_int (rand) << 32;
    bits |= g_rand_int (rand);
  } while (bits < -bound % bound);
  return range.low + (gint64) (bits % bound);
}

static SfPosition *
draw_position (const SfGame *game, const SfRandomOptions *options, GRand *rand, SfBudget *budget,
               GError **error)
{
  g_autofree gint64 *values = g_new (gint64, options->length + 1);

  for (gsize i = 0; i < options->length; i++) {
    values[i] = game->notation->draw_cell (rand, (SfValueRange){ options->low, options->high });
    if (!sf_budget_work (budget, 1, error))
      return NULL;
  }
  return sf_position_new (game, values, options->length, error);
}

static gboolean
check_greedy (SfSolution *solution, SfBudget *budget, gboolean *fails, GError **error)
{
  const SfProblem *problem = &solution->problem;
  g_autoptr (SfVariation) variation = sf_variation_extend (
      sf_variation_empty (), sf_choose_greedy_move (problem, sf_variation_empty ()));
  gint64 outcome;

  if (!sf_solution_get_outcome (solution, variation, budget, &outcome, error))
    return FALSE;
  *fails = outcome < solution->value;
  return TRUE;
}

static gboolean
check_filter (const SfProblem *problem, SfPositionFilter filter, SfBudget *budget, gboolean *passes,
              GError **error)
{
  g_autoptr (SfBudget) own = sf_budget_new (budget->cancellable);
  g_autoptr (SfSolution) solution = sf_solve_for_views (problem, own, error);
  guint64 n_moves = sf_problem_get_status (problem, sf_variation_empty ()).n_moves;

  if (!solution)
    return FALSE;

  if (filter == SF_FILTER_GREEDY_FAILS)
    return n_moves == 0 || check_greedy (solution, own, passes, error);

  if (filter == SF_FILTER_ONE_BEST_MOVE) {
    g_autoptr (GArray) best =
        sf_solution_list_best_moves (solution, sf_variation_empty (), 0, 2, own, error);

    *passes = best && best->len == 1 && n_moves > 1;
    return best != NULL;
  }

  *passes = sf_solution_get_winner (solution) == (filter == SF_FILTER_TIE          ? SF_PLAYER_NONE
                                                  : filter == SF_FILTER_FIRST_WINS ? SF_PLAYER_ONE
                                                                                   : SF_PLAYER_TWO);
  return TRUE;
}

static gboolean
check_options (const SfGame *game, const SfRandomOptions *options, GError **error)
{
  gsize longest = MIN (game->max_length, MAX_RANDOM_LENGTH);

  if (!sf_position_filter_applies (options->filter, game))
    g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
                 _ ("The game “%s” has no positions of the kind “%s”."), game->id,
                 sf_enum_to_id (SF_TYPE_POSITION_FILTER, options->filter));
  else if (options->length > longest)
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("The length of a random position has a limit of %s."),
                 sf_number_grouped (longest).text);
  else if (options->low > options->high)
    g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
                 _ ("The lowest value, %s, is above the highest, %s."),
                 sf_number (options->low).text, sf_number (options->high).text);
  else if (options->low < -LARGEST_VALUE || options->high > LARGEST_VALUE)
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("The size of a random value has a limit of %s."),
                 sf_number_grouped (LARGEST_VALUE).text);
  else
    return TRUE;
  return FALSE;
}

SfPosition *
sf_random_position (SfRules *rules, const SfRandomOptions *options, GRand *rand, SfBudget *budget,
                    GError **error)
{
  gsize length = MAX (options->length, 1);
  /* Some solvers are quadratic, and the count must not depend on the speed of the machine. */
  gsize tries = CLAMP (MAX_CELLS_TRIED / length / MIN (length, 100), MIN_TRIES, MAX_TRIES);

  if (!check_options (rules->game, options, error))
    return NULL;

  for (gsize i = 0; i < tries; i++) {
    g_autoptr (SfPosition) position = draw_position (rules->game, options, rand, budget, error);
    gboolean passes = options->filter == SF_FILTER_ANY;

    if (!position || (!passes && !check_filter (&(SfProblem){ position, rules }, options->filter,
                                                budget, &passes, error)))
      return NULL;
    if (passes)
      return g_steal_pointer (&position);
    sf_budget_set_fraction (budget, (double) i / (double) tries);
  }

  g_set_error (
      error, SF_ERROR, SF_ERROR_BUDGET,
      ngettext (
          "No such position turned up in %s try. Change the length, the values or the rules.",
          "No such position turned up in %s tries. Change the length, the values or the rules.",
          tries),
      sf_number_grouped (tries).text);
  return NULL;
}
