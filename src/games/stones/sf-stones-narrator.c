/* Tells each event of a trace in a headline and a sentence. */

#include "games/stones/sf-stones-narrator.h"

#include "games/stones/sf-stones-calls.h"
#include "games/stones/sf-stones-quiz.h"
#include "games/stones/sf-stones-solvers.h"
#include "games/stones/sf-stones-table.h"
#include "games/stones/sf-stones-working.h"

#include <glib/gi18n.h>

/* The step that is being told. */
typedef struct {
  const SfTrace *trace;
  SfStones stones;
  guint32 step;
  const SfEvent *event;
  SfSpan span;
  SfPhrase name; /* of its call or cell */
} Scene;

static char *
join_sentences (char *first, char *second)
{
  char *both = g_strjoin (" ", first, second, NULL);

  g_free (first);
  g_free (second);
  return both;
}

static char *
pose_question (const Scene *scene)
{
  SfSpan span = scene->span;

  if (sf_span_size (span) == 0)
    return g_strdup (_ ("What lead can the player to move get with no stones left?"));
  if (sf_span_size (span) == 1)
    return g_strdup_printf (_ ("What lead can the player to move force on stone %u alone?"),
                            span.start);
  return g_strdup_printf (_ ("What lead can the player to move force on stones %u to %u?"),
                          span.start, span.end - 1);
}

static char *
describe_try (const Scene *scene)
{
  SfSpan before = sf_stones_get_caller_span (scene->trace, scene->event->call);

  return g_strdup_printf (
      /* Translators: as in "Taking 2 in lead(1) scores 5." */
      _ ("%s in %s scores %s."),
      sf_stones_name_taking (&scene->stones, before, scene->event->move).text,
      sf_stones_name_call (&scene->stones, before).text,
      sf_number (sf_stones_gain (&scene->stones, scene->event->move)).text);
}

static char *
describe_window (const Scene *scene)
{
  gint64 alpha = scene->event->extra[0];
  gint64 beta = scene->event->extra[1];

  if (alpha == -SF_STONES_INFINITY && beta == SF_STONES_INFINITY)
    return pose_question (scene);
  return g_strdup_printf (_ ("Only a lead between α = %s and β = %s must be found exactly."),
                          sf_stones_name_bound (alpha).text, sf_stones_name_bound (beta).text);
}

static void
tell_call (const Scene *scene, SfNarration *out)
{
  guint32 call = scene->event->call;
  gboolean repeat = sf_trace_get_call (scene->trace, call)->original != call;
  char *task;

  out->headline =
      g_strdup_printf (repeat ? _ ("%s is called again") : _ ("%s is called"), scene->name.text);
  if (sf_stones_prunes (scene->trace))
    task = describe_window (scene);
  else if (repeat && scene->trace->solver == &sf_stones_recursion &&
           sf_stones_has_move (&scene->stones, scene->span))
    task = g_strdup (
        _ ("The answer was found before, but nothing was stored, so the work is repeated."));
  else
    task = pose_question (scene);
  out->sentence = sf_stones_is_first_call (scene->trace, call)
                      ? task
                      : join_sentences (describe_try (scene), task);
}

static char *
announce_result (const Scene *scene)
{
  g_autofree char *result = sf_value_describe (&sf_stones_game, scene->event->value);

  /* Translators: %s is a result, as "Player 2 wins by 1" or "Tie". */
  return g_strdup_printf (_ ("That is the result of the game: %s."), result);
}

static void
tell_hit (const Scene *scene, SfNarration *out)
{
  SfSpan before = sf_stones_get_caller_span (scene->trace, scene->event->call);
  SfMove move = sf_stones_get_entry (scene->trace, scene->event->call)->move;
  SfTerm term = { move, sf_stones_gain (&scene->stones, move), scene->event->value };

  out->headline = g_strdup_printf (_ ("%s is already in the table"), scene->name.text);
  out->sentence = g_strdup_printf (
      /* Translators: ends as in "Taking 2 in lead(1) is then worth 5 − 7 = −2." */
      _ ("It returns %s at once. %s in %s is then worth %s = %s."),
      sf_number_signed (term.reply).text, sf_stones_name_taking (&scene->stones, before, move).text,
      sf_stones_name_call (&scene->stones, before).text, sf_term_format (term).text,
      sf_number (term.gain - term.reply).text);
  out->read[out->n_read++] = scene->event->key;
}

