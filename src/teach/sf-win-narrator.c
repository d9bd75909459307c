/* Tells how a search finds out who wins. */

#include "base/sf-number.h"
#include "engine/impartial/sf-sorted-heaps.h"
#include "teach/sf-memo-table.h"
#include "teach/sf-narrator.h"
#include "teach/sf-narrators.h"

#include <glib/gi18n.h>

/* Naming a move or a board means replaying the line to it, which a frame cannot do for every deeper
 * call. */
#define DEEPEST_NAMED 2000

static const SfCall *
get_call (const SfStep *step)
{
  return sf_trace_get_call (step->trace, step->event->call);
}

/* Empty unless the game names its boards. A memo may know the state by a shorter name. */
static SfPhrase
name_board (const SfStep *step, guint32 call)
{
  const SfWording *wording = step->state->game->wording;
  g_autoptr (SfVariation) variation = NULL;
  g_autoptr (SfState) state = NULL;

  if (!wording->name_state || sf_trace_get_call (step->trace, call)->depth > DEEPEST_NAMED)
    return (SfPhrase){ "" };
  variation = sf_trace_get_variation (step->trace, call);
  state = sf_state_new (step->problem, variation);
  return wording->name_state (state, TRUE);
}

static SfPhrase
name_call (const SfStep *step, guint32 call)
{
  SfPhrase name = name_board (step, call);

  if (!*name.text)
    name = sf_trace_name_state (step->trace, call, SF_BRIEF_NAME);
  return sf_phrase ("wins(%s)", name.text);
}

static SfPhrase
get_name (const SfStep *step)
{
  return name_call (step, step->event->call);
}

static SfPlayer
get_mover (const SfStep *step)
{
  return sf_player_at_turn (get_call (step)->depth);
}

static SfPlayer
get_opponent (const SfStep *step)
{
  return sf_player_at_turn (get_call (step)->depth + 1);
}

static void
locate (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;

  if (!(step->trace->solver->flags & SF_SOLVER_STORES))
    return;
  out->subject = event->key;
  if (event->site == SF_SITE_HIT || event->site == SF_SITE_TRY)
    out->read[out->n_read++] = event->site == SF_SITE_HIT ? event->key : event[-1].key;
}

static char *
mention_memo (const SfStep *step, char *sentence)
{
  guint32 call = step->event->call;

  if (*name_board (step, call).text && step->trace->solver->flags & SF_SOLVER_STORES)
    return sf_join_texts (
        sentence, " ",
        /* Translators: %s is a set of heaps, such as “{2, 5}”. */
        g_strdup_printf (
            _ ("The memo keeps that under %s, as order and empty heaps do not matter."),
            sf_trace_name_state (step->trace, call, SF_FULL_NAME).text));
  return step->event->stores ? sf_join_texts (sentence, " ", g_strdup (_ ("The memo keeps that.")))
                             : sentence;
}

static void
tell_call (const SfStep *step, SfNarration *out)
{
  SfSolverFlags flags = step->trace->solver->flags;
  const SfCall *call = get_call (step);
  g_autoptr (SfVariation) before =
      call->depth > 0 ? sf_variation_new (out->variation->moves, call->depth - 1) : NULL;
  SfSentence sentence = SF_SAY_TRY;

  if (call->depth == 0)
    sentence = flags & SF_SOLVER_REDUCES ? SF_SAY_FIRST_CALL_ON_HEAPS : SF_SAY_FIRST_CALL;
  else if (call->original != step->event->call && !(flags & SF_SOLVER_STORES))
    sentence = SF_SAY_REPEAT;
  out->headline = sf_step_announce (step, get_name (step).text);
  out->sentence = SF_SAY (step->problem, sentence, .before = before, .move = step->event->move,
                          .player = get_opponent (step), .index = call->original);
}

static void
tell_base (const SfStep *step, SfNarration *out)
{
  gboolean wins = step->event->value > 0;

  out->headline = g_strdup_printf (_ ("No move is left: Player %d wins"),
                                   (wins ? get_mover (step) : get_opponent (step)) + 1);
  if (step->trace->solver->flags & SF_SOLVER_REDUCES && sf_heap_reduction_cancels (step->problem))
    out->sentence = SF_SAY (step->problem, SF_SAY_HEAPS_CANCEL, .name = get_name (step).text,
                            .player = get_mover (step));
  else
    out->sentence = g_strdup_printf (
        wins ? _ ("Player %d cannot move, which wins under misère, so %s returns true.")
             : _ ("Player %d cannot move and loses, so %s returns false."),
        get_mover (step) + 1, get_name (step).text);
  out->sentence = mention_memo (step, out->sentence);
}

