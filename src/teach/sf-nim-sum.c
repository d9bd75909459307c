#include "teach/sf-nim-sum.h"

#include "base/sf-number.h"
#include "engine/impartial/sf-grundy.h"
#include "engine/impartial/sf-heap-board.h"
#include "engine/sf-play.h"

#include <glib/gi18n.h>

gboolean
sf_solver_has_nim_sum (const SfSolver *solver)
{
  return solver->solve == sf_grundy_solve;
}

static SfNimTerm
make_term (SfHeap heap, const SfGrundyValues *values)
{
  return (SfNimTerm){ heap.size, heap.start, sf_grundy_values_get_heap (values, heap) };
}

static void
list_terms (SfNimSum *self, const SfState *state, const SfGrundyValues *values)
{
  for (SfHeapPlace place = { 0 }; !self->has_others && sf_state_next_heap (state, 1, &place);) {
    if (self->n_terms == SF_MAX_NIM_TERMS)
      self->has_others = TRUE;
    else
      self->terms[self->n_terms++] = make_term (place.heap, values);
  }
}

static void
add_move (SfNimSum *self, const SfState *state, const SfGrundyValues *values, SfMove move)
{
  SfHeapSplit split = state->game->impartial->split (state, move);

  while (self->moved + 1 < self->n_terms && self->terms[self->moved].start != split.heap.start)
    self->moved++;
  /* A heap beyond the list takes its last place. */
  self->terms[self->moved] = make_term (split.heap, values);

  self->move = move;
  self->move_name = sf_state_name_move (state, move, SF_WORDS_SUBJECT);
  self->parts[0] = split.left;
  self->parts[1] = split.right;
  for (guint i = 0; i < G_N_ELEMENTS (self->parts); i++)
    self->part_values[i] = sf_grundy_values_get (values, self->parts[i]);
}

gboolean
sf_nim_sum_find (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                 SfNimSum *out, GError **error)
{
  const SfGrundyValues *values = sf_solution_get_grundy_sum (solution)->values;
  g_autoptr (GArray) best = sf_solution_list_best_moves (solution, variation, 0, 1, budget, error);
  g_autofree char *heap_name = SF_SAY (&solution->problem, SF_SAY_HEAP_COLUMN, 0);
  g_autofree char *caption = SF_SAY (&solution->problem, SF_SAY_NIM_SUM_CAPTION, 0);
  g_autoptr (SfState) state = NULL;

  if (!best)
    return FALSE;

  *out = (SfNimSum){ .is_nim = sf_heap_rules_are_nim (&values->rules),
                     .mover = sf_player_at_turn (variation->length),
                     .move = SF_NO_MOVE,
                     .heap_name = sf_phrase ("%s", heap_name),
                     .caption = sf_phrase ("%s", caption) };
  state = sf_grundy_follow (solution, variation, &out->total);
  out->goal = sf_grundy_get_goal (state, &values->rules);
  list_terms (out, state, values);
  if (best->len > 0)
    add_move (out, state, values, g_array_index (best, SfMove, 0));
  return TRUE;
}

SfNimSum
sf_nim_sum_abridge (const SfNimSum *self, guint n_rows)
{
  SfNimSum abridged = *self;

  if (self->n_terms + self->has_others <= n_rows)
    return abridged;

  abridged.n_terms = n_rows - 1;
  abridged.has_others = TRUE;
  abridged.moved = MIN (self->moved, abridged.n_terms - 1);
  abridged.terms[abridged.moved] = self->terms[self->moved];
  return abridged;
}

guint64
sf_nim_sum_get_others (const SfNimSum *self)
{
  guint64 others = self->total;

  for (guint i = 0; i < self->n_terms; i++)
    others ^= self->terms[i].value;
  return others;
}

SfPhrase
sf_nim_sum_name_remainder (const SfNimSum *self)
{
  SfNumberText value = sf_number_grouped (self->part_values[0] ^ self->part_values[1]);

  if (!sf_nim_sum_splits (self))
    return sf_phrase ("%s", value.text);
  return sf_phrase ("%s xor %s = %s", sf_number_grouped (self->part_values[0]).text,
                    sf_number_grouped (self->part_values[1]).text, value.text);
}

/* Bouton's rule, once at most one heap is above 1. */
static char *
explain_misere_ending (const SfNimSum *self)
{
  if (self->n_terms == 0)
    return g_strdup_printf (_ ("The last counter is taken, so Player %d wins."), self->mover + 1);
  if (!sf_nim_sum_has_move (self))
    return g_strdup_printf (
        _ ("Only single counters are left, and an odd number of them, so Player %d must take the last and loses."),
        self->mover + 1);
  return g_strdup_printf (
      /* Translators: %s is a move, such as “Taking 2 from the heap of 5”. */
      _ ("So near the end of a misère game, the aim is an odd number of single counters. %s leaves that, so Player %d wins."),
      self->move_name.text, self->mover + 1);
}

char *
sf_nim_sum_explain (const SfNimSum *self)
{
  char *text;

  if (self->goal != 0)
    return explain_misere_ending (self);
  if (!sf_nim_sum_has_move (self))
    return g_strdup_printf (
        _ ("xor marks the columns with an odd number of ones. There are none, and any move would make one, so Player %d loses."),
        self->mover + 1);

  text = g_strdup_printf (
      /* Translators: %s is a move, such as “Taking 2 from the heap of 5”. */
      _ ("xor marks the columns with an odd number of ones. %s makes them all even, and any reply spoils that, so Player %d wins."),
      self->move_name.text, self->mover + 1);
  if (!sf_nim_sum_splits (self))
    return text;
  /* Translators: %s is a sum such as “1 xor 3 = 2”. */
  return sf_join_texts (text, " ",
                        g_strdup_printf (_ ("The two parts left are worth %s."),
                                         sf_nim_sum_name_remainder (self).text));
}
