#include "games/flip/sf-flip-narrator.h"

#include "base/sf-number.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-names.h"
#include "games/flip/sf-flip-runs.h"
#include "games/flip/sf-flip-search.h"

#include <glib/gi18n.h>

/* A step, with what most of its sentences mention. */
typedef struct {
  const SfTrace *trace;
  guint32 step;
  const SfEvent *event;
  const SfCall *call;
  SfCallLabel label;
  SfFlipMoveName move;
  int mover;
  int opponent;
  gboolean wins;
} Scene;

static SfFlipMoveName
name_move (const SfTrace *trace, SfMove move)
{
  if (move.width == 0)
    return (SfFlipMoveName){ "" };
  return sf_flip_move_get_name (move, trace->problem.position->length);
}

static SfVariation *
get_line (const SfTrace *trace, guint32 call)
{
  guint32 depth = sf_trace_get_call (trace, call)->depth;
  g_autofree SfMove *moves = g_new (SfMove, depth);

  for (guint32 i = depth; i > 0; i--) {
    moves[i - 1] = sf_flip_get_entry (trace, call)->move;
    call = sf_trace_get_call (trace, call)->parent;
  }
  return sf_variation_new (moves, depth);
}

static void
tell_call (const Scene *self, SfNarration *out)
{
  gboolean repeat = self->call->original != self->event->call;

  /* Translators: %s is a call, such as “wins(++--)”. */
  out->headline =
      g_strdup_printf (repeat ? _ ("%s is called again") : _ ("%s is called"), self->label.name);
  if (self->call->depth == 0 && self->trace->solver == &sf_flip_runs_solver)
    out->sentence =
        g_strdup (_ ("Only the lengths of the runs matter: can Player 1 force a win from these?"));
  else if (self->call->depth == 0)
    out->sentence = g_strdup (_ ("Can Player 1, who moves first, force a win from this string?"));
  else if (repeat && !(self->trace->solver->flags & SF_SOLVER_STORES))
    out->sentence = g_strdup_printf (
        _ ("Flipping %s leads to the same string as in call %s, but nothing was stored, so the work is done again."),
        self->move.text, sf_number_grouped (self->call->original + 1).text);
  else
    out->sentence =
        g_strdup_printf (_ ("Player %d tries flipping %s: can Player %d force a win from there?"),
                         self->opponent, self->move.text, self->mover);
}

static void
tell_no_move (const Scene *self, SfNarration *out)
{
  SfFlipRules rules = sf_flip_rules_unpack (self->trace->problem.rules);

  out->headline = g_strdup_printf (_ ("No move is left: Player %d wins"),
                                   self->wins ? self->mover : self->opponent);
  if (self->trace->solver == &sf_flip_runs_solver &&
      sf_flip_sieve_reduces (&rules, self->trace->problem.position->length))
    out->sentence = g_strdup_printf (
        _ ("Any runs that remain cancel out, which is as good for Player %d as having no move, so %s returns true."),
        self->mover, self->label.name);
  else
    out->sentence = g_strdup_printf (
        self->wins ? _ ("Player %d cannot move, which wins under misère, so %s returns true.")
                   : _ ("Player %d cannot move and loses, so %s returns false."),
        self->mover, self->label.name);
}

static void
tell_hit (const Scene *self, SfNarration *out)
{
  out->headline = g_strdup_printf (_ ("%s is already in the memo"), self->label.name);
  out->sentence = g_strdup_printf (
      self->wins
          ? _ ("Call %s found that the player to move wins here, so it returns true at once.")
          : _ ("Call %s found that the player to move loses here, so it returns false at once."),
      sf_number_grouped (self->call->original + 1).text);
}

static void
tell_weigh (const Scene *self, SfNarration *out)
{
  guint32 child = sf_flip_find_weighed_call (self->trace, self->step + 1);

  out->move = self->event->move;
  out->headline = g_strdup_printf (
      self->wins ? _ ("Flipping %s wins") : _ ("Flipping %s does not win"), self->move.text);
  out->sentence = g_strdup_printf (
      self->wins ? _ ("%s came back false, so that flip leaves Player %d a lost position.")
                 : _ ("%s came back true, so that flip leaves Player %d a won position."),
      sf_trace_label_call (self->trace, child).name, self->opponent);
}

