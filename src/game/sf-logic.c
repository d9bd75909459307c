#include "game/sf-logic.h"

#include "game/sf-game.h"
#include "game/sf-rules.h"

gpointer
sf_state_alloc (gsize size, const SfLogic *logic, const SfProblem *problem)
{
  SfState *self = g_malloc0 (size);

  *self = (SfState){ logic, problem->rules->game, *problem };
  return self;
}

SfState *
sf_state_new (const SfProblem *problem, const SfVariation *variation)
{
  SfState *self = problem->rules->game->logic->start (problem);

  for (guint i = 0; variation && i < variation->length; i++)
    sf_state_apply (self, variation->moves[i]);
  return self;
}

void
sf_state_free (SfState *self)
{
  if (self->logic->clear)
    self->logic->clear (self);
  g_free (self);
}
