#include "scene/sf-board.h"

#include <glib/gi18n.h>

SfMeaning
sf_state_interpret (const SfState *state, const SfGesture *gesture)
{
  SfMeaning meaning = { 0 };

  sf_state_get_controls (state)->interpret (state, gesture, &meaning);
  return meaning;
}

guint
sf_state_count_parts (const SfState *state, gsize cell)
{
  const SfControls *controls = sf_state_get_controls (state);

  return controls->count_parts ? controls->count_parts (state, cell) : 0;
}

void
sf_meaning_add_move (SfMeaning *self, const SfState *state, SfMove move)
{
  for (guint i = 0; i < self->n_moves; i++) {
    if (sf_move_equal (self->moves[i], move))
      return;
  }
  if (self->n_moves < SF_MAX_MEANT_MOVES && state->logic->is_legal (state, move))
    self->moves[self->n_moves++] = move;
}

SfPhrase
sf_list_digits (guint digits)
{
  int last = g_bit_nth_msf (digits, -1);
  SfPhrase list = { "" };

  for (int digit = 0; digit < last; digit++) {
    if (digits >> digit & 1)
      sf_phrase_append (&list, sf_phrase ("%s%d", *list.text ? ", " : "", digit).text);
  }
  /* Translators: the end of a list of numbers, as in "1, 3 or 4". */
  return *list.text ? sf_phrase (_ ("%s or %s"), list.text, sf_phrase ("%d", last).text)
                    : sf_phrase ("%d", last);
}
