/* Tells how Grundy values are worked out and combined. */

#include "base/sf-number.h"
#include "teach/sf-grundy-words.h"
#include "teach/sf-narrator.h"
#include "teach/sf-narrators.h"

#include <glib/gi18n.h>

/* An example of a heap is looked for in this many cells. */
#define EXAMPLE_CELLS ((gsize) 4096)

static gboolean
is_try (const SfEvent *event)
{
  return event->site == SF_SITE_TRY || event->site == SF_SITE_RING_TRY;
}

static gboolean
is_open (const SfEvent *event)
{
  return event->site == SF_SITE_OPEN || event->site == SF_SITE_RING_OPEN;
}

/* Whether the event is part of working out the value of one heap. */
static gboolean
is_about_heap (const SfEvent *event)
{
  return is_open (event) || is_try (event) || event->stores;
}

static SfHeap
get_heap (const SfStep *step)
{
  return sf_problem_get_heap (step->problem, step->event->key);
}

static guint64
get_right (const SfStep *step)
{
  return get_heap (step).size - step->event->move.offset - step->event->move.width;
}

/* The values of the splits up to `event`, since its cell was opened. */
static SfPhrase
name_seen (const SfEvent *event)
{
  SfValueSet seen = { 0 };

  for (; !is_open (event); event--) {
    if (is_try (event))
      sf_value_set_add (&seen, (guint64) event->value);
  }
  return sf_value_set_name (&seen);
}

/* The cell that holds g(n): a heap may be larger than the table was filled. */
static SfKey
find_cell (const SfStep *step, guint64 n)
{
  g_autoptr (SfGrundyValues) values = sf_grundy_values_new_from_trace (step->trace);

  return sf_grundy_values_fold (values, n);
}

/* Shows the heap that a value is about on the first heap of the board that can stand for it. */
static void
locate (const SfStep *step, SfNarration *out)
{
  const SfImpartial *impartial = step->state->game->impartial;
  const SfEvent *event = step->event;
  guint64 size = get_heap (step).size;
  SfHeapPlace place = { 0 };

  if (!is_about_heap (event))
    return;
  out->subject = event->key;
  while (size > 0 && impartial->find_heap (step->state, place.end, EXAMPLE_CELLS, size, &place)) {
    out->span = impartial->get_span (place.heap, size);
    if (out->span.length == 0)
      continue;
    if (is_try (event))
      out->move =
          impartial->make_move (step->problem, place.heap, event->move.offset, event->move.width);
    return;
  }
}

static void
tell_open (const SfStep *step, SfNarration *out)
{
  SfHeap heap = get_heap (step);
  SfHeapRules rules = step->state->game->impartial->get_rules (step->problem->rules);

  out->headline = sf_step_announce (step, sf_heap_name_value (heap).text);
  out->sentence = SF_SAY (step->problem, SF_SAY_OPEN_HEAP, .size = heap.size, .closed = heap.closed,
                          .value = sf_heap_rules_has_move (&rules, heap.size));
}

static void
tell_split (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;
  SfHeap heap = get_heap (step);
  SfHeap left = { event->move.offset };
  SfHeap right = { get_right (step) };
  SfHeapRules rules = step->state->game->impartial->get_rules (step->problem->rules);

  if (heap.closed || !sf_heap_rules_take_splits (&rules, event->move.width)) {
    out->read[out->n_read++] = find_cell (step, right.size);
    out->headline =
        g_strdup_printf ("%s = %s", sf_heap_name_value (right).text, sf_number (event->value).text);
  } else {
    out->read[out->n_read++] = left.size;
    if (right.size != left.size)
      out->read[out->n_read++] = right.size;
    out->headline =
        g_strdup_printf ("%s xor %s = %s xor %s = %s", sf_heap_name_value (left).text,
                         sf_heap_name_value (right).text, sf_number (event->extra[0]).text,
                         sf_number (event->extra[1]).text, sf_number (event->value).text);
  }
  out->sentence = SF_SAY (step->problem, SF_SAY_SPLIT, .size = heap.size, .closed = heap.closed,
                          .move = event->move, .list = name_seen (event).text);
}

static void
tell_mex (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;

  out->headline = g_strdup_printf ("%s = %s", sf_heap_name_value (get_heap (step)).text,
                                   sf_number (event->value).text);
  if (is_open (event - 1))
    out->sentence =
        g_strdup (_ ("No value is one move away, so the smallest missing number is 0."));
  else
    out->sentence = g_strdup_printf (
        _ ("The values one move away are %s, and their mex, the smallest number missing from them, is %s."),
        name_seen (event).text, sf_number (event->value).text);
}