static char *
compare_with_best (gint64 worth, gint64 best)
{
  if (best == -SF_STONES_INFINITY)
    return g_strdup (_ ("As the first move tried, it is the best so far."));
  if (worth > best)
    return g_strdup_printf (_ ("That beats %s, so it is the best so far."),
                            sf_number_signed (best).text);
  return g_strdup_printf (_ ("That does not beat %s, the best so far."),
                          sf_number_signed (best).text);
}

static void
tell_weighing (const Scene *scene, SfNarration *out)
{
  const SfEvent *event = scene->event;
  gboolean bottom_up = event->call == SF_NO_CALL;
  SfSpan rest = sf_span_after (scene->span, event->move);
  gint64 gain = sf_stones_gain (&scene->stones, event->move);
  SfTerm term = { event->move, gain, gain - event->value };
  SfPhrase taking = sf_stones_name_taking (&scene->stones, scene->span, event->move);
  SfPhrase source = (bottom_up ? sf_stones_name_cell : sf_stones_name_call) (&scene->stones, rest);
  SfBound reply =
      bottom_up ? SF_BOUND_EXACT
                : sf_stones_get_bound (scene->trace,
                                       sf_trace_get_event (scene->trace, scene->step - 1)->call);
  char *sum;

  /* Translators: as in "Taking 2 is worth +5". */
  out->headline = g_strdup_printf (reply == SF_BOUND_EXACT      ? _ ("%s is worth %s")
                                   : reply == SF_BOUND_AT_LEAST ? _ ("%s is worth at most %s")
                                                                : _ ("%s is worth at least %s"),
                                   taking.text, sf_number_signed (event->value).text);
  if (bottom_up && !sf_stones_has_cell (&scene->stones, rest))
    sum = g_strdup_printf (_ ("It scores %s and leaves no stones."), sf_number (gain).text);
  else
    /* Translators: as in "Its score minus the opponent’s dp[3] is 5 − 7 = −2." */
    sum = g_strdup_printf (_ ("Its score minus the opponent’s %s is %s = %s."), source.text,
                           sf_term_format (term).text, sf_number (event->value).text);
  out->sentence = join_sentences (sum, compare_with_best (event->value, event->extra[0]));
  out->move = event->move;
  if (sf_trace_find_store (scene->trace, sf_span_to_key (rest)) != SF_NO_STEP)
    out->read[out->n_read++] = sf_span_to_key (rest);
}

static void
tell_cut (const Scene *scene, SfNarration *out)
{
  guint n_skipped = (guint) scene->event->value;

  out->headline = g_strdup_printf (ngettext ("%s skips %u move", "%s skips %u moves", n_skipped),
                                   scene->name.text, n_skipped);
  out->sentence = g_strdup_printf (
      _ ("α = %s has reached β = %s. The opponent can do at least as well by an earlier move, and will not let the game come here."),
      sf_number_signed (sf_stones_get_best (scene->trace, scene->step)).text,
      sf_stones_name_bound (sf_stones_get_entry (scene->trace, scene->event->call)->extra[1]).text);
}

/* The best move, and the cells that were read to find it. */
static char *
describe_choice (const Scene *scene, SfNarration *out)
{
  SfWorking working = sf_working_from_trace (scene->trace, scene->step);
  g_auto (SfExplanation) explanation = sf_working_explain (&working, &scene->stones);

  for (guint i = 0; i < explanation.n_dependencies; i++) {
    if (sf_trace_find_store (scene->trace, explanation.dependencies[i].key) != SF_NO_STEP)
      out->read[out->n_read++] = explanation.dependencies[i].key;
  }
  if (working.n_moves == 0)
    return g_steal_pointer (&explanation.sentence);

  out->move = working.best.move;
  /* Translators: as in "Taking 3 is best: 8 − (−1) = 9." */
  return g_strdup_printf (working.n_moves > 1 ? _ ("%s is best: %s = %s.")
                                              : _ ("%s is the only move: %s = %s."),
                          sf_stones_name_taking (&scene->stones, scene->span, out->move).text,
                          sf_term_format (working.best).text, sf_number (working.value).text);
}

