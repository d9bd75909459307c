/* Tells how the leads of a game for points are worked out. */

#include "base/sf-number.h"
#include "teach/sf-narrator.h"
#include "teach/sf-narrators.h"
#include "teach/sf-recurrence.h"

#include <glib/gi18n.h>

#define LEAD(value) sf_scoring_points.label_value (value).text

static gboolean
prunes (const SfStep *step)
{
  return (step->trace->solver->flags & SF_SOLVER_PRUNES) != 0;
}

static SfState *
load (const SfStep *step)
{
  return sf_state_load (step->state, step->event->key);
}

static SfPhrase
get_name (const SfStep *step)
{
  return sf_trace_name_key (step->trace, step->event->key);
}

static const SfEvent *
get_entry (const SfStep *step)
{
  return sf_trace_get_entry (step->trace, step->event->call);
}

/* The entry of the call that made the current one, or NULL for the first. */
static const SfEvent *
get_caller (const SfStep *step)
{
  guint32 parent = sf_trace_get_call (step->trace, step->event->call)->parent;

  return parent == SF_NO_CALL ? NULL : sf_trace_get_entry (step->trace, parent);
}

/* The best so far in the call or cell of `event`, once that is over. */
static gint64
get_best (const SfEvent *event)
{
  if (event->site == SF_SITE_CUTOFF)
    event--;
  if (event->site == SF_SITE_CALL || event->site == SF_SITE_OPEN)
    return -SF_INFINITY;
  return event->site == SF_SITE_TRY ? MAX (event->value, event->extra[0]) : event->value;
}

static void
locate (const SfStep *step, SfNarration *out)
{
  SfState *state = load (step);
  const SfTableShape *shape = state->game->shape;

  out->span = shape->get_span (state);
  if (step->trace->solver->flags & SF_SOLVER_STORES && shape->is_shown (state) &&
      (step->event->call == SF_NO_CALL || sf_state_has_move (state)))
    out->subject = step->event->key;
}

static void
add_read (const SfStep *step, SfKey key, SfNarration *out)
{
  if (sf_trace_find_store (step->trace, key) != SF_NO_STEP)
    out->read[out->n_read++] = key;
}

static char *
describe_task (const SfStep *step)
{
  const SfEvent *event = step->event;

  if (prunes (step) && (event->extra[0] != -SF_INFINITY || event->extra[1] != SF_INFINITY))
    return g_strdup_printf (_ ("Only a lead between α = %s and β = %s must be found exactly."),
                            LEAD (event->extra[0]), LEAD (event->extra[1]));
  if (step->trace->solver->flags == SF_SOLVER_CALLS &&
      sf_trace_get_call (step->trace, event->call)->original != event->call &&
      sf_state_has_move (load (step)))
    return g_strdup (
        _ ("The answer was found before, but nothing was stored, so the work is repeated."));
  return SF_SAY (step->problem, SF_SAY_QUESTION, .state = load (step));
}

static void
tell_task (const SfStep *step, SfNarration *out)
{
  const SfEvent *caller = step->event->call == SF_NO_CALL ? NULL : get_caller (step);
  SfMove move = step->event->move;
  SfState *before;

  out->headline = sf_step_announce (step, get_name (step).text);
  out->sentence = describe_task (step);
  if (!caller)
    return;
  before = sf_state_load (step->state, caller->key);
  out->sentence = sf_join_texts (
      /* Translators: as in "Taking 2 stones (2, 3) in lead(1) scores 5." */
      g_strdup_printf (_ ("%s in %s scores %s."),
                       sf_state_name_move (before, move, SF_WORDS_SUBJECT).text,
                       sf_trace_name_key (step->trace, caller->key).text,
                       sf_number (sf_state_get_gain (before, move)).text),
      " ", out->sentence);
}

static void
tell_hit (const SfStep *step, SfNarration *out)
{
  SfKey caller = get_caller (step)->key;
  SfState *before = sf_state_load (step->state, caller);
  SfMove move = get_entry (step)->move;
  SfTerm term = { move, sf_state_get_gain (before, move), step->event->value };

  out->headline = g_strdup_printf (_ ("%s is already in the table"), get_name (step).text);
  out->sentence = g_strdup_printf (
      /* Translators: ends as in "Taking 2 stones (2, 3) in lead(1) is worth 5 − 7 = −2." */
      _ ("It returns %s at once. That is the opponent’s lead, so it is subtracted. %s in %s is worth %s = %s."),
      LEAD (term.reply), sf_state_name_move (before, move, SF_WORDS_SUBJECT).text,
      sf_trace_name_key (step->trace, caller).text, sf_term_format (term).text,
      sf_number (term.gain - term.reply).text);
  add_read (step, step->event->key, out);
}

