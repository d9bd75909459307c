#include "checker/sf-answer-key.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "teach/sf-grundy-words.h"
#include "teach/sf-recurrence.h"

#include <glib/gi18n.h>

/* The columns of a grid stand for the last cell that is left, or for what the position carries. */
static gint64
find_column_shift (const SfProblem *problem, const SfTableShape *shape)
{
  g_autoptr (SfState) state = sf_state_new (problem, NULL);

  shape->shift (state, 0, -1);
  return shape->get_span (state).length < problem->position->length
             ? -1
             : (gint64) MAX (problem->position->carry, 1) - 1;
}

gboolean
sf_answer_key_init (SfAnswerKey *self, const SfProblem *problem, SfBudget *budget, GError **error)
{
  const SfTableShape *shape = problem->rules->game->shape;

  *self = (SfAnswerKey){ problem, .of_heaps = !shape, .largest = -1 };
  if (!shape)
    return sf_quantity_fits (SF_MEANS_WIN, problem) ||
           sf_refuse (
               error, SF_ERROR_USAGE,
               _ ("Under misère, a table of single pieces does not tell who wins once a move has split one, so there is none to check."));

  self->solution = sf_solve_for_views (problem, budget, error);
  if (!self->solution)
    return FALSE;
  self->table = sf_solution_new_table (self->solution, SF_TABLE_PLAIN);
  self->state = sf_state_new (problem, NULL);
  self->grid = self->table->grid;
  self->column_shift = find_column_shift (problem, shape);
  self->carries = self->grid && self->column_shift >= 0;
  return TRUE;
}

static gboolean
wins_heap (const SfAnswerKey *self, guint64 size)
{
  return self->wins ? self->wins->data[size] : sf_grundy_values_get (self->values, size) != 0;
}

