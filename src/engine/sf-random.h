#pragma once

/* Random positions of a wanted kind. */

#include "engine/sf-play.h"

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

/* A seed that the program picks is short enough to copy from the foot of a sheet. */
#define SF_LARGEST_DRAWN_SEED 1000000

#define SF_TYPE_POSITION_FILTER (sf_position_filter_get_type ())
GType sf_position_filter_get_type (void);
/* Translated. */
const char *sf_position_filter_get_label (SfPositionFilter filter);
gboolean sf_position_filter_parse (const char *id, SfPositionFilter *filter, GError **error);
/* A game without scores has no ties and no greedy move. */
gboolean sf_position_filter_applies (SfPositionFilter filter, const SfGame *game);

/* What is drawn unless the user says otherwise. */
SfRandomOptions sf_random_get_defaults (const SfGame *game);

/* The same seed gives the same positions on every machine. */
GRand *sf_random_new (guint64 seed);
gint64 sf_random_in_range (GRand *rand, SfValueRange range);
/* Gives up with SF_ERROR_BUDGET after a fixed amount of work. */
SfPosition *sf_random_position (SfRules *rules, const SfRandomOptions *options, GRand *rand,
                                SfBudget *budget, GError **error);