static char *
compare_with_best (gint64 worth, gint64 best)
{
  if (best == -SF_INFINITY)
    return g_strdup (_ ("As the first move tried, it is the best so far."));
  return g_strdup_printf (worth > best ? _ ("That beats %s, so it is the best so far.")
                                       : _ ("That does not beat %s, the best so far."),
                          LEAD (best));
}

static void
tell_try (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;
  gboolean bottom_up = event->call == SF_NO_CALL;
  SfState *state = load (step);
  gint64 gain = sf_state_get_gain (state, event->move);
  SfBound reply = bottom_up ? SF_BOUND_EXACT : sf_trace_get_bound (step->trace, event[-1].call);
  char *sum;

  /* Translators: as in "Taking 2 stones (2, 3) is worth +5". */
  out->headline = g_strdup_printf (reply == SF_BOUND_EXACT      ? _ ("%s is worth %s")
                                   : reply == SF_BOUND_AT_LEAST ? _ ("%s is worth at most %s")
                                                                : _ ("%s is worth at least %s"),
                                   sf_state_name_move (state, event->move, SF_WORDS_SUBJECT).text,
                                   LEAD (event->value));
  sf_state_apply (state, event->move);
  if (bottom_up && !state->game->shape->is_shown (state))
    sum = SF_SAY (step->problem, SF_SAY_LAST_MOVE, .value = gain);
  else
    /* Translators: as in "Its score minus the opponent’s dp[3] is 5 − 7 = −2." */
    sum = g_strdup_printf (_ ("Its score minus the opponent’s %s is %s = %s."),
                           state->game->wording->name_state (state, !bottom_up).text,
                           sf_term_format ((SfTerm){ event->move, gain, gain - event->value }).text,
                           sf_number (event->value).text);
  out->sentence = sf_join_texts (sum, " ", compare_with_best (event->value, event->extra[0]));
  /* The call's label keeps the α that it was given. */
  if (prunes (step) && get_best (event) > get_entry (step)->extra[0])
    out->sentence = sf_join_texts (out->sentence, " ",
                                   g_strdup_printf (_ ("In this call, α has risen from %s to %s."),
                                                    LEAD (get_entry (step)->extra[0]),
                                                    LEAD (get_best (event))));
  out->move = event->move;
  add_read (step, sf_state_get_key (state), out);
}

static void
tell_cutoff (const SfStep *step, SfNarration *out)
{
  guint n_skipped = (guint) step->event->value;

  out->headline = g_strdup_printf (ngettext ("%s skips %u move", "%s skips %u moves", n_skipped),
                                   get_name (step).text, n_skipped);
  out->sentence = g_strdup_printf (
      _ ("α has risen from %s to %s, so it has reached or passed β = %s. The opponent does at least as well with an earlier move, and will not come here."),
      LEAD (get_entry (step)->extra[0]), LEAD (get_best (step->event)),
      LEAD (get_entry (step)->extra[1]));
}

/* The best move, and the cells that were read to find it. */
static char *
describe_choice (const SfStep *step, SfNarration *out)
{
  SfRecurrence recurrence = sf_recurrence_from_trace (step->trace, step->index, step->state);
  g_auto (SfExplanation) explanation = sf_recurrence_explain (&recurrence);

  for (guint i = 0; i < explanation.n_dependencies; i++)
    add_read (step, explanation.dependencies[i].key, out);
  if (recurrence.n_moves == 0)
    return g_steal_pointer (&explanation.sentence);

  out->move = recurrence.best.move;
  /* Translators: as in "Taking 2 stones (2, 6) is best: 8 − (−1) = 9." */
  return g_strdup_printf (recurrence.n_moves > 1 ? _ ("%s is best: %s = %s.")
                                                 : _ ("%s is the only move: %s = %s."),
                          sf_state_name_move (step->state, out->move, SF_WORDS_SUBJECT).text,
                          sf_term_format (recurrence.best).text, sf_number (recurrence.value).text);
}

static char *
add_result (const SfStep *step, char *sentence)
{
  g_autofree char *result = sf_outcome_describe (step->state->game, step->event->value);

  /* Translators: %s is a result, as "Player 2 wins by 1" or "Tie". */
  return sf_join_texts (sentence, " ",
                        g_strdup_printf (_ ("That is the result of the game: %s."), result));
}

