#pragma once

#include "core/sf-game.h"

typedef enum {
  SF_WISH_ANY,
  SF_WISH_FIRST_WINS,
  SF_WISH_SECOND_WINS,
  SF_WISH_TIE,
  SF_WISH_ONE_BEST_MOVE,
  SF_WISH_GREEDY_FAILS,
  SF_N_WISHES,
} SfWish;

typedef struct {
  gsize length;
  gint64 low; /* the range of the values, where cells are numbers */
  gint64 high;
  SfWish wish;
} SfRandomOptions;

#define SF_RANDOM_LOW (-9)
#define SF_RANDOM_HIGH 9
/* A seed that the program picks is short enough to copy from the foot of a sheet. */
#define SF_LARGEST_DRAWN_SEED 1000000

/* As on the command line: "first-wins". */
const char *sf_wish_get_id (SfWish wish);
/* Translated. */
const char *sf_wish_get_label (SfWish wish);
gboolean sf_wish_parse (const char *id, SfWish *wish, GError **error);
/* A game without scores has no ties and no greedy move. */
gboolean sf_wish_applies (SfWish wish, const SfGame *game);

/* The same seed gives the same positions on every machine. */
GRand *sf_random_new (guint64 seed);
/* Gives up with SF_ERROR_BUDGET after a fixed amount of work. */
SfPosition *sf_random_position (SfRules *rules, const SfRandomOptions *options, GRand *rand,
                                SfBudget *budget, GError **error);
