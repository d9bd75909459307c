#include "games/flip/sf-flip-narrator.h"

#include "base/sf-number.h"
#include "game/sf-game.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-names.h"
#include "games/flip/sf-flip-values.h"

#include <glib/gi18n.h>

/* An example of a run is looked for in this many cells. No trace gets to a longer one. */
#define EXAMPLE_CELLS 8192

static gboolean
is_result (const SfTrace *trace, guint32 step)
{
  return trace->complete && step + 1 == trace->events->len;
}

/* The length of the run or ring whose value the event is about. */
static gsize
get_length (const SfTrace *trace, const SfEvent *event)
{
  return event->key == SF_FLIP_RING_KEY ? trace->problem.position->length : event->key;
}

static gsize
get_right (const SfTrace *trace, const SfEvent *split)
{
  return get_length (trace, split) - split->move.at - split->move.width;
}

/* The values of the splits up to `event`, since its cell was opened. */
static SfFlipText
name_seen (const SfEvent *event)
{
  SfFlipSet seen = { 0 };

  for (; event->kind != SF_EVENT_OPEN; event--) {
    if (event->kind == SF_EVENT_WEIGH)
      sf_flip_set_add (&seen, (guint) event->value);
  }
  return sf_flip_name_set (&seen);
}

/* The cell that holds g(n): a run may be longer than the table was filled. */
static SfKey
find_cell (const SfTrace *trace, gsize n)
{
  g_autoptr (SfFlipValues) values = sf_flip_values_new_from_trace (trace);

  return sf_flip_values_fold (values, n);
}

/* Shows the run that a value is about on the first pluses of the board that have room for it. */
static void
show_example (const SfTrace *trace, const SfEvent *event, SfNarration *out)
{
  g_auto (SfFlipBoard) board = { 0 };
  gsize length = get_length (trace, event);
  SfFlipRun run;

  out->subject = event->key;
  sf_flip_board_init (&board, &trace->problem, sf_variation_empty ());

  /* Without the end of the string in reach, a giant run is never read to its end. */
  if (board.length > EXAMPLE_CELLS) {
    board.length = EXAMPLE_CELLS;
    board.rules.ring = FALSE;
  }
  if (!sf_flip_board_find_example (&board, length, G_MAXSIZE, &run))
    return;

  out->start = run.start;
  out->length = length;
  if (event->kind == SF_EVENT_WEIGH)
    out->move =
        (SfMove){ (guint32) ((run.start + event->move.at) % board.length), event->move.width };
}

static void
tell_open (const SfTrace *trace, const SfEvent *event, SfNarration *out)
{
  gsize length = get_length (trace, event);

  /* Translators: %s is a Grundy value, such as “g(6)”. */
  out->headline = g_strdup_printf (_ ("%s is next"), sf_flip_name_value (event->key).text);
  if (event->key == SF_FLIP_RING_KEY)
    out->sentence = g_strdup_printf (
        _ ("A ring of %s has no ends, so a flip leaves one run, wherever it is made."),
        sf_number_grouped (length).text);
  else if (length < sf_flip_rules_unpack (trace->problem.rules).narrowest)
    out->sentence = g_strdup_printf (_ ("A run of %u has no room for a flip."), (guint) length);
  else
    out->sentence = g_strdup_printf (
        _ ("Each flip splits a run of %u into two shorter runs, whose values are in the table."),
        (guint) length);
}

static void
tell_split (const SfTrace *trace, const SfEvent *event, SfNarration *out)
{
  guint left = event->move.at;
  guint right = (guint) get_right (trace, event);

  if (event->key == SF_FLIP_RING_KEY) {
    out->read[out->n_read++] = find_cell (trace, right);
    out->headline = g_strdup_printf ("g(%u) = %u", right, (guint) event->value);
    out->sentence = g_strdup_printf (
        _ ("Flipping %u opens the ring into a run of %s, so the values seen are now %s."),
        event->move.width, sf_number_grouped (right).text, name_seen (event).text);
    return;
  }

  out->read[out->n_read++] = left;
  if (right != left)
    out->read[out->n_read++] = right;
  out->headline =
      g_strdup_printf ("g(%u) xor g(%u) = %u xor %u = %u", left, right, (guint) event->extra[0],
                       (guint) event->extra[1], (guint) event->value);
  out->sentence = g_strdup_printf (
      _ ("Flipping %u of the %u can leave runs of %u and %u, so the values seen are now %s."),
      event->move.width, (guint) event->key, left, right, name_seen (event).text);
}

