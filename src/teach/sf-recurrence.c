#include "teach/sf-recurrence.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

#define TERMS_IN_FULL 6
#define TERMS_WHEN_ABRIDGED 3

static SfTerm
make_term (const SfState *state, SfMove move, gint64 worth)
{
  gint64 gain = sf_state_get_gain (state, move);

  return (SfTerm){ move, gain, gain - worth };
}

SfRecurrence
sf_recurrence_from_table (const SfDp *dp, SfState *state)
{
  SfRecurrence self = { state, sf_dp_get (dp, state), sf_state_count_moves (state) };
  SfMoveIter iter = { 0 };

  if (self.n_moves > 0)
    self.best = make_term (state, sf_dp_get_best_move (dp, state), self.value);
  while (self.n_terms < SF_MAX_DEPENDENCIES && sf_state_next_move (state, &iter))
    self.terms[self.n_terms++] =
        make_term (state, iter.move, sf_dp_try_move (dp, state, iter.move));
  return self;
}

SfRecurrence
sf_recurrence_from_trace (const SfTrace *trace, guint32 step, SfState *state)
{
  const SfEvent *last = sf_trace_get_event (trace, step);
  SfRecurrence self = { state, last->value,
                        sf_state_count_moves (sf_state_load (state, last->key)) };
  guint32 at;

  if (self.n_moves == 0)
    return self;
  if (last[-1].site == SF_SITE_CUTOFF)
    self.n_moves -= (guint64) last[-1].value;
  self.best = make_term (state, last->move, last->value);

  at = last->call == SF_NO_CALL ? step - (guint32) self.n_moves - 1
                                : sf_trace_get_call (trace, last->call)->enter;
  while (self.n_terms < MIN (self.n_moves, SF_MAX_DEPENDENCIES)) {
    const SfEvent *event = sf_trace_get_event (trace, ++at);

    if (event->site == SF_SITE_CALL)
      at = sf_trace_get_call (trace, event->call)->leave;
    else
      self.terms[self.n_terms++] = make_term (state, event->move, event->value);
  }
  return self;
}

SfPhrase
sf_term_format (SfTerm term)
{
  return sf_phrase ("%s − %s", sf_number (term.gain).text, sf_number_operand (term.reply).text);
}

static void
append_terms (const SfRecurrence *self, GString *text)
{
  gboolean abridged = self->n_moves > TERMS_IN_FULL;
  guint n_shown = abridged ? TERMS_WHEN_ABRIDGED : self->n_terms;
  gboolean best_shown = FALSE;

  for (guint i = 0; i < n_shown; i++) {
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", sf_term_format (self->terms[i]).text);
    best_shown |= sf_move_equal (self->terms[i].move, self->best.move);
  }
  if (abridged)
    g_string_append (text, ", …");
  if (!best_shown)
    g_string_append_printf (text, ", %s", sf_term_format (self->best).text);
}

char *
sf_recurrence_format (const SfRecurrence *self, const char *name)
{
  GString *text = g_string_new (name);

  if (self->n_moves > 0) {
    g_string_append (text, self->n_moves > 1 ? " = max(" : " = ");
    append_terms (self, text);
    g_string_append (text, self->n_moves > 1 ? ")" : "");
  }
  g_string_append_printf (text, " = %s", sf_number (self->value).text);
  return g_string_free (text, FALSE);
}

static gboolean
ends_game (SfState *state, SfMove move)
{
  gboolean ends;

  sf_state_apply (state, move);
  ends = !sf_state_has_move (state);
  sf_state_undo (state, move);
  return ends;
}

static char *
describe (const SfRecurrence *self)
{
  SfPhrase move;

  if (self->n_moves == 0)
    return SF_SAY (&self->state->problem, SF_SAY_END, .state = self->state);

  move = sf_state_name_move (self->state, self->best.move, SF_WORDS_SUBJECT);
  if (ends_game (self->state, self->best.move))
    /* Translators: the first %s is a move, as "Taking 2 stones (4, 7)". */
    return g_strdup_printf (_ ("%s scores %s and ends the game."), move.text,
                            sf_number (self->best.gain).text);
  return g_strdup_printf (
      /* Translators: the first %s is a move, as "Taking 2 stones (4, 7)". */
      self->best.reply > 0   ? _ ("%s scores %s, and the opponent then finishes %s ahead.")
      : self->best.reply < 0 ? _ ("%s scores %s, and the opponent then finishes %s behind.")
                             : _ ("%s scores %s, and from there on both score the same."),
      move.text, sf_number (self->best.gain).text, sf_number (ABS (self->best.reply)).text);
}

/* What the terms of the formula are. */
static char *
describe_terms (const SfRecurrence *self)
{
  if (self->n_moves < 2)
    return describe (self);
  return g_strdup_printf (
      /* Translators: %s is a move, as "take 2 stones (4, 7)". */
      _ ("What a move scores, minus how far ahead the opponent then finishes. Best: %s."),
      sf_state_name_move (self->state, self->best.move, SF_WORDS_FULL).text);
}

char *
sf_recurrence_spell_out (const SfRecurrence *self, const char *name)
{
  return sf_join_texts (sf_recurrence_format (self, name), "\n", describe (self));
}

SfExplanation
sf_recurrence_explain (const SfRecurrence *self)
{
  SfState *state = self->state;
  const SfGame *game = state->game;
  SfExplanation out = {
    .formula = sf_recurrence_format (self, game->wording->name_state (state, FALSE).text),
    .sentence = describe_terms (self),
    .span = game->shape->get_span (state),
  };

  for (guint i = 0; self->n_terms > 0 && i <= self->n_terms; i++) {
    gboolean decisive = i == self->n_terms;
    SfMove move = decisive ? self->best.move : self->terms[i].move;

    sf_state_apply (state, move);
    if (game->shape->is_shown (state))
      sf_explanation_add_dependency (&out, sf_state_get_key (state), decisive);
    sf_state_undo (state, move);
  }
  return out;
}

SfBound
sf_trace_get_bound (const SfTrace *trace, guint32 call)
{
  const SfEvent *entry = sf_trace_get_entry (trace, call);
  const SfEvent *last = sf_trace_get_event (trace, sf_trace_get_call (trace, call)->leave);
  g_autoptr (SfState) state = NULL;

  if (!(trace->solver->flags & SF_SOLVER_PRUNES) || last->site != SF_SITE_RETURN)
    return SF_BOUND_EXACT;

  /* Where the only move ends the game, nothing can have been skipped. */
  state = sf_state_load (sf_state_new (&trace->problem, NULL), last->key);
  if (sf_state_count_moves (state) == 1 && ends_game (state, last->move))
    return SF_BOUND_EXACT;
  if (last->value >= entry->extra[1])
    return SF_BOUND_AT_LEAST;
  return last->value <= entry->extra[0] ? SF_BOUND_AT_MOST : SF_BOUND_EXACT;
}

SfPhrase
sf_trace_name_key (const SfTrace *trace, SfKey key)
{
  g_autoptr (SfState) state = sf_state_load (sf_state_new (&trace->problem, NULL), key);

  return state->game->wording->name_state (state, (trace->solver->flags & SF_SOLVER_CALLS) != 0);
}
