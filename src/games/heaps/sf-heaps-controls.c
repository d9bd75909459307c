/* How counters are taken and heaps are split by pointer and keyboard, and what a player is told
 * about it. */

#include "games/heaps/sf-heaps-controls.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

#define GROUPED(value) sf_number_grouped (value).text

static const SfHeapRules *
get_rules (const SfState *state)
{
  return &SF_HEAPS_STATE (state)->rules;
}

static guint64
get_size (const SfState *state, gsize heap)
{
  return heap < sf_heaps_count (state) ? sf_heaps_get (state, heap) : 0;
}

static guint
count_parts (const SfState *state, gsize heap)
{
  return get_size (state, heap) <= SF_HEAPS_MAX_COUNTERS ? (guint) get_size (state, heap) : 0;
}

static gboolean
only_splits (const SfHeapRules *rules)
{
  return rules->most == 0;
}

static guint64
get_largest_take (const SfHeapRules *rules, guint64 size)
{
  return rules->most == SF_COUNT_ANY ? size : MIN (rules->most, size);
}

/* Takes `count` after the first `before`. */
static void
add_move (const SfState *state, gsize heap, guint64 before, guint64 count, SfMeaning *out)
{
  guint64 size = get_size (state, heap);

  if (before <= size && count <= size - before)
    sf_meaning_add_move (out, state,
                         (SfMove){ (guint32) heap, count, MIN (before, size - before - count) });
}

static SfPhrase
refuse_count (const SfState *state, guint64 size, guint64 count)
{
  const SfHeapRules *rules = get_rules (state);

  if (count > size)
    return sf_phrase (
        ngettext ("This heap has only %s counter.", "This heap has only %s counters.", size),
        GROUPED (size));
  if (count > get_largest_take (rules, size))
    return sf_phrase (ngettext ("That would take %s counter, but a move takes at most %s.",
                                "That would take %s counters, but a move takes at most %s.", count),
                      GROUPED (count), GROUPED (rules->most));
  if (sf_heap_rules_find_take (rules, count).digit == 0)
    return sf_phrase (ngettext ("That would take %s counter, which the rules do not allow.",
                                "That would take %s counters, which the rules do not allow.",
                                count),
                      GROUPED (count));
  return sf_phrase ("%s", _ ("The rules do not allow what that would leave of the heap."));
}

static SfPhrase
refuse_split (const SfState *state, guint64 size, guint64 part)
{
  if (part == 0 || part >= size)
    return sf_phrase ("%s", _ ("Each part of a split needs at least one counter."));
  if (get_rules (state)->unequal)
    return sf_phrase ("%s", _ ("The two parts must differ in size."));
  return sf_phrase ("%s", _ ("The rules do not allow what that would leave of the heap."));
}

/* Where no move splits, a counter is taken with those after it. Otherwise it means the moves that
 * start there or, if none does, those that cover it from the nearest start. */
static void
interpret_counter (const SfState *state, gsize heap, guint64 before, SfMeaning *out)
{
  const SfHeapRules *rules = get_rules (state);
  guint64 size = get_size (state, heap);

  if (!sf_heap_rules_split (rules)) {
    add_move (state, heap, before, size - before, out);
    if (out->n_moves == 0)
      out->refusal = refuse_count (state, size, size - before);
    return;
  }

  for (guint64 back = 0; back <= before && out->n_moves == 0; back++) {
    for (guint64 count = back > 0 ? back + 1 : 0; count <= get_largest_take (rules, size); count++)
      add_move (state, heap, before - back, count, out);
  }
  if (out->n_moves == 0)
    out->refusal =
        only_splits (rules)
            ? refuse_split (state, size, before)
            : sf_phrase ("%s", _ ("The rules do not allow what that would leave of the heap."));
}

/* `part` is the size of one of the two parts, or NULL to ask for it. */
static void
interpret_split (const SfState *state, gsize heap, guint64 count, const guint64 *part,
                 SfMeaning *out)
{
  const SfHeapRules *rules = get_rules (state);
  guint64 size = get_size (state, heap);
  SfParts parts = sf_heap_rules_get_parts (rules, size, sf_heap_rules_find_take (rules, count));

  if (part) {
    add_move (state, heap, *part, count, out);
    if (out->n_moves == 0)
      out->refusal = refuse_split (state, size - count, *part);
  } else {
    out->question = parts.first == 0 ? _ ("Split off how many? 0 keeps the rest together.")
                                     : _ ("Split off how many?");
    out->range = (SfValueRange){ (gint64) parts.first, (gint64) (size - count - parts.first) };
  }
}

/* The cursor says where to take from, if it is on a counter that can be taken. */
static void
interpret_count (const SfState *state, const SfGesture *gesture, SfMeaning *out)
{
  const SfHeapRules *rules = get_rules (state);
  gsize heap = gesture->place.cell;
  guint64 size = get_size (state, heap);
  guint64 count = gesture->numbers[0];
  SfParts parts = { 0 };

  if (count <= size)
    parts = sf_heap_rules_get_parts (rules, size, sf_heap_rules_find_take (rules, count));

  if (parts.first >= parts.end) {
    out->refusal = refuse_count (state, size, count);
  } else if (gesture->n_numbers > 1) {
    interpret_split (state, heap, count, &gesture->numbers[1], out);
  } else {
    if (parts.end - parts.first == 1)
      add_move (state, heap, parts.first, count, out);
    else if (gesture->place.part > 0)
      add_move (state, heap, MIN ((guint64) gesture->place.part - 1, size - count), count, out);
    if (out->n_moves == 0)
      interpret_split (state, heap, count, NULL, out);
  }
}

