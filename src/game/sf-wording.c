#include "game/sf-wording.h"

#include "game/sf-game.h"
#include "game/sf-logic.h"
#include "game/sf-rules.h"

char *
sf_rules_describe (const SfRules *rules, SfWords words)
{
  return rules->game->wording->describe_rules (rules, words);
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