static void
tell_mex (const SfEvent *event, SfNarration *out)
{
  out->headline =
      g_strdup_printf ("%s = %u", sf_flip_name_value (event->key).text, (guint) event->value);
  if (event[-1].kind == SF_EVENT_OPEN)
    out->sentence =
        g_strdup (_ ("No value is one move away, so the smallest missing number is 0."));
  else
    out->sentence = g_strdup_printf (
        _ ("The values one move away are %s, and their mex, the smallest number missing from them, is %u."),
        name_seen (event).text, (guint) event->value);
}

static void
tell_period (const SfTrace *trace, const SfEvent *event, SfNarration *out)
{
  guint start = (guint) event->extra[0];
  guint period = (guint) event->extra[1];

  out->subject = event->key;
  out->read[out->n_read++] = event->key - period;
  out->headline = g_strdup_printf (_ ("The values repeat with period %u"), period);
  out->sentence = g_strdup_printf (
      _ ("g(n + %u) = g(n) holds for n from %u to %u, and by the Guy–Smith theorem that is enough for it to hold for ever."),
      period, start, (guint) event->key - period);
}

static void
tell_run (const SfTrace *trace, const SfEvent *event, SfNarration *out)
{
  SfKey cell = find_cell (trace, event->key);
  guint value = (guint) event->extra[1];
  guint total = (guint) event->value;

  out->read[out->n_read++] = cell;
  out->start = (gsize) event->extra[0];
  out->length = event->key;
  out->headline = g_strdup_printf (_ ("total = %u xor %u = %u"), total ^ value, value, total);
  if (cell == event->key)
    out->sentence = g_strdup_printf (
        _ ("The run of %s at index %s has the value %u, which is xored into the total."),
        sf_number_grouped (event->key).text, sf_number_grouped (out->start).text, value);
  else
    out->sentence = g_strdup_printf (
        _ ("By the period, the run of %s at index %s has the value g(%u) = %u, which is xored into the total."),
        sf_number_grouped (event->key).text, sf_number_grouped (out->start).text, (guint) cell,
        value);
}

static void
tell_result (const SfTrace *trace, const SfEvent *event, SfNarration *out)
{
  const SfPosition *position = trace->problem.position;

  out->headline = sf_value_describe (position->game, event->value);
  out->move = event->move;
  if (event->value > 0)
    out->sentence = g_strdup_printf (
        _ ("The total is %u, not zero, and flipping %s leaves Player 2 a total of zero."),
        (guint) event->extra[0], sf_flip_move_get_name (event->move, position->length).text);
  else
    out->sentence =
        g_strdup (_ ("The total is zero, so Player 1 has no move that leaves Player 2 a zero."));
}

void
sf_flip_grundy_narrate (const SfTrace *trace, guint32 step, SfNarration *out)
{
  const SfEvent *event = sf_trace_get_event (trace, step);

  if (event->kind != SF_EVENT_OTHER)
    show_example (trace, event, out);

  if (event->kind == SF_EVENT_OPEN) {
    tell_open (trace, event, out);
  } else if (event->kind == SF_EVENT_WEIGH) {
    tell_split (trace, event, out);
  } else if (event->kind == SF_EVENT_WRITE) {
    tell_mex (event, out);
  } else if (is_result (trace, step)) {
    tell_result (trace, event, out);
  } else if (event->line == SF_GRUNDY_PERIOD) {
    tell_period (trace, event, out);
  } else if (event->line == SF_GRUNDY_RUN) {
    tell_run (trace, event, out);
  } else {
    out->headline = g_strdup (_ ("The table is ready"));
    out->sentence = g_strdup (_ (
        "Each run is a game of its own, and the whole string is worth the xor of their values."));
  }
}

char *
sf_flip_grundy_list_variables (const SfTrace *trace, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  GString *text = g_string_new (NULL);

  if (event->kind != SF_EVENT_OTHER) {
    g_string_printf (text, "n = %u\n", (guint) get_length (trace, event));
    if (event->kind == SF_EVENT_WEIGH && event->key != SF_FLIP_RING_KEY)
      g_string_append_printf (text, "a = %u\nb = %u\n", event->move.at,
                              (guint) get_right (trace, event));
    /* Translators: this and the next three are variables of the pseudocode. */
    g_string_append_printf (text, _ ("seen = %s"), name_seen (event).text);
  } else if (event->line == SF_GRUNDY_PERIOD) {
    g_string_printf (text, "n = %u\n", (guint) event->key);
    g_string_append_printf (text, _ ("period = %u"), (guint) event->extra[1]);
  } else {
    if (event->line == SF_GRUNDY_RUN) {
      g_string_printf (text, _ ("length = %u"), (guint) event->key);
      g_string_append_c (text, '\n');
    }
    g_string_append_printf (text, _ ("total = %u"),
                            (guint) (is_result (trace, step) ? event->extra[0] : event->value));
  }
  return g_string_free (text, FALSE);
}
