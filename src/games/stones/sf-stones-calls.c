/* What a trace says about each call. */

#include "games/stones/sf-stones-calls.h"

#include "games/stones/sf-stones-solvers.h"
#include "games/stones/sf-stones-words.h"

#include <glib/gi18n.h>

gboolean
sf_stones_prunes (const SfTrace *trace)
{
  return trace->solver == &sf_stones_alpha_beta;
}

const SfEvent *
sf_stones_get_entry (const SfTrace *trace, guint32 call)
{
  return sf_trace_get_event (trace, sf_trace_get_call (trace, call)->enter);
}

SfSpan
sf_stones_get_caller_span (const SfTrace *trace, guint32 call)
{
  return sf_span_from_key (
      sf_stones_get_entry (trace, sf_trace_get_call (trace, call)->parent)->key);
}

gboolean
sf_stones_is_first_call (const SfTrace *trace, guint32 call)
{
  return sf_trace_get_call (trace, call)->parent == SF_NO_CALL;
}

SfBound
sf_stones_get_bound (const SfTrace *trace, guint32 call)
{
  const SfEvent *entry = sf_stones_get_entry (trace, call);
  const SfEvent *last = sf_trace_get_event (trace, sf_trace_get_call (trace, call)->leave);
  SfStones stones = sf_stones_unpack (&trace->problem);

  if (!sf_stones_prunes (trace) || last->kind != SF_EVENT_RETURN)
    return SF_BOUND_EXACT;
  /* Where the only move ends the game, nothing can have been skipped. */
  if (sf_stones_count_moves (&stones, sf_span_size (sf_span_from_key (last->key))) == 1 &&
      !sf_stones_has_move (&stones, sf_span_after (sf_span_from_key (last->key), last->move)))
    return SF_BOUND_EXACT;
  if (last->value >= entry->extra[1])
    return SF_BOUND_AT_LEAST;
  return last->value <= entry->extra[0] ? SF_BOUND_AT_MOST : SF_BOUND_EXACT;
}

gint64
sf_stones_get_best (const SfTrace *trace, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (trace, step);

  if (event->kind == SF_EVENT_CUT)
    event = sf_trace_get_event (trace, step - 1);
  if (event->kind == SF_EVENT_CALL || event->kind == SF_EVENT_OPEN)
    return -SF_STONES_INFINITY;
  return event->kind == SF_EVENT_WEIGH ? MAX (event->value, event->extra[0]) : event->value;
}

void
sf_stones_label_call (const SfTrace *trace, guint32 call, SfCallLabel *out)
{
  static const char *const signs[] = {
    [SF_BOUND_EXACT] = "", [SF_BOUND_AT_LEAST] = "≥", [SF_BOUND_AT_MOST] = "≤"
  };
  SfStones stones = sf_stones_unpack (&trace->problem);
  const SfEvent *entry = sf_stones_get_entry (trace, call);
  guint32 leave = sf_trace_get_call (trace, call)->leave;

  g_strlcpy (out->name, sf_stones_name_call (&stones, sf_span_from_key (entry->key)).text,
             sizeof out->name);
  if (leave != SF_NO_STEP)
    g_snprintf (out->result, sizeof out->result, "%s%s", signs[sf_stones_get_bound (trace, call)],
                sf_number_signed (sf_trace_get_event (trace, leave)->value).text);
  if (sf_stones_prunes (trace))
    g_snprintf (out->detail, sizeof out->detail, "α=%s β=%s",
                sf_stones_name_bound (entry->extra[0]).text,
                sf_stones_name_bound (entry->extra[1]).text);
  if (!sf_stones_is_first_call (trace, call))
    g_strlcpy (out->move,
               sf_stones_name_take (&stones, sf_stones_get_caller_span (trace, call), entry->move,
                                    SF_WORDS_BRIEF)
                   .text,
               sizeof out->move);
}

char *
sf_stones_list_variables (const SfTrace *trace, guint32 call, guint32 step)
{
  SfStones stones = sf_stones_unpack (&trace->problem);
  const SfEvent *event = sf_trace_get_event (trace, step);
  gboolean waiting = event->call != call;
  SfSpan span = sf_span_from_key (waiting ? sf_stones_get_entry (trace, call)->key : event->key);
  gint64 best = sf_stones_get_best (trace, waiting ? step - 1 : step);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) variables = NULL;

  if (call == SF_NO_CALL) {
    g_strv_builder_add (builder, sf_phrase ("n = %u", stones.length).text);
    if (event->kind != SF_EVENT_OTHER)
      g_strv_builder_add (
          builder,
          sf_phrase (stones.ends ? "i = %u\nj = %u" : "i = %u", span.start, span.end - 1).text);
  }
  if (waiting || event->kind == SF_EVENT_WEIGH) {
    g_strv_builder_add (builder, sf_phrase (!stones.ends                   ? "k = %u"
                                            : event->move.at == span.start ? _ ("k = %u (front)")
                                                                           : _ ("k = %u (back)"),
                                            event->move.width)
                                     .text);
  }
  if (waiting || (event->kind != SF_EVENT_CALL && event->kind != SF_EVENT_HIT &&
                  event->kind != SF_EVENT_OTHER && sf_stones_has_move (&stones, span)))
    g_strv_builder_add (builder, sf_phrase (
                                     /* Translators: "best" is the variable in the pseudocode. */
                                     _ ("best = %s"), sf_stones_name_bound (best).text)
                                     .text);
  if (sf_stones_prunes (trace)) {
    const SfEvent *entry = sf_stones_get_entry (trace, call);
    gint64 alpha =
        sf_stones_has_move (&stones, span) ? MAX (entry->extra[0], best) : entry->extra[0];

    g_strv_builder_add (builder, sf_phrase ("α = %s, β = %s", sf_stones_name_bound (alpha).text,
                                            sf_stones_name_bound (entry->extra[1]).text)
                                     .text);
  }

  variables = g_strv_builder_end (builder);
  return g_strjoinv (call == SF_NO_CALL ? "\n" : ", ", variables);
}
