#include "games/stones/sf-stones-moves.h"

SfStones
sf_stones_unpack_rules (const SfRules *rules)
{
  return (SfStones){
    .ranges = rules->values[SF_STONES_RULE_TAKE].ranges,
    .n_ranges = rules->values[SF_STONES_RULE_TAKE].n_ranges,
    .ends = rules->values[SF_STONES_RULE_FROM].choice == SF_STONES_FROM_ENDS,
  };
}

SfStones
sf_stones_unpack (const SfProblem *problem)
{
  SfStones self = sf_stones_unpack_rules (problem->rules);

  self.totals = sf_stones_get_totals (problem->position);
  self.length = (guint32) problem->position->length;
  return self;
}

SfSpan
sf_stones_span_after (const SfStones *self, const SfVariation *variation)
{
  SfSpan span = sf_stones_whole (self);

  for (guint i = 0; i < variation->length; i++)
    span = sf_span_after (span, variation->moves[i]);
  return span;
}

guint32
sf_stones_count_takes (const SfStones *self, guint32 size)
{
  guint32 count = 0;

  for (guint i = 0; i < self->n_ranges && self->ranges[i].low <= size; i++)
    count += MIN (self->ranges[i].high, size) - self->ranges[i].low + 1;
  return count;
}

gsize
sf_stones_count_moves (const SfStones *self, guint32 size)
{
  gsize from_back = self->ends && size > 0 ? sf_stones_count_takes (self, size - 1) : 0;

  return sf_stones_count_takes (self, size) + from_back;
}

gint64
sf_stones_find_largest (const SfStones *self)
{
  gint64 largest = 0;

  for (guint32 i = 0; i < self->length; i++)
    largest = MAX (largest, ABS (self->totals[i + 1] - self->totals[i]));
  return largest;
}

static gboolean
is_legal_in (const SfStones *self, SfSpan span, SfMove move)
{
  if (move.width == 0 || move.width > sf_span_size (span))
    return FALSE;
  if (move.at != span.start && !(self->ends && move.at == span.end - move.width))
    return FALSE;
  return sf_stones_count_takes (self, move.width) > sf_stones_count_takes (self, move.width - 1);
}

gboolean
sf_stones_is_legal (const SfProblem *problem, const SfVariation *variation, SfMove move)
{
  SfStones self = sf_stones_unpack (problem);

  return is_legal_in (&self, sf_stones_span_after (&self, variation), move);
}

GArray *
sf_stones_list_moves (const SfProblem *problem, const SfVariation *variation, gsize skip, gsize max)
{
  SfStones self = sf_stones_unpack (problem);
  SfSpan span = sf_stones_span_after (&self, variation);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  SfTake take = { 0 };

  for (gsize i = 0; moves->len < max && sf_stones_next_take (&self, span, &take); i++) {
    SfMove move = sf_span_take (span, take);

    if (i >= skip)
      g_array_append_val (moves, move);
  }
  return moves;
}

/* A click means the move whose innermost stone it hits. */
GArray *
sf_stones_list_moves_at (const SfProblem *problem, const SfVariation *variation, gsize cell)
{
  SfStones self = sf_stones_unpack (problem);
  SfSpan span = sf_stones_span_after (&self, variation);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  SfMove front = { span.start, (guint32) cell - span.start + 1 };
  SfMove back = { (guint32) cell, span.end - (guint32) cell };

  if (cell < span.start || cell >= span.end)
    return moves;

  if (is_legal_in (&self, span, front))
    g_array_append_val (moves, front);
  if (cell > span.start && is_legal_in (&self, span, back))
    g_array_insert_val (moves, back.width < front.width ? 0 : moves->len, back);
  return moves;
}

gint64
sf_stones_get_gain (const SfPosition *position, SfMove move)
{
  return sf_stones_gain (&(SfStones){ .totals = sf_stones_get_totals (position) }, move);
}

GVariant *
sf_stones_export_move (SfMove move)
{
  return g_variant_new_parsed ("{'take': <%x>, 'from': <%s>}", (gint64) move.width,
                               move.at == 0 ? "front" : "back");
}

SfMove
sf_stones_greedy_move (const SfProblem *problem, const SfVariation *variation)
{
  SfStones self = sf_stones_unpack (problem);
  SfSpan span = sf_stones_span_after (&self, variation);
  SfMove richest = { 0 };

  for (SfTake take = { 0 }; sf_stones_next_take (&self, span, &take);) {
    SfMove move = sf_span_take (span, take);

    if (richest.width == 0 || sf_stones_gain (&self, move) > sf_stones_gain (&self, richest))
      richest = move;
  }
  return richest;
}

void
sf_stones_get_state (const SfProblem *problem, const SfVariation *variation, SfState *out)
{
  SfStones self = sf_stones_unpack (problem);
  SfSpan span = sf_stones_span_after (&self, variation);
  guint32 size = sf_span_size (span);

  *out = (SfState){
    .identity = size > 0 ? sf_span_to_key (span) : 0,
    .n_moves = sf_stones_count_moves (&self, size),
  };
  for (guint i = 0; i < variation->length; i++)
    out->scores[sf_player_at_turn (i)] += sf_stones_gain (&self, variation->moves[i]);

  if (!self.ends)
    g_snprintf (out->caption, sizeof out->caption, "i=%u", span.start);
  else if (size > 0)
    g_snprintf (out->caption, sizeof out->caption, "%u…%u", span.start, span.end - 1);
}
