#include "game/sf-cost.h"

#include "game/sf-position.h"

#include <math.h>

SfPosition *
sf_position_repeat (const SfPosition *model, guint n)
{
  g_autofree gint64 *cells = g_new (gint64, n);

  for (guint i = 0; i < n; i++)
    cells[i] = model->length > 0 ? sf_position_get_cell (model, i % model->length) : 1;
  return sf_position_new (model->game, cells, n, NULL);
}

/* The sum of base⁻ᵏ over all counts k, which is a geometric series for each range. */
static double
sum_powers (const SfRuleValue *counts, double base)
{
  double sum = 0;

  for (guint i = 0; i < counts->n_ranges; i++)
    sum += pow (base, 1.0 - counts->ranges[i].low) - pow (base, -1.0 * counts->ranges[i].high);
  return sum / (base - 1);
}

SfPhrase
sf_cost_of_recursion (const SfRuleValue *counts, guint n_ways)
{
  const double rounding = 1e-9;
  guint hundredths = 101;

  if (n_ways == 1 && counts->n_ranges == 1 && counts->ranges[0].low == counts->ranges[0].high)
    return sf_phrase ("O(n)");

  /* The calls grow like baseⁿ, where the base solves the recurrence's characteristic equation. It
   * is rounded up, so that the bound holds. */
  while (n_ways * sum_powers (counts, hundredths / 100.0) > 1 + rounding)
    hundredths++;
  return sf_phrase ("O(%gⁿ)", hundredths / 100.0);
}
