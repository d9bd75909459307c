#include "game/sf-position.h"

#include "base/sf-shared.h"
#include "game/sf-game.h"
#include "game/sf-notation.h"
#include "game/sf-rules.h"

SfPosition *
sf_position_new_take (const SfGame *game, gsize length, gpointer cells, gsize n_bytes)
{
  SfPosition *self = g_atomic_rc_box_new (SfPosition);

  *self = (SfPosition){ game, length, cells, n_bytes };
  return self;
}

SfPosition *
sf_position_new (const SfGame *game, const gint64 *values, gsize length, GError **error)
{
  return game->notation->splice (NULL, 0, 0, values, length, error);
}

static void
clear_position (SfPosition *self)
{
  g_free (self->cells);
  g_free (self->index);
}

SF_DEFINE_SHARED_TYPE (SfPosition, sf_position, clear_position)

gboolean
sf_position_equal (const SfPosition *self, const SfPosition *other)
{
  if (self == other)
    return TRUE;
  if (self->game != other->game || self->length != other->length || self->carry != other->carry)
    return FALSE;

  for (gsize i = 0; i < self->length; i++) {
    if (sf_position_get_cell (self, i) != sf_position_get_cell (other, i))
      return FALSE;
  }
  return TRUE;
}

gint64
sf_position_get_cell (const SfPosition *self, gsize index)
{
  return self->game->notation->get_cell (self, index);
}

SfPosition *
sf_position_splice (const SfPosition *self, gsize at, gsize n_removed, const gint64 *added,
                    gsize n_added, GError **error)
{
  return self->game->notation->splice (self, at, n_removed, added, n_added, error);
}

char *
sf_position_format (const SfPosition *self)
{
  return self->game->notation->format (self);
}

void
sf_problem_init (SfProblem *self, const SfProblem *source)
{
  self->position = sf_position_ref (source->position);
  self->rules = sf_rules_ref (source->rules);
}

void
sf_problem_clear (SfProblem *self)
{
  g_clear_pointer (&self->position, sf_position_unref);
  g_clear_pointer (&self->rules, sf_rules_unref);
}
