#include "teach/sf-grundy-table.h"

#include "base/sf-number.h"
#include "engine/impartial/sf-grundy.h"
#include "engine/impartial/sf-heap-board.h"
#include "teach/sf-grundy-words.h"

#include <glib/gi18n.h>

/* Up to this length, all the heaps after a variation are looked at to find the largest. */
#define SHORT_POSITION 20000
/* A heap of a given size is looked for in this many cells. */
#define EXAMPLE_CELLS 4096
/* Nobody scrolls further than this. For a larger heap, the table skips from the values that were
 * worked out, and at least this many, to that heap. */
#define LONGEST_TABLE 200000000
#define FEWEST_BEFORE_SKIP 100

typedef struct {
  SfTable parent;
  SfProblem problem;
  SfGrundyValues *values;
  SfHeap largest;
  guint64 n_values;  /* g(0) up to before this are shown */
  gboolean last_row; /* and after them that of the largest heap, such as a whole ring */
  SfTrace *trace;    /* in a replay */
} GrundyTable;

static guint
count_digits (guint64 number)
{
  return (guint) strlen (sf_number_grouped (number).text);
}

static SfPhrase
name_row (SfHeap heap)
{
  /* Translators: names the row of a whole ring of pluses. */
  return sf_phrase ("%s", heap.closed ? _ ("ring") : sf_number_grouped (heap.size).text);
}

static SfCellKind
get_kind (const SfTable *table, gint64 column)
{
  if (column == 0)
    return SF_CELL_INDEX;
  return table->grid || column == table->n_columns - 1 ? SF_CELL_VALUE : SF_CELL_WORKING;
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  GrundyTable *self = (GrundyTable *) table;
  SfCellKind kind = get_kind (table, column);
  guint value_width = count_digits ((guint64) table->max_value);

  if (kind == SF_CELL_INDEX)
    sf_column_set (
        out, kind, "n",
        MAX (count_digits (self->n_values - 1),
             self->last_row ? (guint) g_utf8_strlen (name_row (self->largest).text, -1) : 0));
  else if (kind == SF_CELL_WORKING)
    sf_column_set (
        out, kind, _ ("values one move away"),
        MIN (SF_VALUE_SET_WIDTH, 3 * (2 * MIN (table->max_value, SF_VALUE_SET_WIDTH) + 1)));
  else if (table->grid)
    sf_column_set (out, kind, sf_phrase ("+%u", (guint) column - 1).text,
                   MAX (value_width, count_digits (self->values->period) + 1));
  else
    sf_column_set (out, kind, "g(n)", MAX (value_width, 2));

  if (kind == SF_CELL_WORKING)
    out->meaning = _ ("The Grundy values that one move can lead to. g(n) is the smallest number "
                      "from 0 up that is not among them.");
  else if (table->grid)
    out->meaning = _ ("A cell holds g(n), where n is its row plus its column.");
}

static gboolean
breaks_period (const SfGrundyValues *values, SfKey key)
{
  gsize periods;

  if (values->period == 0 || key >= values->period_start)
    return FALSE;
  periods = (values->period_start - key + values->period - 1) / values->period;
  return values->known[key] != values->known[key + periods * values->period];
}

static void
fill_value (const GrundyTable *self, SfHeap heap, SfCell *out)
{
  gint64 value;

  if (self->trace)
    out->step = sf_trace_find_store (self->trace, out->key);
  out->unknown = out->step == SF_NO_STEP;
  if (out->unknown)
    return;
  value = (gint64) sf_grundy_values_get_heap (self->values, heap);
  sf_cell_set (out, SF_CELL_VALUE, value, sf_number (value).text);
  out->exception = self->parent.style != SF_TABLE_PLAIN && breaks_period (self->values, out->key);
}

static void
get_cell (SfTable *table, gint64 row, gint64 column, SfCell *out)
{
  GrundyTable *self = (GrundyTable *) table;
  guint64 n = table->grid ? (guint64) row * self->values->period + (guint64) MAX (column - 1, 0)
                          : (guint64) row;
  SfKey key = n < self->n_values ? n : sf_heap_get_key (self->largest);
  SfHeap heap = sf_problem_get_heap (&self->problem, key);

  if (n >= self->n_values && !self->last_row)
    return;
  out->kind = get_kind (table, column);
  if (!table->grid || column > 0)
    out->key = key;

  if (out->kind == SF_CELL_VALUE)
    fill_value (self, heap, out);
  else if (out->kind == SF_CELL_WORKING)
    sf_cell_set (out, out->kind, 0, sf_heap_name_options (heap, self->values).text);
  else
    sf_cell_set (out, out->kind, heap.closed ? (gint64) n : (gint64) heap.size,
                 name_row (heap).text);
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  GrundyTable *self = (GrundyTable *) table;

  if (key >= self->n_values && !(self->last_row && key == sf_heap_get_key (self->largest)))
    return FALSE;
  *row = (gint64) (table->grid ? key / self->values->period : MIN (key, self->n_values));
  *column = table->grid ? (gint64) (key % self->values->period) + 1 : table->n_columns - 1;
  return TRUE;
}

