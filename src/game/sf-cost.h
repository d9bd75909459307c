#pragma once

/* How the work of a solver grows with the size of a problem. */

#include "base/sf-phrase.h"
#include "game/sf-rules.h"

/* Bounds on the worst case of the algorithm as it is listed, in O-notation. */
struct SfCost {
  SfPhrase time;
  SfPhrase space;
};

/* What the size n of a game's positions is. */
struct SfGrowth {
  /* The letters of its costs, marked for translation: "n is the number of stones". */
  const char *letters;
  /* A position of size `n` that is like `model`, which may be of any size. */
  SfPosition *(*resize) (const SfPosition *model, guint n);
  /* What resize() makes of `model`, as the title of an axis. */
  char *(*describe) (const SfPosition *model);
};

/* A resize() for rows: the first `n` cells, repeated where there are too few. */
SfPosition *sf_position_repeat (const SfPosition *model, guint n);

/* The time of a recursion in which a call on n makes `n_ways` calls on n − k for each k among
 * `counts`: "O(1.84ⁿ)" for one way and the counts 1 to 3. */
SfPhrase sf_cost_of_recursion (const SfRuleValue *counts, guint n_ways);