static void
tell_hit (const SfStep *step, SfNarration *out)
{
  out->headline = g_strdup_printf (_ ("%s is already in the memo"), get_name (step).text);
  out->sentence = g_strdup_printf (
      step->event->value > 0
          ? _ ("Call %s found that the player to move wins here, so it returns true at once.")
          : _ ("Call %s found that the player to move loses here, so it returns false at once."),
      sf_number_grouped (get_call (step)->original + 1).text);
  out->sentence = mention_memo (step, out->sentence);
}

static void
tell_try (const SfStep *step, SfNarration *out)
{
  const SfEvent *event = step->event;

  out->move = event->move;
  out->headline = SF_SAY (step->problem, SF_SAY_MOVE_RESULT, .before = out->variation,
                          .move = event->move, .value = event->value);
  out->sentence =
      SF_SAY (step->problem, SF_SAY_REPLY, .name = name_call (step, event[-1].call).text,
              .value = event[-1].value, .player = get_opponent (step));
}

static char *
describe_loss (const SfStep *step)
{
  guint32 at = step->index;
  guint n_tried = 0;

  for (guint32 call; (call = sf_trace_find_tried_call (step->trace, at)) != SF_NO_CALL; n_tried++)
    at = sf_trace_get_call (step->trace, call)->enter;
  return g_strdup_printf (
      ngettext ("Player %d had %u move to try, and loses because it does not win.",
                "Player %d had %u moves to try, and loses because none of them wins.", n_tried),
      get_mover (step) + 1, n_tried);
}

static void
tell_return (const SfStep *step, SfNarration *out)
{
  out->move = step->event->move;
  /* Translators: as in “wins(++--) returns true”. */
  out->headline = g_strdup_printf (_ ("%s returns %s"), get_name (step).text,
                                   sf_name_truth (step->event->value));
  out->sentence =
      mention_memo (step, step->event->value > 0
                              ? SF_SAY (step->problem, SF_SAY_WINS_BY, .before = out->variation,
                                        .move = out->move, .player = get_mover (step))
                              : describe_loss (step));
}

static void
label_call (const SfStep *step, SfCallLabel *out)
{
  guint32 leave = get_call (step)->leave;

  g_strlcpy (out->name, get_name (step).text, sizeof out->name);
  if (get_call (step)->depth > 0 && get_call (step)->depth <= DEEPEST_NAMED) {
    g_autoptr (SfVariation) before = sf_trace_get_variation (step->trace, get_call (step)->parent);
    g_autoptr (SfState) state = sf_state_new (step->problem, before);

    g_strlcpy (out->move, sf_state_name_move (state, step->event->move, SF_WORDS_BRIEF).text,
               sizeof out->move);
  }
  if (leave != SF_NO_STEP)
    g_strlcpy (
        out->result,
        sf_scoring_win_or_lose.label_value (sf_trace_get_event (step->trace, leave)->value).text,
        sizeof out->result);
}

static char *
list_variables (const SfStep *step, guint32 call)
{
  const SfEvent *event = step->event;

  if (event->call != call || event->site == SF_SITE_TRY) {
    g_autoptr (SfVariation) before = sf_trace_get_call (step->trace, call)->depth <= DEEPEST_NAMED
                                         ? sf_trace_get_variation (step->trace, call)
                                         : NULL;

    return before
               ? SF_SAY (step->problem, SF_SAY_MOVE_VARIABLE, .before = before, .move = event->move)
               : g_strdup ("…");
  }
  if (event->site == SF_SITE_CALL)
    return g_strdup_printf (_ ("Player %d to move"), get_mover (step) + 1);
  /* Translators: %s is “true” or “false”. */
  return g_strdup_printf (_ ("returns %s"), sf_name_truth (event->value));
}

const SfNarrator sf_win_narrator = {
  .tell = {
    [SF_SITE_CALL] = tell_call,
    [SF_SITE_BASE] = tell_base,
    [SF_SITE_HIT] = tell_hit,
    [SF_SITE_TRY] = tell_try,
    [SF_SITE_WIN] = tell_return,
    [SF_SITE_RETURN] = tell_return,
  },
  .locate = locate,
  .label_call = label_call,
  .list_variables = list_variables,
};