static void
tell_period (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;
  guint start = (guint) event->extra[0];
  guint period = (guint) event->extra[1];

  out->subject = event->key;
  if (period == 0) {
    out->headline = g_strdup (_ ("A formula gives the other values"));
    out->sentence = SF_SAY (step->problem, SF_SAY_FORMULA, 0);
    return;
  }
  out->read[out->n_read++] = event->key - period;
  out->headline = g_strdup_printf (_ ("The values repeat with period %u"), period);
  out->sentence = g_strdup_printf (
      _ ("g(n + %u) = g(n) holds for n from %u to %u, and by the Guy–Smith theorem that is enough for it to hold for ever."),
      period, start, (guint) event->key - period);
}

static void
tell_sum (const SfStep *step, SfNarration *out)
{
  out->headline = g_strdup (_ ("The table is ready"));
  out->sentence = SF_SAY (step->problem, SF_SAY_SUM, 0);
}

static void
tell_term (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;
  SfKey cell = find_cell (step, event->key);
  SfPhrase same = sf_heap_name_value ((SfHeap){ cell });
  gint64 value = event->extra[1];

  out->read[out->n_read++] = cell;
  out->span = step->state->game->impartial->get_span (
      (SfHeap){ event->key, (guint32) event->extra[0] }, event->key);
  out->headline =
      g_strdup_printf (_ ("total = %s xor %s = %s"), sf_number (event->value ^ value).text,
                       sf_number (value).text, sf_number (event->value).text);
  out->sentence =
      SF_SAY (step->problem, SF_SAY_SUM_TERM, .size = event->key, .index = out->span.start,
              .value = value, .name = cell == event->key ? NULL : same.text);
}

static void
tell_answer (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;

  out->headline = sf_outcome_describe (step->state->game, event->value);
  out->move = event->move;
  if (event->extra[1] != 0)
    out->sentence = g_strdup_printf (
        event->value > 0
            ? _ ("At most one heap has more than one counter, so the goal is a total of 1: an odd number of single counters. The total is %s, and Player 1 gets there first.")
            : _ ("No heap has more than one counter, so the goal is a total of 1. The total is %s already, and any move gives that away."),
        sf_number (event->extra[0]).text);
  else if (event->value > 0)
    out->sentence = SF_SAY (step->problem, SF_SAY_WINNING_MOVE, .before = sf_variation_empty (),
                            .move = event->move, .value = event->extra[0]);
  else
    out->sentence =
        g_strdup (_ ("The total is zero, so Player 1 has no move that leaves Player 2 a zero."));
}

static char *
list_variables (const SfStep *step, guint32 call)
{
  const SfEvent *event = step->event;
  SfHeapRules rules = step->state->game->impartial->get_rules (step->problem->rules);
  GString *text = g_string_new (NULL);

  if (is_about_heap (event) || event->site == SF_SITE_PERIOD)
    g_string_printf (text, "n = %s\n", sf_number (get_heap (step).size).text);
  if (event->site == SF_SITE_TRY && sf_heap_rules_split (&rules))
    g_string_append_printf (text, "a = %s\n", sf_number (event->move.offset).text);
  if (event->site == SF_SITE_TRY)
    g_string_append_printf (text, "b = %s\n", sf_number (get_right (step)).text);
  if (event->site == SF_SITE_SUM_TERM)
    /* Translators: this and the next three are variables of the pseudocode. */
    g_string_printf (text, "%s = %s\n", N_ ("size"), sf_number (event->key).text);

  if (is_about_heap (event))
    g_string_append_printf (text, "%s = %s", N_ ("seen"), name_seen (event).text);
  else if (event->site == SF_SITE_PERIOD && event->extra[1] > 0)
    g_string_append_printf (text, "%s = %u", N_ ("period"), (guint) event->extra[1]);
  else if (event->site != SF_SITE_PERIOD)
    g_string_append_printf (
        text, "%s = %s", N_ ("total"),
        sf_number (event->site == SF_SITE_ANSWER ? event->extra[0] : event->value).text);
  return g_strchomp (g_string_free (text, FALSE));
}

const SfNarrator sf_grundy_narrator = {
  .tell = {
    [SF_SITE_OPEN] = tell_open,
    [SF_SITE_TRY] = tell_split,
    [SF_SITE_STORE] = tell_mex,
    [SF_SITE_PERIOD] = tell_period,
    [SF_SITE_RING_OPEN] = tell_open,
    [SF_SITE_RING_TRY] = tell_split,
    [SF_SITE_RING_STORE] = tell_mex,
    [SF_SITE_SUM_START] = tell_sum,
    [SF_SITE_SUM_TERM] = tell_term,
    [SF_SITE_ANSWER] = tell_answer,
  },
  .locate = locate,
  .list_variables = list_variables,
};
