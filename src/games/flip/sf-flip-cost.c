/* How the work of the flip game's solvers grows with the length of the string. */

#include "game/sf-cost.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"

#include <glib/gi18n.h>

/* Among p pluses there are at most p flips of each width, and each leaves fewer pluses. Only single
 * flips make for as many as n! games, with work on each besides. */
SfCost
sf_flip_get_recursion_cost (const SfRules *rules)
{
  gboolean flips_one = rules->values[SF_FLIP_RULE_WIDTH].ranges[0].low == 1;

  return (SfCost){ sf_phrase (flips_one ? "O(nⁿ)" : "O(n!)"), { "O(n)" } };
}

/* There are up to 2ⁿ strings to store, and each looks up a string for each of its moves. */
SfCost
sf_flip_get_memo_cost (const SfRules *rules)
{
  return (SfCost){ { "O(n²·2ⁿ)" }, { "O(n·2ⁿ)" } };
}

/* Sorted runs are a partition of at most n. By Hardy and Ramanujan there are fewer than exp(2.57√n)
 * of those, and the rounding up covers the work on each. */
SfCost
sf_flip_get_runs_cost (const SfRules *rules)
{
  return (SfCost){ { "O(exp(3√n))" }, { "O(exp(3√n))" } };
}

SfCost
sf_flip_get_grundy_cost (const SfRules *rules)
{
  return (SfCost){ { "O(n²)" }, { "O(n)" } };
}

static char *
describe_growth (const SfPosition *model)
{
  return g_strdup (_ ("n symbols: the first n of this string, repeated if it is shorter"));
}

const SfGrowth sf_flip_growth = {
  .letters = N_ ("n is the length of the string"),
  .resize = sf_position_repeat,
  .describe = describe_growth,
};
