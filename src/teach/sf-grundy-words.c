#include "teach/sf-grundy-words.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

/* With more splits than this, the set of their values shows only what the mex itself tells. */
#define MOST_SPLITS 4096
/* A list in a formula ends once it has this many characters. */
#define LIST_WIDTH 28
#define REMAINDERS_NAMED 4

void
sf_value_set_add (SfValueSet *self, guint64 value)
{
  if (value < G_N_ELEMENTS (self->has))
    self->has[value] = TRUE;
  else
    self->has_more = TRUE;
}

static gboolean
list_set (const SfValueSet *set, gboolean in_ranges, SfPhrase *list)
{
  *list = (SfPhrase){ "{" };
  for (guint low = 0; low < G_N_ELEMENTS (set->has); low++) {
    guint first = low;
    guint high = low;

    if (!set->has[low])
      continue;
    while (in_ranges && high + 1 < G_N_ELEMENTS (set->has) && set->has[high + 1])
      high++;
    if (high > low + 1)
      low = high;
    if (!sf_phrase_add_item (list, sf_phrase (low > first ? "%u–%u" : "%u", first, low).text,
                             SF_VALUE_SET_WIDTH - strlen (", .")))
      return FALSE;
  }
  return TRUE;
}

SfPhrase
sf_value_set_name (const SfValueSet *self)
{
  SfPhrase list;
  gboolean fits = list_set (self, FALSE, &list) || list_set (self, TRUE, &list);

  return sf_phrase_close_list (list, fits && !self->has_more);
}

SfHeap
sf_problem_get_heap (const SfProblem *problem, SfKey key)
{
  return key == SF_RING_KEY ? (SfHeap){ problem->position->length, 0, TRUE } : (SfHeap){ key };
}

SfPhrase
sf_heap_name_value (SfHeap heap)
{
  /* Translators: the Grundy value of a whole ring of pluses. */
  return heap.closed ? sf_phrase ("%s", _ ("g(ring)"))
                     : sf_phrase ("g(%" G_GUINT64_FORMAT ")", heap.size);
}

SfPhrase
sf_heap_name_options (SfHeap heap, const SfGrundyValues *values)
{
  SfSplitIter split = { values, heap };
  SfValueSet set = { 0 };

  for (gsize count = 0; sf_split_iter_next (&split); count++) {
    if (count == MOST_SPLITS) {
      set = (SfValueSet){ .has_more = TRUE };
      memset (set.has, TRUE, MIN (sf_grundy_values_get_heap (values, heap), sizeof set.has));
      break;
    }
    sf_value_set_add (&set, sf_split_iter_get_value (&split));
  }
  return sf_value_set_name (&set);
}

/* Says whether the item still had room. */
static gboolean
append_item (GString *list, const char *item, glong width)
{
  gboolean fits = g_utf8_strlen (list->str, -1) < width;

  if (!g_str_has_suffix (list->str, "…"))
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", fits ? item : "…");
  return fits;
}

static char *
write_mex (SfHeap heap, const SfGrundyValues *values, SfExplanation *out)
{
  g_autoptr (GString) terms = g_string_new (NULL);
  g_autoptr (GString) numbers = g_string_new (NULL);
  SfSplitIter split = { values, heap };
  SfPhrase name = sf_heap_name_value (heap);
  gboolean all_shown = TRUE;

  for (guint count = 0; count < SF_MAX_DEPENDENCIES && sf_split_iter_next (&split); count++) {
    gboolean two = !heap.closed && split.take.digit & SF_LEAVES_TWO;
    SfPhrase left = two ? sf_phrase ("%s xor ", sf_heap_name_value ((SfHeap){ split.left }).text)
                        : (SfPhrase){ "" };

    append_item (
        terms,
        sf_phrase ("%s%s", left.text, sf_heap_name_value ((SfHeap){ split.right }).text).text,
        LIST_WIDTH);
    all_shown =
        append_item (numbers, sf_number (sf_split_iter_get_value (&split)).text, LIST_WIDTH);
    if (two)
      sf_explanation_add_dependency (out, split.left, FALSE);
    sf_explanation_add_dependency (out, split.right, FALSE);
  }

  if (terms->len == 0)
    return g_strdup_printf ("%s = mex{} = 0", name.text);
  if (all_shown)
    g_string_append_c (g_string_prepend_c (numbers, '('), ')');
  else
    g_string_assign (numbers, sf_heap_name_options (heap, values).text);
  return g_strdup_printf ("%s = mex(%s)\n%*s = mex%s = %s", name.text, terms->str,
                          (int) g_utf8_strlen (name.text, -1), "", numbers->str,
                          sf_number (sf_grundy_values_get_heap (values, heap)).text);
}

