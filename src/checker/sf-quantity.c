#include "checker/sf-quantity.h"

#include "base/sf-number.h"
#include "engine/impartial/sf-heaps.h"
#include "engine/sf-dp.h"

#include <glib/gi18n.h>

gboolean
sf_quantity_fits (SfQuantity self, const SfProblem *problem)
{
  const SfGame *game = problem->rules->game;
  g_autoptr (SfState) start = NULL;
  SfHeapRules rules;
  gint64 total;

  if (game->shape) {
    start = sf_state_new (problem, NULL);
    return self == SF_MEANS_LEAD || (self == SF_MEANS_TOTAL && game->shape->get_total &&
                                     game->shape->get_total (start, &total));
  }
  rules = game->impartial->get_rules (problem->rules);
  if (self == SF_MEANS_WIN)
    return !rules.misere || !sf_heap_rules_split (&rules);
  return self == SF_MEANS_GRUNDY && !rules.misere;
}

SfPhrase
sf_quantity_format (SfQuantity self, gint64 value)
{
  if (self == SF_MEANS_WIN)
    return sf_phrase ("%s", value ? "True" : "False");
  return sf_phrase ("%s",
                    self == SF_MEANS_LEAD ? sf_number_signed (value).text : sf_number (value).text);
}

const char *
sf_quantity_describe (SfQuantity self, gboolean for_first)
{
  switch (self) {
  case SF_MEANS_LEAD:
    return for_first ? _ ("Its values are read as Player 1’s lead.")
                     : _ ("Its values are read as the lead of the player to move.");
  case SF_MEANS_TOTAL:
    return for_first ? _ ("Its values are read as Player 1’s total.")
                     : _ ("Its values are read as the total of the player to move.");
  case SF_MEANS_WIN:
    return for_first ? _ ("Its values are read as whether Player 1 wins.")
                     : _ ("Its values are read as whether the player to move wins.");
  default:
    return _ ("Its values are read as Grundy values.");
  }
}

gint64
sf_quantity_sum_left (const SfState *state)
{
  gint64 total = 0;

  state->game->shape->get_total (state, &total);
  return total;
}
