/* How stones are taken by pointer and keyboard, and what a player is told about it. */

#include "base/sf-number.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"
#include "scene/sf-board.h"

#include <glib/gi18n.h>

#define VALUES_NAMED 5

static guint32
get_largest_take (const SfStonesState *self)
{
  return sf_stones_largest_take (&self->row);
}

static SfPhrase
refuse (const SfStonesState *self, guint64 count)
{
  guint32 size = sf_interval_size (self->left);
  guint32 least = sf_stones_smallest_take (&self->row);
  SfNumberText text = sf_number_grouped (count);

  if (count > size)
    return sf_phrase (ngettext ("Only %s stone is left.", "Only %s stones are left.", size),
                      sf_number_grouped (size).text);
  if (count > get_largest_take (self))
    return sf_phrase (ngettext ("That would take %s stone, but this move takes at most %s.",
                                "That would take %s stones, but this move takes at most %s.",
                                count),
                      text.text, sf_number_grouped (get_largest_take (self)).text);
  if (count < least)
    return sf_phrase (ngettext ("That would take %s stone, but a move takes at least %s.",
                                "That would take %s stones, but a move takes at least %s.", count),
                      text.text, sf_number_grouped (least).text);
  return sf_phrase (ngettext ("That would take %s stone, which the rules do not allow.",
                              "That would take %s stones, which the rules do not allow.", count),
                    text.text);
}

/* A click means the moves whose innermost stone it hits, and a number is taken from the nearer end.
 */
static void
interpret (const SfState *state, const SfGesture *gesture, SfMeaning *out)
{
  const SfStonesState *self = SF_STONES_STATE (state);
  SfInterval left = self->left;
  gsize cell = gesture->place.cell;
  SfMove front = { left.start, cell - left.start + 1 };
  SfMove back = { (guint32) cell, left.end - cell };
  SfMove nearer = self->row.ends && back.width < front.width ? back : front;

  if (cell < left.start || cell >= left.end) {
    out->refusal = sf_phrase ("%s", _ ("That stone has been taken."));
    return;
  }

  if (gesture->n_numbers > 0) {
    nearer.width = gesture->numbers[0];
    if (nearer.at != left.start && nearer.width <= sf_interval_size (left))
      nearer.at = left.end - (guint32) nearer.width;
    sf_meaning_add_move (out, state, nearer);
  } else {
    out->question = _ ("How many stones?");
    out->range = (SfValueRange){ 1, MIN (get_largest_take (self), sf_interval_size (left)) };
    sf_meaning_add_move (out, state, nearer);
    sf_meaning_add_move (out, state, front);
    if (cell > left.start)
      sf_meaning_add_move (out, state, back);
  }
  if (out->n_moves == 0)
    out->refusal = refuse (self, nearer.width);
}

static SfPlace
find_place (const SfState *state, SfMove move)
{
  gboolean front = move.at == SF_STONES_STATE (state)->left.start;

  return (SfPlace){ front ? move.at + move.width - 1 : move.at };
}

static SfPhrase
instruct (const SfState *state)
{
  const SfStonesState *self = SF_STONES_STATE (state);
  guint32 most = MIN (get_largest_take (self), sf_interval_size (self->left));
  guint digits = 0;

  if (self->row.ends)
    return sf_phrase ("%s", most == 1
                                ? _ ("Click the stone at either end to take it.")
                                : _ ("Click a stone to take it and those between it and an end."));
  if (most == 1)
    return sf_phrase ("%s", _ ("Click the first stone to take it, or press 1."));
  if (most > 9)
    return sf_phrase ("%s", _ ("Click a stone to take it and those before it, or type how many."));

  for (guint count = 1; count <= most; count++)
    digits |= (guint) state->logic->is_legal (state, (SfMove){ self->left.start, count }) << count;
  /* Translators: %s lists keys, as "1, 2 or 3". */
  return sf_phrase (_ ("Click a stone to take it and those before it, or press %s."),
                    sf_list_digits (digits).text);
}

static SfPhrase
offer (const SfState *state, SfMove move)
{
  const SfStonesState *self = SF_STONES_STATE (state);
  SfNumberText count = sf_number_grouped (move.width);
  SfNumberText gain = sf_number_signed (sf_state_get_gain (state, move));

  if (!self->row.ends)
    /* Translators: a move and what it scores, as in "Take 2 stones: −7". */
    return sf_phrase (ngettext ("Take %s stone: %s", "Take %s stones: %s", move.width), count.text,
                      gain.text);
  return sf_phrase (move.at == self->left.start
                        ? ngettext ("Take %s stone from the left: %s",
                                    "Take %s stones from the left: %s", move.width)
                        : ngettext ("Take %s stone from the right: %s",
                                    "Take %s stones from the right: %s", move.width),
                    count.text, gain.text);
}

static SfPhrase
report (const SfState *state, SfMove move, const char *who)
{
  SfPhrase taken = sf_phrase (ngettext ("%s stone", "%s stones", move.width),
                              sf_number_grouped (move.width).text);

  for (guint i = 0; move.width <= VALUES_NAMED && i < move.width; i++) {
    sf_phrase_append (&taken, i > 0 ? ", " : ": ");
    sf_phrase_append (&taken,
                      sf_number (sf_position_get_cell (state->problem.position, move.at + i)).text);
  }
  if (!who)
    /* Translators: %s is the stones, as "2 stones: −2, 6" or "12 stones". */
    return sf_phrase (_ ("You took %s"), taken.text);
  /* Translators: "Computer" or "Player 1", then the stones, as "2 stones: −2, 6" or "12 stones". */
  return sf_phrase (_ ("%s took %s"), who, taken.text);
}

const SfControls sf_stones_controls = {
  .interpret = interpret,
  .find_place = find_place,
  .instruct = instruct,
  .offer = offer,
  .report = report,
};