/* How much a move can leave of `size`: "4", "3 or 4", "5, 4, 3 and so on". NULL for no move. */
static char *
list_remainders (const SfHeapRules *rules, guint64 size)
{
  g_autoptr (GPtrArray) rests = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *others = NULL;
  g_autofree char *last = NULL;

  for (SfTake take = { 0 };
       rests->len <= REMAINDERS_NAMED && sf_heap_rules_next_take (rules, size, &take);) {
    SfParts parts = sf_heap_rules_get_parts (rules, size, take);

    if (parts.first < parts.end)
      g_ptr_array_add (rests, g_strdup (sf_number_grouped (size - take.count).text));
  }
  if (rests->len <= 1)
    return rests->len == 1 ? g_ptr_array_steal_index (rests, 0) : NULL;

  last = g_ptr_array_steal_index (rests, rests->len - 1);
  others = g_strjoinv (", ", (char **) rests->pdata);
  /* Translators: the first %s is a list of numbers, such as “5, 4, 3”. */
  return rests->len == REMAINDERS_NAMED ? g_strdup_printf (_ ("%s and so on"), others)
                                        : g_strdup_printf (_ ("%s or %s"), others, last);
}

void
sf_heap_explain (SfHeap heap, const SfGrundyValues *values, const SfProblem *problem,
                 SfExplanation *out)
{
  SfPhrase name = sf_heap_name_value (heap);
  gsize same;

  if (heap.closed || heap.size < values->n_known) {
    g_autofree char *remainders = list_remainders (&values->rules, heap.size);

    out->formula = write_mex (heap, values, out);
    out->sentence =
        SF_SAY (problem, SF_SAY_MEX, .size = heap.size, .closed = heap.closed, .list = remainders);
    return;
  }

  if (values->by_formula) {
    out->formula = g_strdup_printf (
        "%s = %s", name.text, sf_number ((gint64) sf_grundy_values_get (values, heap.size)).text);
    out->sentence = SF_SAY (problem, SF_SAY_FORMULA, 0);
    return;
  }

  same = sf_grundy_values_fold (values, heap.size);
  out->formula = g_strdup_printf (
      "%s = g(%s − %s × %s)\n%*s = g(%s) = %u", name.text, sf_number (heap.size).text,
      sf_number ((heap.size - same) / values->period).text, sf_number (values->period).text,
      (int) strlen (name.text), "", sf_number (same).text, values->known[same]);
  out->sentence = SF_SAY (problem, SF_SAY_SAME_BY_PERIOD, .size = heap.size, .index = same,
                          .period = values->period, .period_start = values->period_start);
  sf_explanation_add_dependency (out, same, TRUE);
}

char *
sf_solution_explain_winner (const SfSolution *solution, gboolean has_move, const char *move)
{
  const SfRules *rules = solution->problem.rules;
  gboolean misere = rules->game->impartial->get_rules (rules).misere;

  if (!has_move)
    return g_strdup (misere ? _ ("Player 1 has no move, and whoever cannot move wins.")
                            : _ ("Player 1 has no move, and whoever cannot move loses."));
  if (solution->value < 0)
    return g_strdup (
        misere
            ? _ ("No first move wins: however Player 1 plays, Player 2 can force them to make the last move.")
            : _ ("No first move wins: however Player 1 plays, Player 2 has a reply, and Player 1 runs out of moves."));
  /* Translators: %s is a move, such as “Flipping cells 1–2”. */
  return g_strdup_printf (
      misere
          ? _ ("%s wins: however Player 2 goes on, Player 1 can force them to make the last move.")
          : _ ("%s wins: however Player 2 goes on, Player 1 has a reply, and Player 2 runs out of moves."),
      move);
}
