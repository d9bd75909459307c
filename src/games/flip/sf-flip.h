#pragma once

/* The flip game, and the parts that it is put together from. */

#include "engine/sf-play.h"

#define SF_FLIP_MAX_LENGTH 200000000

extern const SfGame sf_flip_game;

extern const SfNotation sf_flip_notation;
extern const SfEncoding sf_flip_encoding;
extern const struct SfReader sf_flip_reader;
extern const SfBoard sf_flip_board;
extern const SfControls sf_flip_controls;
extern const SfWording sf_flip_wording;
extern const SfOverrides sf_flip_overrides;

extern const SfSolver sf_flip_recursion;
extern const SfSolver sf_flip_memo;
extern const SfSolver sf_flip_runs;
extern const SfSolver sf_flip_grundy;

extern const SfGrowth sf_flip_growth;
SfCost sf_flip_get_recursion_cost (const SfRules *rules);
SfCost sf_flip_get_memo_cost (const SfRules *rules);
SfCost sf_flip_get_runs_cost (const SfRules *rules);
SfCost sf_flip_get_grundy_cost (const SfRules *rules);
