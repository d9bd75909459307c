#pragma once

#include "base/sf-number.h"
#include "games/stones/sf-stones-moves.h"

/* Returned by value, like an SfNumberText. */
typedef struct {
  char text[192];
} SfPhrase;

SfPhrase sf_phrase (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* "dp[2]" or "dp[2][5]" */
SfPhrase sf_stones_name_cell (const SfStones *stones, SfSpan span);
/* "lead(2)" or "lead(2, 5)" */
SfPhrase sf_stones_name_call (const SfStones *stones, SfSpan span);
SfPhrase sf_stones_name_take (const SfStones *stones, SfSpan span, SfMove move, SfWords words);
/* "Taking 3", to open a sentence. */
SfPhrase sf_stones_name_taking (const SfStones *stones, SfSpan span, SfMove move);
/* With its sign, or as ±∞. */
SfPhrase sf_stones_name_bound (gint64 value);
/* "1, 3–5" with "–" for `dash`; abridged where there are more than `max_ranges` ranges. */
char *sf_stones_list_takes (const SfStones *stones, const char *dash, guint max_ranges);

char *sf_stones_describe_rules (const SfRules *rules, SfWords words);
char *sf_stones_name_move (const SfProblem *problem, const SfVariation *variation, SfMove move,
                           SfWords words);
char *sf_stones_summarize (const SfSolution *solution);