static void
tell_return (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;
  SfBound bound = sf_trace_get_bound (step->trace, event->call);

  out->headline =
      g_strdup_printf (event->stores ? _ ("%s stores and returns %s") : _ ("%s returns %s"),
                       get_name (step).text, LEAD (event->value));
  if (bound == SF_BOUND_AT_LEAST)
    out->sentence = g_strdup_printf (
        _ ("This is only a bound. The true lead may be higher, but from β = %s up that changes nothing."),
        LEAD (get_entry (step)->extra[1]));
  else if (bound == SF_BOUND_AT_MOST)
    out->sentence = g_strdup_printf (
        _ ("This is only a bound. The true lead may be lower, but from α = %s down that changes nothing."),
        LEAD (get_entry (step)->extra[0]));
  else
    out->sentence = describe_choice (step, out);

  if (!get_caller (step))
    out->sentence = add_result (step, out->sentence);
}

static void
tell_store (const SfStep *step, SfNarration *out)
{
  out->headline =
      g_strdup_printf (_ ("%s is set to %s"), get_name (step).text, LEAD (step->event->value));
  out->sentence = describe_choice (step, out);
}

static void
tell_answer (const SfStep *step, SfNarration *out)
{
  out->headline = g_strdup (_ ("The table is full"));
  out->sentence =
      add_result (step, g_strdup_printf (_ ("Player 1 moves first, so %s = %s is their lead."),
                                         get_name (step).text, LEAD (step->event->value)));
}

static void
label_call (const SfStep *step, SfCallLabel *out)
{
  static const char *const signs[] = {
    [SF_BOUND_EXACT] = "", [SF_BOUND_AT_LEAST] = "≥", [SF_BOUND_AT_MOST] = "≤"
  };
  const SfEvent *entry = step->event;
  const SfEvent *caller = get_caller (step);
  guint32 leave = sf_trace_get_call (step->trace, entry->call)->leave;

  g_strlcpy (out->name, get_name (step).text, sizeof out->name);
  if (leave != SF_NO_STEP)
    g_snprintf (out->result, sizeof out->result, "%s%s",
                signs[sf_trace_get_bound (step->trace, entry->call)],
                LEAD (sf_trace_get_event (step->trace, leave)->value));
  if (prunes (step))
    g_snprintf (out->detail, sizeof out->detail, "α=%s β=%s", LEAD (entry->extra[0]),
                LEAD (entry->extra[1]));
  if (caller)
    g_strlcpy (
        out->move,
        sf_state_name_move (sf_state_load (step->state, caller->key), entry->move, SF_WORDS_BRIEF)
            .text,
        sizeof out->move);
}

static char *
list_variables (const SfStep *step, guint32 call)
{
  const SfEvent *event = step->event;
  gboolean waiting = event->call != call;
  const SfEvent *own = call == SF_NO_CALL ? event : sf_trace_get_entry (step->trace, call);
  SfState *state = sf_state_load (step->state, own->key);
  gboolean has_move = sf_state_has_move (state);
  gint64 best = get_best (waiting ? event - 1 : event);
  g_autoptr (GPtrArray) variables = g_ptr_array_new_with_free_func (g_free);

  if (call == SF_NO_CALL)
    g_ptr_array_add (variables, SF_SAY (step->problem, SF_SAY_TABLE_VARIABLES,
                                        .state = event->site == SF_SITE_ANSWER ? NULL : state));
  if (waiting || event->site == SF_SITE_TRY)
    g_ptr_array_add (variables, SF_SAY (step->problem, SF_SAY_MOVE_VARIABLE, .state = state,
                                        .move = event->move));
  if (waiting || (has_move && event->site != SF_SITE_CALL && event->site != SF_SITE_HIT &&
                  event->site != SF_SITE_ANSWER))
    /* Translators: a variable of the pseudocode. */
    g_ptr_array_add (variables, g_strconcat (N_ ("best"), " = ", LEAD (best), NULL));
  if (prunes (step))
    g_ptr_array_add (variables,
                     g_strdup_printf ("α = %s\nβ = %s",
                                      LEAD (has_move ? MAX (own->extra[0], best) : own->extra[0]),
                                      LEAD (own->extra[1])));
  g_ptr_array_add (variables, NULL);
  return g_strjoinv ("\n", (char **) variables->pdata);
}

const SfNarrator sf_lead_narrator = {
  .tell = {
    [SF_SITE_CALL] = tell_task,
    [SF_SITE_BASE] = tell_return,
    [SF_SITE_HIT] = tell_hit,
    [SF_SITE_TRY] = tell_try,
    [SF_SITE_CUTOFF] = tell_cutoff,
    [SF_SITE_RETURN] = tell_return,
    [SF_SITE_OPEN] = tell_task,
    [SF_SITE_STORE] = tell_store,
    [SF_SITE_STORE_BASE] = tell_store,
    [SF_SITE_ANSWER] = tell_answer,
  },
  .locate = locate,
  .label_call = label_call,
  .list_variables = list_variables,
};