static void
interpret (const SfState *state, const SfGesture *gesture, SfMeaning *out)
{
  const SfHeapRules *rules = get_rules (state);
  SfPlace place = gesture->place;
  guint64 size = get_size (state, place.cell);

  if (size == 0) {
    out->refusal = sf_phrase ("%s", _ ("That heap is empty."));
  } else if (!sf_heap_rules_has_move (rules, size)) {
    out->refusal = sf_phrase (_ ("The rules allow no move in a heap of %s."), GROUPED (size));
  } else if (only_splits (rules)) {
    interpret_split (state, place.cell, 0, gesture->n_numbers > 0 ? gesture->numbers : NULL, out);
  } else if (gesture->n_numbers > 0) {
    interpret_count (state, gesture, out);
  } else {
    out->question =
        rules->fewest == 0 ? _ ("Take how many? 0 only splits the heap.") : _ ("Take how many?");
    out->range = (SfValueRange){ rules->fewest, (gint64) get_largest_take (rules, size) };
  }

  if (gesture->n_numbers == 0 && out->question && place.part > 0 &&
      place.part <= count_parts (state, place.cell))
    interpret_counter (state, place.cell, (guint64) place.part - 1, out);
}

static SfPlace
find_place (const SfState *state, SfMove move)
{
  guint count = count_parts (state, move.at);

  return (SfPlace){ move.at, count > 0 ? (gint64) sf_heaps_count_before (count, move) + 1 : 0 };
}

/* A position of many heaps is judged by the first of them. */
static gboolean
has_counters (const SfState *state)
{
  for (gsize heap = 0; heap < MIN (sf_heaps_count (state), 100); heap++) {
    if (count_parts (state, heap) > 0)
      return TRUE;
  }
  return FALSE;
}

static SfPhrase
instruct (const SfState *state)
{
  const SfHeapRules *rules = get_rules (state);

  if (!has_counters (state))
    return sf_phrase ("%s", only_splits (rules)
                                ? _ ("Click a heap, and type how many counters to split off.")
                                : _ ("Click a heap, and type how many counters to take."));
  if (only_splits (rules))
    return sf_phrase ("%s", _ ("Click a counter to split its heap just before it."));
  if (sf_heap_rules_split (rules))
    return sf_phrase (
        "%s", _ ("Click the first counter to take. Taking from the middle splits the heap."));
  return sf_phrase (
      "%s", _ ("Click a counter to take it and those to its right, or use the arrows and Enter."));
}

static SfPhrase
offer (const SfState *state, SfMove move)
{
  guint64 rest = get_size (state, move.at) - move.width;

  if (move.width == 0)
    return sf_phrase (_ ("Split into %s and %s"), GROUPED (move.offset),
                      GROUPED (rest - move.offset));
  if (move.offset > 0)
    return sf_phrase (_ ("Take %s, leaving %s and %s"), GROUPED (move.width), GROUPED (move.offset),
                      GROUPED (rest - move.offset));
  if (rest == 0)
    return sf_phrase ("%s", _ ("Take the whole heap"));
  /* Translators: counters from a heap, as in "Take 2, leaving 3". */
  return sf_phrase (_ ("Take %s, leaving %s"), GROUPED (move.width), GROUPED (rest));
}

static SfPhrase
report (const SfState *state, SfMove move, const char *who)
{
  SfNumberText size = sf_number_grouped (get_size (state, move.at));
  SfNumberText taken = sf_number_grouped (move.width);
  SfNumberText left = sf_number_grouped (move.offset);
  SfNumberText right = sf_number_grouped (get_size (state, move.at) - move.width - move.offset);

  if (move.width == 0)
    /* Translators: here and below, the first %s is "Computer" or "Player 1". */
    return who ? sf_phrase (_ ("%s split %s into %s and %s"), who, size.text, left.text, right.text)
               : sf_phrase (_ ("You split %s into %s and %s"), size.text, left.text, right.text);
  if (move.offset > 0)
    return who ? sf_phrase (_ ("%s took %s from a heap of %s, leaving %s and %s"), who, taken.text,
                            size.text, left.text, right.text)
               : sf_phrase (_ ("You took %s from a heap of %s, leaving %s and %s"), taken.text,
                            size.text, left.text, right.text);
  if (move.width == get_size (state, move.at))
    return who ? sf_phrase (_ ("%s took a whole heap of %s"), who, size.text)
               : sf_phrase (_ ("You took a whole heap of %s"), size.text);
  return who ? sf_phrase (_ ("%s took %s from a heap of %s"), who, taken.text, size.text)
             : sf_phrase (_ ("You took %s from a heap of %s"), taken.text, size.text);
}

const SfControls sf_heaps_controls = {
  .interpret = interpret,
  .find_place = find_place,
  .count_parts = count_parts,
  .instruct = instruct,
  .offer = offer,
  .report = report,
};