/* A heap on the board that has this key; empty if there is none near the start. */
static SfHeap
find_example (const GrundyTable *self, SfKey key)
{
  g_autoptr (SfState) state = sf_state_new (&self->problem, NULL);
  SfHeapPlace place = { 0 };

  if (key == sf_heap_get_key (self->largest))
    return self->largest;
  while (key > 0 && !self->largest.closed &&
         state->game->impartial->find_heap (state, place.end, EXAMPLE_CELLS, key, &place)) {
    if (place.heap.size == key)
      return place.heap;
  }
  return (SfHeap){ 0 };
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  GrundyTable *self = (GrundyTable *) table;
  SfHeap example;

  /* A replay may end before the solver has got that far. */
  if (!sf_grundy_values_cover (self->values, MIN (key, self->n_values - 1)))
    return;
  sf_heap_explain (sf_problem_get_heap (&self->problem, key), self->values, &self->problem, out);
  example = find_example (self, key);
  if (example.size > 0)
    out->span = self->problem.rules->game->impartial->get_span (example, example.size);
}

static SfKey
key_of_heap (const GrundyTable *self, SfHeap heap)
{
  guint64 n = sf_heap_get_reach (heap, &self->values->rules);

  if (self->last_row && sf_heap_get_key (heap) == sf_heap_get_key (self->largest))
    return sf_heap_get_key (heap);
  if (n >= self->n_values && self->values->period > 0)
    return sf_grundy_values_fold (self->values, n);
  return n < self->n_values ? n : SF_NO_KEY;
}

/* The largest heap; in a long position, the larger of the two that the last move left. */
static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  GrundyTable *self = (GrundyTable *) table;
  g_autoptr (SfState) state = sf_state_new (&self->problem, variation);
  SfHeapPlace place = { 0 };
  guint64 largest = 0;

  if (variation->length == 0)
    return key_of_heap (self, self->largest);

  if (self->problem.position->length > SHORT_POSITION) {
    SfMove last = variation->moves[variation->length - 1];
    SfHeapSplit split;

    sf_state_undo (state, last);
    split = state->game->impartial->split (state, last);
    return key_of_heap (self, (SfHeap){ MAX (split.left, split.right) });
  }
  while (sf_state_next_heap (state, largest + 1, &place))
    largest = place.heap.size;
  return key_of_heap (self, (SfHeap){ largest });
}

static SfKey
key_of_cell (SfTable *table, gsize cell)
{
  GrundyTable *self = (GrundyTable *) table;
  g_autoptr (SfState) state = sf_state_new (&self->problem, NULL);
  SfHeapPlace place;

  if (!state->game->impartial->find_heap (state, cell, cell + 1, 1, &place))
    return SF_NO_KEY;
  return key_of_heap (self, place.heap);
}

static void
clear (SfTable *table)
{
  GrundyTable *self = (GrundyTable *) table;

  sf_problem_clear (&self->problem);
  sf_grundy_values_unref (self->values);
  g_clear_pointer (&self->trace, sf_trace_unref);
}

static char *
describe_period (const SfGrundyValues *values)
{
  if (values->by_formula)
    return g_strdup (_ ("A formula gives the value of any heap."));
  if (values->period == 0)
    return g_strdup_printf (_ ("No period is proved by the values up to n = %s."),
                            sf_number_grouped (values->n_known - 1).text);
  return g_strdup_printf (_ ("Period %u from n = %u on, proved by the Guy–Smith theorem."),
                          (guint) values->period, (guint) values->period_start);
}

static void
lay_out (GrundyTable *self, SfTableStyle style)
{
  SfTable *table = &self->parent;
  const SfGrundyValues *values = self->values;
  gboolean skips = self->largest.size > LONGEST_TABLE;

  self->n_values = skips ? MAX (values->n_known, FEWEST_BEFORE_SKIP)
                         : sf_heap_get_reach (self->largest, &values->rules) + 1;
  table->style = style == SF_TABLE_FOLDED && values->period == 0 ? SF_TABLE_PLAIN : style;
  table->grid = table->style == SF_TABLE_FOLDED;
  if (table->grid) {
    table->n_rows = (gint64) ((MAX (self->n_values, values->n_known) - 1) / values->period + 1);
    table->n_columns = (gint64) values->period + 1;
    self->n_values = (guint64) table->n_rows * values->period;
  } else {
    self->last_row = (self->largest.closed || skips) && table->style == SF_TABLE_PLAIN;
    table->n_rows = (gint64) self->n_values + self->last_row;
    table->n_columns = self->trace ? 2 : 3;
  }
  for (gsize n = 0; n < MIN (self->n_values, values->n_known); n++)
    table->max_value = MAX (table->max_value, values->known[n]);
  if (values->by_formula) {
    guint64 largest = self->last_row ? self->largest.size : self->n_values - 1;

    table->max_value = (gint64) sf_grundy_values_get (
        values, MIN (largest, sf_grundy_values_get_cycle (values) - 1));
  }
}

SfTable *
sf_grundy_table_new (SfSolution *solution, SfTrace *trace, SfTableStyle style)
{
  static const SfTableClass klass = {
    get_column, get_cell, locate, explain, key_of_variation, key_of_cell, clear,
  };
  GrundyTable *self = sf_table_new (&klass, sizeof (GrundyTable));

  sf_problem_init (&self->problem, trace ? &trace->problem : &solution->problem);
  if (trace) {
    g_autoptr (SfState) state = sf_state_new (&self->problem, NULL);

    self->trace = sf_trace_ref (trace);
    self->values = sf_grundy_values_new_from_trace (trace);
    self->largest = sf_state_find_largest_heap (state);
  } else {
    const SfGrundySum *sum = solution->data;

    self->values = sf_grundy_values_ref (sum->values);
    self->largest = sum->largest;
    self->parent.has_styles = TRUE;
    self->parent.note = describe_period (self->values);
  }
  self->parent.caption = SF_SAY (&self->problem, SF_SAY_GRUNDY_CAPTION, 0);
  lay_out (self, style);
  return &self->parent;
}
