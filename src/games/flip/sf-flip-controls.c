/* How pluses are flipped by pointer and keyboard, and what a player is told about it. */

#include "base/sf-number.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"
#include "scene/sf-board.h"

#include <glib/gi18n.h>

static SfValueRange
get_widths (const SfState *state)
{
  const SfRuleValue *widths = &state->problem.rules->values[SF_FLIP_RULE_WIDTH];

  return (SfValueRange){ widths->ranges[0].low, widths->ranges[widths->n_ranges - 1].high };
}

/* The moves that start at the cell. Near the end of a run none does, and it is those that cover the
 * cell from the nearest start. Only `wanted` is tried, unless it is 0. */
static void
add_moves (const SfState *state, gsize cell, guint64 wanted, SfMeaning *out)
{
  const SfRuleValue *widths = &state->problem.rules->values[SF_FLIP_RULE_WIDTH];
  gsize length = state->problem.position->length;

  for (gsize back = 0; back < MIN ((gsize) get_widths (state).high, length) && out->n_moves == 0;
       back++) {
    guint32 start = (guint32) ((cell + length - back) % length);

    if (!sf_flip_string_has_pluses (&SF_FLIP_STATE (state)->string, (SfSpan){ start, 1 }))
      return;
    for (guint i = 0; i < widths->n_ranges; i++) {
      for (guint64 width = widths->ranges[i].low; width <= widths->ranges[i].high; width++) {
        if (width > back && (wanted == 0 || width == wanted))
          sf_meaning_add_move (out, state, (SfMove){ start, width });
      }
    }
  }
}

static void
interpret (const SfState *state, const SfGesture *gesture, SfMeaning *out)
{
  const SfFlipString *string = &SF_FLIP_STATE (state)->string;
  gsize cell = gesture->place.cell;
  guint64 wanted = gesture->n_numbers > 0 ? gesture->numbers[0] : 0;
  guint64 needed = MAX (wanted, (guint64) get_widths (state).low);
  guint64 run;

  if (cell >= string->length || !sf_flip_string_has_pluses (string, (SfSpan){ cell, 1 })) {
    out->refusal = sf_phrase ("%s", _ ("That is a minus. Only pluses can be flipped."));
    return;
  }

  if (gesture->n_numbers == 0) {
    out->question = _ ("How many pluses?");
    out->range = get_widths (state);
  }
  if (gesture->n_numbers == 0 || wanted > 0)
    add_moves (state, cell, wanted, out);
  if (out->n_moves > 0)
    return;

  run = sf_flip_string_get_run (string, cell).heap.size;
  if (run < needed)
    out->refusal = sf_phrase (
        ngettext ("There is only %s plus in a row here, and this flip needs %s.",
                  "There are only %s pluses in a row here, and this flip needs %s.", run),
        sf_number_grouped (run).text, sf_number_grouped (needed).text);
  else
    out->refusal = sf_phrase (ngettext ("The rules do not allow flipping %s plus.",
                                        "The rules do not allow flipping %s pluses.", wanted),
                              sf_number_grouped (wanted).text);
}

static SfPlace
find_place (const SfState *state, SfMove move)
{
  return (SfPlace){ move.at };
}

static SfPhrase
instruct (const SfState *state)
{
  SfValueRange widths = get_widths (state);
  gulong others = (gulong) widths.low - 1;

  if (widths.high > widths.low)
    return sf_phrase ("%s", _ ("Click the first plus to flip, then choose how many."));
  if (others <= 1)
    return sf_phrase ("%s", others == 0 ? _ ("Click a plus to flip it.")
                                        : _ ("Click a plus to flip it and the next one."));
  return sf_phrase (ngettext ("Click a plus to flip it and the next %s.",
                              "Click a plus to flip it and the next %s.", others),
                    sf_number_grouped (others).text);
}

/* "cells 0–1" */
static SfPhrase
name_cells (const SfState *state, SfMove move)
{
  gsize last = (move.at + move.width - 1) % state->problem.position->length;

  if (move.width == 1)
    /* Translators: what is flipped, as in "You flipped cell 3". */
    return sf_phrase (_ ("cell %s"), sf_number (move.at).text);
  /* Translators: what is flipped, as in "You flipped cells 3–4". */
  return sf_phrase (_ ("cells %s–%s"), sf_number (move.at).text, sf_number ((gint64) last).text);
}

static SfPhrase
offer (const SfState *state, SfMove move)
{
  /* Translators: %s is "cell 3" or "cells 3–4". */
  return sf_phrase (C_ ("move", "Flip %s"), name_cells (state, move).text);
}

static SfPhrase
report (const SfState *state, SfMove move, const char *who)
{
  if (!who)
    /* Translators: %s is "cell 3" or "cells 3–4". */
    return sf_phrase (_ ("You flipped %s"), name_cells (state, move).text);
  /* Translators: "Computer" or "Player 1", then "cell 3" or "cells 3–4". */
  return sf_phrase (_ ("%s flipped %s"), who, name_cells (state, move).text);
}

const SfControls sf_flip_controls = {
  .interpret = interpret,
  .find_place = find_place,
  .instruct = instruct,
  .offer = offer,
  .report = report,
};
