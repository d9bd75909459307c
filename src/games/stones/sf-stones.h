#pragma once

/* The stone game, and the parts that it is put together from. */

#include "engine/sf-play.h"

#define SF_STONES_MAX_LENGTH 20000000
#define SF_STONES_MAX_LENGTH_FROM_ENDS 10000
#define SF_STONES_MAX_LENGTH_GROWING 5000
#define SF_STONES_MAX_MAGNITUDE G_GINT64_CONSTANT (4000000000000000000)

extern const SfGame sf_stones_game;

extern const SfNotation sf_stones_notation;
extern const struct SfReader sf_stones_reader;
extern const SfBoard sf_stones_board;
extern const SfControls sf_stones_controls;
extern const SfWording sf_stones_wording;
extern const SfOverrides sf_stones_overrides;

extern const SfSolver sf_stones_recursion;
extern const SfSolver sf_stones_memo;
extern const SfSolver sf_stones_alpha_beta;
extern const SfSolver sf_stones_tabulation;

extern const SfGrowth sf_stones_growth;
SfCost sf_stones_get_search_cost (const SfRules *rules);
SfCost sf_stones_get_table_cost (const SfRules *rules);

/* "1, 3–5" with "–" for `dash`; abridged where there are more than `max_ranges` ranges. */
char *sf_stones_list_takes (const SfRules *rules, const char *dash, guint max_ranges);
/* "2 stones" */
SfPhrase sf_stones_name_count (guint32 count);

SfTable *sf_stones_new_table (SfSolution *solution, SfTrace *trace, SfTableStyle style);
gboolean sf_stones_predict_recursion (const SfProblem *problem, SfBudget *budget,
                                      double *log10_calls);
gboolean sf_stones_predict_memo (const SfProblem *problem, SfBudget *budget, double *log10_calls);