static void
tell_return (const Scene *self, SfNarration *out)
{
  guint32 step = self->step;
  guint n_tried = 0;

  /* Translators: as in “wins(++--) returns true”. */
  out->headline =
      g_strdup_printf (_ ("%s returns %s"), self->label.name, sf_flip_name_truth (self->wins));
  if (self->wins) {
    out->move = self->event->move;
    out->sentence =
        g_strdup_printf (_ ("Player %d wins by flipping %s, and one winning move is enough."),
                         self->mover, self->move.text);
    return;
  }

  for (guint32 call; (call = sf_flip_find_weighed_call (self->trace, step)) != SF_NO_CALL;
       n_tried++)
    step = sf_trace_get_call (self->trace, call)->enter;
  out->sentence = g_strdup_printf (
      ngettext ("Player %d had %u move to try, and loses because it does not win.",
                "Player %d had %u moves to try, and loses because none of them wins.", n_tried),
      self->mover, n_tried);
}

static void
point_at_memo (const Scene *self, SfNarration *out)
{
  out->subject = self->event->key;
  if (self->event->kind == SF_EVENT_HIT)
    out->read[out->n_read++] = self->event->key;
  else if (self->event->kind == SF_EVENT_WEIGH)
    out->read[out->n_read++] = self->event[-1].key;

  if (self->event->stores) {
    g_autofree char *sentence = g_steal_pointer (&out->sentence);

    out->sentence = g_strjoin (" ", sentence, _ ("The memo keeps that."), NULL);
  }
}

void
sf_flip_search_narrate (const SfTrace *trace, guint32 step, SfNarration *out)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  const SfCall *call = sf_trace_get_call (trace, event->call);
  Scene scene = {
    .trace = trace,
    .step = step,
    .event = event,
    .call = call,
    .label = sf_trace_label_call (trace, event->call),
    .move = name_move (trace, event->move),
    .mover = sf_player_at_turn (call->depth) + 1,
    .opponent = sf_player_at_turn (call->depth + 1) + 1,
    .wins = event->value > 0,
  };

  out->variation = get_line (trace, event->call);
  switch (event->kind) {
  case SF_EVENT_CALL:
    tell_call (&scene, out);
    break;
  case SF_EVENT_BASE:
    tell_no_move (&scene, out);
    break;
  case SF_EVENT_HIT:
    tell_hit (&scene, out);
    break;
  case SF_EVENT_WEIGH:
    tell_weigh (&scene, out);
    break;
  default:
    tell_return (&scene, out);
  }

  if (trace->solver->flags & SF_SOLVER_STORES)
    point_at_memo (&scene, out);
}

void
sf_flip_search_label_call (const SfTrace *trace, guint32 call, SfCallLabel *out)
{
  guint32 leave = sf_trace_get_call (trace, call)->leave;

  g_snprintf (out->name, sizeof out->name, "wins(%s)",
              sf_flip_name_call (trace, call, SF_FLIP_BRIEF_NAME).text);
  g_strlcpy (out->move, name_move (trace, sf_flip_get_entry (trace, call)->move).text,
             sizeof out->move);
  if (leave != SF_NO_STEP)
    g_strlcpy (out->result, sf_flip_name_outcome (sf_trace_get_event (trace, leave)->value > 0),
               sizeof out->result);
}

char *
sf_flip_search_list_variables (const SfTrace *trace, guint32 call, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (trace, step);

  if (event->call != call || event->kind == SF_EVENT_WEIGH)
    /* Translators: a variable of the pseudocode; %s is some cells, such as “0–1”. */
    return g_strdup_printf (_ ("flip = %s"), name_move (trace, event->move).text);
  if (event->kind == SF_EVENT_CALL)
    return g_strdup_printf (_ ("Player %d to move"),
                            sf_player_at_turn (sf_trace_get_call (trace, call)->depth) + 1);
  /* Translators: %s is “true” or “false”. */
  return g_strdup_printf (_ ("returns %s"), sf_flip_name_truth (event->value > 0));
}
