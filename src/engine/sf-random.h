#pragma once

#include "game/sf-game.h"

typedef enum {
  SF_FILTER_ANY,
  SF_FILTER_FIRST_WINS,
  SF_FILTER_SECOND_WINS,
  SF_FILTER_TIE,
  SF_FILTER_ONE_BEST_MOVE,
  SF_FILTER_GREEDY_FAILS,
  SF_N_FILTERS,
} SfPositionFilter;

typedef struct {
  gsize length;
  gint64 low; /* the range of the values, where cells are numbers */
  gint64 high;
  SfPositionFilter filter;
} SfRandomOptions;

#define SF_RANDOM_LOW (-9)
#define SF_RANDOM_HIGH 9
/* A seed that the program picks is short enough to copy from the foot of a sheet. */
#define SF_LARGEST_DRAWN_SEED 1000000

#define SF_TYPE_POSITION_FILTER (sf_position_filter_get_type ())
GType sf_position_filter_get_type (void);
/* Translated. */
const char *sf_position_filter_get_label (SfPositionFilter filter);
gboolean sf_position_filter_parse (const char *id, SfPositionFilter *filter, GError **error);
/* A game without scores has no ties and no greedy move. */
gboolean sf_position_filter_applies (SfPositionFilter filter, const SfGame *game);

/* The same seed gives the same positions on every machine. */
GRand *sf_random_new (guint64 seed);
/* Gives up with SF_ERROR_BUDGET after a fixed amount of work. */
SfPosition *sf_random_position (SfRules *rules, const SfRandomOptions *options, GRand *rand,
                                SfBudget *budget, GError **error);