static void
tell_return (const Scene *scene, SfNarration *out)
{
  const SfEvent *event = scene->event;
  const SfEvent *entry = sf_stones_get_entry (scene->trace, event->call);
  SfBound bound = sf_stones_get_bound (scene->trace, event->call);

  out->headline =
      g_strdup_printf (event->stores ? _ ("%s stores and returns %s") : _ ("%s returns %s"),
                       scene->name.text, sf_number_signed (event->value).text);
  if (bound == SF_BOUND_AT_LEAST)
    out->sentence = g_strdup_printf (
        _ ("This is only a bound. The true lead may be higher, but from β = %s up that changes nothing."),
        sf_stones_name_bound (entry->extra[1]).text);
  else if (bound == SF_BOUND_AT_MOST)
    out->sentence = g_strdup_printf (
        _ ("This is only a bound. The true lead may be lower, but from α = %s down that changes nothing."),
        sf_stones_name_bound (entry->extra[0]).text);
  else
    out->sentence = describe_choice (scene, out);

  if (sf_stones_is_first_call (scene->trace, event->call))
    out->sentence = join_sentences (out->sentence, announce_result (scene));
}

static void
tell_answer (const Scene *scene, SfNarration *out)
{
  out->headline = g_strdup (_ ("The table is full"));
  out->sentence = join_sentences (
      g_strdup_printf (_ ("Player 1 moves first, so %s = %s is their lead."), scene->name.text,
                       sf_number_signed (scene->event->value).text),
      announce_result (scene));
}

static SfVariation *
trace_line (const SfTrace *trace, guint32 call)
{
  guint length = sf_trace_get_call (trace, call)->depth;
  g_autofree SfMove *moves = g_new (SfMove, length);

  for (guint i = length; i-- > 0; call = sf_trace_get_call (trace, call)->parent)
    moves[i] = sf_stones_get_entry (trace, call)->move;
  return sf_variation_new (moves, length);
}

static void
narrate (const SfTrace *trace, guint32 step, SfNarration *out)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  Scene scene = { trace, sf_stones_unpack (&trace->problem), step, event,
                  sf_span_from_key (event->key) };

  scene.name = (event->call == SF_NO_CALL ? sf_stones_name_cell
                                          : sf_stones_name_call) (&scene.stones, scene.span);
  out->start = scene.span.start;
  out->length = sf_span_size (scene.span);
  if (event->call != SF_NO_CALL)
    out->variation = trace_line (trace, event->call);
  if ((trace->solver->flags & SF_SOLVER_STORES) && sf_stones_has_cell (&scene.stones, scene.span) &&
      (event->call == SF_NO_CALL || sf_stones_has_move (&scene.stones, scene.span)))
    out->subject = event->key;

  switch ((SfEventKind) event->kind) {
  case SF_EVENT_CALL:
    tell_call (&scene, out);
    break;
  case SF_EVENT_HIT:
    tell_hit (&scene, out);
    break;
  case SF_EVENT_BASE:
  case SF_EVENT_RETURN:
    tell_return (&scene, out);
    break;
  case SF_EVENT_WEIGH:
    tell_weighing (&scene, out);
    break;
  case SF_EVENT_CUT:
    tell_cut (&scene, out);
    break;
  case SF_EVENT_OPEN:
    out->headline = g_strdup_printf (_ ("%s is next"), scene.name.text);
    out->sentence = pose_question (&scene);
    break;
  case SF_EVENT_WRITE:
    out->headline = g_strdup_printf (_ ("%s is set to %s"), scene.name.text,
                                     sf_number_signed (event->value).text);
    out->sentence = describe_choice (&scene, out);
    break;
  case SF_EVENT_OTHER:
    tell_answer (&scene, out);
    break;
  }
}

const SfNarrator sf_stones_narrator = {
  .new_table = sf_stones_new_replay_table,
  .narrate = narrate,
  .label_call = sf_stones_label_call,
  .list_variables = sf_stones_list_variables,
  .ask = sf_stones_ask,
};
