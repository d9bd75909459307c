#include "game/sf-wording.h"

#include "game/sf-game.h"
#include "game/sf-logic.h"

#include <glib/gi18n.h>

#define MOST_COUNTS_NAMED 12

char *
sf_rules_describe (const SfRules *rules, SfWords words)
{
  return rules->game->wording->describe_rules (rules, words);
}

char *
sf_rule_name_counts (const SfRuleValue *counts)
{
  g_auto (GStrv) items = g_strsplit (counts->text, ",", MOST_COUNTS_NAMED + 1);
  guint n_items = g_strv_length (items);
  g_autofree char *last = g_steal_pointer (&items[n_items - 1]);
  g_autofree char *others = g_strjoinv (", ", items);
  GString *list = g_string_new (NULL);

  if (n_items == 1 || n_items > MOST_COUNTS_NAMED)
    g_string_printf (list, "%s%s", others, n_items == 1 ? last : ", …");
  else
    /* Translators: ends a list of numbers, as in “1, 3 or 4”. */
    g_string_printf (list, _ ("%s or %s"), others, last);
  g_string_replace (list, "-", "–", 0);
  return g_string_free (list, FALSE);
}

SfPhrase
sf_state_name_move (const SfState *state, SfMove move, SfWords words)
{
  return state->game->wording->name_move (state, move, words);
}

char *
sf_say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts)
{
  char *text = problem->rules->game->wording->say (problem, sentence, facts);

  g_return_val_if_fail (text != NULL, g_strdup (""));
  return text;
}
