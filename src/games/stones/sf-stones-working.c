#include "games/stones/sf-stones-working.h"

#include <glib/gi18n.h>

#define TERMS_IN_FULL 6
#define TERMS_WHEN_ABRIDGED 3

static SfTerm
make_term (const SfStones *stones, SfMove move, gint64 worth)
{
  gint64 gain = sf_stones_gain (stones, move);

  return (SfTerm){ move, gain, gain - worth };
}

SfWorking
sf_working_from_table (const SfDp *dp, SfSpan span)
{
  const SfStones *stones = &dp->stones;
  SfWorking self = { span, sf_dp_get (dp, span),
                     sf_stones_count_moves (stones, sf_span_size (span)) };
  SfTake take = { 0 };

  self.best = make_term (stones, sf_dp_first_best (dp, span), self.value);
  while (self.n_terms < SF_MAX_DEPENDENCIES && sf_stones_next_take (stones, span, &take)) {
    SfMove move = sf_span_take (span, take);

    self.terms[self.n_terms++] = make_term (stones, move, sf_dp_weigh (dp, span, move));
  }
  return self;
}

SfWorking
sf_working_from_trace (const SfTrace *trace, guint32 step)
{
  SfStones stones = sf_stones_unpack (&trace->problem);
  const SfEvent *last = sf_trace_get_event (trace, step);
  SfSpan span = sf_span_from_key (last->key);
  SfWorking self = { span, last->value, sf_stones_count_moves (&stones, sf_span_size (span)) };
  guint32 at;

  if (self.n_moves == 0)
    return self;
  if (sf_trace_get_event (trace, step - 1)->kind == SF_EVENT_CUT)
    self.n_moves -= (gsize) sf_trace_get_event (trace, step - 1)->value;
  self.best = make_term (&stones, last->move, last->value);

  at = last->call == SF_NO_CALL ? step - (guint32) self.n_moves - 1
                                : sf_trace_get_call (trace, last->call)->enter;
  while (self.n_terms < MIN (self.n_moves, SF_MAX_DEPENDENCIES)) {
    const SfEvent *event = sf_trace_get_event (trace, ++at);

    if (event->kind == SF_EVENT_CALL)
      at = sf_trace_get_call (trace, event->call)->leave;
    else
      self.terms[self.n_terms++] = make_term (&stones, event->move, event->value);
  }
  return self;
}

SfPhrase
sf_term_format (SfTerm term)
{
  return sf_phrase ("%s − %s", sf_number (term.gain).text, sf_number_operand (term.reply).text);
}

static void
append_terms (const SfWorking *self, GString *text)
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
sf_working_format (const SfWorking *self, const char *name)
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

const char *
sf_stones_describe_end (SfSpan span)
{
  return sf_span_size (span) == 0
             ? _ ("No stones are left, so nobody can gain a lead.")
             : _ ("Too few stones are left for a move, so nobody can gain a lead.");
}

char *
sf_working_describe (const SfWorking *self, const SfStones *stones)
{
  SfPhrase taking;

  if (self->n_moves == 0)
    return g_strdup (sf_stones_describe_end (self->span));

  taking = sf_stones_name_taking (stones, self->span, self->best.move);
  if (!sf_stones_has_move (stones, sf_span_after (self->span, self->best.move)))
    /* Translators: the first %s is a move, as "Taking 3". */
    return g_strdup_printf (_ ("%s scores %s and ends the game."), taking.text,
                            sf_number (self->best.gain).text);
  /* Translators: the first %s is a move, as "Taking 3". */
  return g_strdup_printf (_ ("%s scores %s and leaves the opponent a lead of %s."), taking.text,
                          sf_number (self->best.gain).text, sf_number (self->best.reply).text);
}

char *
sf_working_spell_out (const SfWorking *self, const SfStones *stones, const char *name)
{
  g_autofree char *formula = sf_working_format (self, name);
  g_autofree char *sentence = sf_working_describe (self, stones);

  return g_strjoin ("\n", formula, sentence, NULL);
}

SfExplanation
sf_working_explain (const SfWorking *self, const SfStones *stones)
{
  SfExplanation out = {
    .formula = sf_working_format (self, sf_stones_name_cell (stones, self->span).text),
    .sentence = sf_working_describe (self, stones),
    .start = self->span.start,
    .length = sf_span_size (self->span),
  };

  for (guint i = 0; self->n_terms > 0 && i <= self->n_terms; i++) {
    gboolean decisive = i == self->n_terms;
    SfSpan rest = sf_span_after (self->span, decisive ? self->best.move : self->terms[i].move);

    if (sf_stones_has_cell (stones, rest))
      sf_explanation_add_dependency (&out, sf_span_to_key (rest), decisive);
  }
  return out;
}
