/* How the work of the stone game's solvers grows with the number of stones. */

#include "game/sf-cost.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

#include <glib/gi18n.h>

/* At its worst, alpha-beta skips nothing. */
SfCost
sf_stones_get_search_cost (const SfRules *rules)
{
  guint n_ends = sf_stones_unpack_rules (rules).ends ? 2 : 1;

  return (SfCost){ sf_cost_of_recursion (&rules->values[SF_STONES_RULE_TAKE], n_ends), { "O(n)" } };
}

/* Each cell of the table tries each of its moves once. */
SfCost
sf_stones_get_table_cost (const SfRules *rules)
{
  static const SfPhrase powers[] = { [1] = { "O(n)" }, { "O(n²)" }, { "O(n³)" } };
  SfStones stones = sf_stones_unpack_rules (rules);
  guint dimensions = stones.ends || stones.growing ? 2 : 1;
  gboolean unbounded = sf_stones_largest_take (&stones) == SF_COUNT_ANY;

  return (SfCost){ powers[dimensions + unbounded], powers[dimensions] };
}

static char *
describe_growth (const SfPosition *model)
{
  return g_strdup (_ ("n stones: the first n of this row, repeated if it is shorter"));
}

const SfGrowth sf_stones_growth = {
  .letters = N_ ("n is the number of stones"),
  .resize = sf_position_repeat,
  .describe = describe_growth,
};