/* Goes to the first move that leaves the opponent lost. Under misère no move splits. */
static gboolean
find_winning_split (const SfAnswerKey *self, SfSplitIter *split, guint64 *n_tried)
{
  for (*n_tried = 0; sf_split_iter_next (split); ++*n_tried) {
    if (self->wins ? !wins_heap (self, split->right) : sf_split_iter_get_value (split) == 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
sf_answer_key_extend (SfAnswerKey *self, gint64 largest_heap, SfBudget *budget, GError **error)
{
  self->largest = largest_heap;
  if (sf_quantity_fits (SF_MEANS_GRUNDY, self->problem)) {
    self->values = sf_grundy_values_find (self->problem->rules, largest_heap, budget, NULL, error);
    return self->values &&
           (sf_grundy_values_cover (self->values, largest_heap) ||
            sf_refuse (
                error, SF_ERROR_LIMIT, _ ("Under these rules a table has a limit of %s values."),
                sf_number_grouped (sf_heap_rules_get_limit (&self->values->rules) - 1).text));
  }

  self->values = sf_grundy_values_new (self->problem->rules);
  self->wins = g_byte_array_new ();
  for (gint64 size = 0; size <= largest_heap; size++) {
    guint64 n_tried;
    guint8 wins =
        find_winning_split (self, &(SfSplitIter){ self->values, { size } }, &n_tried) || !n_tried;

    g_byte_array_append (self->wins, &wins, 1);
    budget->calls += n_tried;
    if (!sf_budget_call (budget, error))
      return FALSE;
  }
  return TRUE;
}

void
sf_answer_key_clear (SfAnswerKey *self)
{
  g_clear_pointer (&self->state, sf_state_free);
  g_clear_pointer (&self->table, sf_table_unref);
  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->values, sf_grundy_values_unref);
  g_clear_pointer (&self->wins, g_byte_array_unref);
}

static SfKeyEntry
describe_state (const SfAnswerKey *self, SfState *state)
{
  SfSpan span = state->game->shape->get_span (state);
  SfKeyEntry entry = { sf_state_get_key (state), (gint64) span.start, 0, (gint64) span.length,
                       sf_state_has_move (state) };
  gint64 row;

  if (self->grid) {
    sf_table_locate (self->table, entry.key, &row, &entry.second);
    entry.second += self->column_shift;
  }
  return entry;
}

gboolean
sf_answer_key_next (SfAnswerKey *self, SfKeyEntry *entry, gboolean first)
{
  if (self->of_heaps) {
    gint64 size = first ? 0 : entry->first + 1;

    *entry =
        (SfKeyEntry){ size, size, .has_move = sf_heap_rules_has_move (&self->values->rules, size) };
    return size <= self->largest;
  }
  sf_state_load (self->state, first ? sf_answer_key_get_start (self).key : entry->key);
  if (!self->state->game->shape->next_state (self->state, first))
    return FALSE;
  *entry = describe_state (self, self->state);
  return TRUE;
}

SfKeyEntry
sf_answer_key_get_start (SfAnswerKey *self)
{
  g_autoptr (SfState) start = sf_state_new (self->problem, NULL);

  return describe_state (self, start);
}

gint64
sf_answer_key_get_value (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity)
{
  gint64 lead;

  if (quantity == SF_MEANS_WIN)
    return wins_heap (self, entry.first);
  if (quantity == SF_MEANS_GRUNDY)
    return (gint64) sf_grundy_values_get (self->values, entry.first);
  lead = sf_dp_get (self->solution->store, sf_state_load (self->state, entry.key));
  return quantity == SF_MEANS_LEAD ? lead : (sf_quantity_sum_left (self->state) + lead) / 2;
}

gboolean
sf_answer_key_next_move (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity, SfMoveIter *iter,
                         gint64 *stake, SfKeyEntry *reply)
{
  SfState *state = self->state;

  if (!sf_state_next_move (sf_state_load (state, entry.key), iter))
    return FALSE;
  *stake = quantity == SF_MEANS_LEAD ? sf_state_get_gain (state, iter->move)
                                     : sf_quantity_sum_left (state);
  sf_state_apply (state, iter->move);
  *reply = describe_state (self, state);
  return TRUE;
}

static void
restate_as_total (SfTerm *term, gint64 total)
{
  *term = (SfTerm){ term->move, total, (total - term->gain + term->reply) / 2 };
}

static SfExplanation
explain_points (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity, const char *name)
{
  gint64 value = sf_answer_key_get_value (self, entry, quantity);
  SfRecurrence recurrence = sf_recurrence_from_table (self->solution->store, self->state);
  SfExplanation out = sf_recurrence_explain (&recurrence);

  if (quantity == SF_MEANS_TOTAL && entry.has_move) {
    recurrence.value = value;
    restate_as_total (&recurrence.best, sf_quantity_sum_left (self->state));
    for (guint i = 0; i < recurrence.n_terms; i++)
      restate_as_total (&recurrence.terms[i], sf_quantity_sum_left (self->state));
    g_free (out.sentence);
    out.sentence = g_strdup_printf (
        /* Translators: %s is a move, as "take 2 stones (4, 7)". */
        _ ("The sum of all that is left, minus the opponent’s total after a move. Best: %s."),
        sf_state_name_move (self->state, recurrence.best.move, SF_WORDS_FULL).text);
  }
  g_free (out.formula);
  out.formula = sf_recurrence_format (&recurrence, name);
  return out;
}

static char *
explain_win (const SfAnswerKey *self, SfKeyEntry entry)
{
  SfSplitIter split = { self->values, { entry.first } };
  guint64 n_tried;

  if (!entry.has_move)
    return g_strdup (self->wins ? _ ("There is no move, and whoever cannot move wins.")
                                : _ ("There is no move, and whoever cannot move loses."));
  if (!find_winning_split (self, &split, &n_tried))
    return g_strdup (_ ("Every move here leaves the opponent a win."));
  if (split.left > 0)
    /* Translators: both %s are sizes of heaps. */
    return g_strdup_printf (_ ("One move leaves %s and %s, and from there the opponent loses."),
                            sf_number (split.left).text, sf_number (split.right).text);
  /* Translators: %s is the size of a heap. */
  return g_strdup_printf (_ ("One move leaves %s, and from there the opponent loses."),
                          sf_number (split.right).text);
}

SfExplanation
sf_answer_key_explain (SfAnswerKey *self, SfKeyEntry entry, SfQuantity quantity, const char *name)
{
  SfExplanation out = { NULL };

  if (!self->of_heaps)
    return explain_points (self, entry, quantity, name);
  if (quantity == SF_MEANS_GRUNDY) {
    sf_heap_explain ((SfHeap){ entry.first }, self->values, self->problem, &out);
  } else {
    out.formula = g_strdup_printf (
        "%s = %s", name, sf_quantity_format (quantity, wins_heap (self, entry.first)).text);
    out.sentence = explain_win (self, entry);
  }
  return out;
}
