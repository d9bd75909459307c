/* How the work of the heap games' solvers grows with n counters in h heaps. */

#include "engine/impartial/sf-grundy-values.h"
#include "game/sf-cost.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"

#include <glib/gi18n.h>

/* With more heaps than this, a search is out of its budget before its curve has a shape. */
#define MOST_GROWN_HEAPS 3U

/* Without splits, a state has at most h moves that leave any given number of counters. With them,
 * a move picks one of the counters, or one of the gaps between them if it may take nothing. */
SfCost
sf_heaps_get_recursion_cost (const SfRules *rules)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);
  SfCost cost = { { "O((h+1)ⁿ)" }, { "O(n+h)" } };

  if (sf_heap_rules_split (&heaps))
    cost.time = sf_phrase (heaps.fewest == 0 && heaps.most > 0 ? "O((2n)!)" : "O(nⁿ)");
  return cost;
}

/* Heaps that split are a partition of at most n. By Hardy and Ramanujan there are fewer than
 * exp(2.57√n) of those, and the rounding up covers the work on each. */
SfCost
sf_heaps_get_memo_cost (const SfRules *rules)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);

  if (sf_heap_rules_split (&heaps))
    return (SfCost){ { "O(exp(3√n))" }, { "O(exp(3√n))" } };
  return (SfCost){ sf_phrase (heaps.most == SF_COUNT_ANY ? "O(nʰ⁺¹)" : "O(nʰ)"), { "O(nʰ)" } };
}

SfCost
sf_heaps_get_grundy_cost (const SfRules *rules)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);

  if (sf_grundy_has_formula (&heaps))
    return (SfCost){ { "O(h)" }, { "O(1)" } };
  if (heaps.squares)
    return (SfCost){ { "O(n√n+h)" }, { "O(n)" } };
  if (sf_heap_rules_split (&heaps) || heaps.most == SF_COUNT_ANY)
    return (SfCost){ { "O(n²+h)" }, { "O(n)" } };
  return (SfCost){ { "O(n+h)" }, { "O(n)" } };
}

static guint
count_grown_heaps (const SfPosition *model)
{
  return (guint) CLAMP (model->length, 1, MOST_GROWN_HEAPS);
}

static SfPosition *
deal (const SfPosition *model, guint n)
{
  guint n_heaps = count_grown_heaps (model);
  gint64 sizes[MOST_GROWN_HEAPS];

  for (guint i = 0; i < n_heaps; i++)
    sizes[i] = (n + i) / n_heaps;
  return sf_position_new (model->game, sizes, n_heaps, NULL);
}

static char *
describe_growth (const SfPosition *model)
{
  guint n_heaps = count_grown_heaps (model);

  return g_strdup_printf (
      ngettext ("n counters in %u heap", "n counters, dealt evenly into %u heaps", n_heaps),
      n_heaps);
}

const SfGrowth sf_heaps_growth = {
  .letters = N_ ("n counters in all, in h heaps"),
  .resize = deal,
  .describe = describe_growth,
};
