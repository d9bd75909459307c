#pragma once

/* Problems of every registered game for tests, and a brute force that knows only their rules. */

#include "engine/sf-random.h"
#include "games/flip/sf-flip.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/sf-games.h"
#include "games/stones/sf-stones.h"

#define STONES (&sf_stones_game)
#define FLIP (&sf_flip_game)
#define HEAPS (&sf_heaps_game)

/* Adds the test as PATH/GAME for every registered game. */
void add_test_for_each_game (const char *path, void (*test) (const SfGame *game));
/* The same as PATH/GAME/N for each of its presets. */
void add_test_for_each_preset (const char *path, void (*test) (SfRules *rules));

/* These log the seed and the problem, which a failing test then shows. */
GRand *start_random_test (guint32 seed);
void log_problem (const SfProblem *problem);

SfPosition *parse_position (const SfGame *game, const char *text);
SfProblem parse_problem (const SfGame *game, const char *text);
void change_rule (SfProblem *problem, const char *id, const char *text);
void assert_position (const SfPosition *position, const char *expected);

SfRules *draw_rules (const SfGame *game, GRand *rand);
SfPosition *draw_position (const SfGame *game, gsize length, GRand *rand);
/* Small enough for brute force, and perhaps empty. Both log it. The second draws any game. */
SfProblem draw_problem_under (SfRules *rules, GRand *rand);
SfProblem draw_problem (GRand *rand);
/* The default rules on this many cells, the same each time. */
SfProblem make_problem (const SfGame *game, gsize length);
/* SF_NO_MOVE if the game is over. */
SfMove draw_move (const SfProblem *problem, const SfVariation *variation, GRand *rand);

/* Those that a click on any part of `cell` can mean. */
GArray *list_moves_at (const SfProblem *problem, const SfVariation *variation, gsize cell);
GArray *list_all_moves (const SfProblem *problem, const SfVariation *variation);
/* For Player 1, by playing every game that starts with `variation` to its end. */
gint64 brute_outcome (const SfProblem *problem, const SfVariation *variation);
gboolean brute_is_best (const SfProblem *problem, const SfVariation *variation, SfMove move);

SfSolution *solve_for_views (const SfProblem *problem);

static inline int
draw_below (GRand *rand, gint64 end)
{
  return g_rand_int_range (rand, 0, (gint32) end);
}

#define DRAW_FROM(rand, array) ((array)[draw_below ((rand), G_N_ELEMENTS (array))])
