#pragma once

/* The games on heaps of counters, and the parts that they are put together from. */

#include "engine/sf-play.h"

#define SF_HEAPS_MAX_LENGTH 1000000
#define SF_HEAPS_MAX_SIZE G_GINT64_CONSTANT (1000000000000000000)

extern const SfGame sf_heaps_game;

extern const SfNotation sf_heaps_notation;
extern const SfEncoding sf_heaps_encoding;
extern const struct SfReader sf_heaps_reader;
extern const SfBoard sf_heaps_board;
extern const SfWording sf_heaps_wording;
extern const SfOverrides sf_heaps_overrides;

extern const SfSolver sf_heaps_recursion;
extern const SfSolver sf_heaps_memo;
extern const SfSolver sf_heaps_grundy;

extern const SfGrowth sf_heaps_growth;
SfCost sf_heaps_get_recursion_cost (const SfRules *rules);
SfCost sf_heaps_get_memo_cost (const SfRules *rules);
SfCost sf_heaps_get_grundy_cost (const SfRules *rules);

/* As SfWording.say(). */
char *sf_heaps_say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts);
