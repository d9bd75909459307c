#include "teach/sf-grundy-words.h"

#include "base/sf-number.h"
#include "engine/impartial/sf-grundy.h"

#include <glib/gi18n.h>

/* With more splits than this, the set of their values shows only what the mex itself tells. */
#define MOST_SPLITS 4096
/* A list in a formula ends once it has this many characters. */
#define LIST_WIDTH 24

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
    SfPhrase left =
        heap.closed ? (SfPhrase){ "" } : sf_phrase ("g%s ⊕ ", sf_number (split.left).text);

    append_item (terms, sf_phrase ("%sg%s", left.text, sf_number (split.right).text).text,
                 LIST_WIDTH);
    all_shown =
        append_item (numbers, sf_number (sf_split_iter_get_value (&split)).text, LIST_WIDTH);
    if (!heap.closed)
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

/* How much a move can leave of `size`: "4", "3 or 4", "5, 4, 3, …". NULL if there is no move. */
static char *
list_remainders (const SfHeapRules *rules, guint64 size)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < rules->n_takes && rules->takes[i] <= size; i++) {
    g_autofree char *before = g_strdup (list->str);
    SfNumberText rest = sf_number_grouped (size - rules->takes[i]);

    if (i > 0 && i < 4 && (i + 1 == rules->n_takes || rules->takes[i + 1] > size))
      g_string_printf (list, _ ("%s or %s"), before, rest.text);
    else
      append_item (list, rest.text, i < 3 ? G_MAXLONG : 0);
  }
  return g_string_free (list, list->len == 0);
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

  same = sf_grundy_values_fold (values, heap.size);
  out->formula = g_strdup_printf (
      "%s = g(%s − %s × %s)\n%*s = g(%s) = %u", name.text, sf_number (heap.size).text,
      sf_number ((heap.size - same) / values->period).text, sf_number (values->period).text,
      (int) strlen (name.text), "", sf_number (same).text, values->known[same]);
  out->sentence = SF_SAY (problem, SF_SAY_SAME_BY_PERIOD, .size = heap.size, .index = same,
                          .period = values->period, .period_start = values->period_start);
  sf_explanation_add_dependency (out, same, TRUE);
}

/* "3 xor 2", or "g(5)" for a single heap. */
static SfPhrase
write_sum (const SfGrundySum *sum)
{
  gboolean abridged = sum->n_terms > G_N_ELEMENTS (sum->first_terms);
  SfPhrase text = { "" };

  if (sum->largest.closed || sum->n_terms == 1)
    return sf_heap_name_value (sum->largest);
  for (guint i = 0; i < (abridged ? 3 : sum->n_terms); i++) {
    sf_phrase_append (&text, i > 0 ? " xor " : "");
    sf_phrase_append (&text, sf_number (sum->first_terms[i]).text);
  }
  sf_phrase_append (&text, abridged ? " xor …" : "");
  return text;
}

char *
sf_solution_explain_winner (const SfSolution *solution)
{
  const SfGrundySum *sum = solution->grundy >= 0 ? solution->data : NULL;

  /* Whether there is a move is told without reading the position, which may be long. */
  if (sum ? sum->largest.size < sum->values->rules.fewest : solution->calls <= 1)
    return g_strdup (solution->value > 0
                         ? _ ("Player 1 has no move, and whoever cannot move wins.")
                         : _ ("Player 1 has no move, and whoever cannot move loses."));
  if (!sum)
    return g_strdup (solution->value > 0 ? _ ("Player 1 can leave Player 2 a lost position.")
                                         : _ ("Every move leaves Player 2 a won position."));
  if (solution->grundy == 0)
    /* Translators: %s is “3 xor 3” or “g(5)”. */
    return g_strdup_printf (_ ("%s = 0, and every move leaves Player 2 a value that is not zero."),
                            write_sum (sum).text);
  /* Translators: as in “3 xor 2 = 1, not zero.” */
  return g_strdup_printf (_ ("%s = %s, not zero."), write_sum (sum).text,
                          sf_number (solution->grundy).text);
}
