#include "games/flip/sf-flip-tables.h"

#include "base/sf-number.h"
#include "games/flip/sf-flip-answers.h"
#include "games/flip/sf-flip-census.h"
#include "games/flip/sf-flip-grundy.h"
#include "games/flip/sf-flip-working.h"

#include <glib/gi18n.h>

/* Up to this length, all the runs after a line are looked at to find the longest. */
#define SHORT_STRING 20000

typedef struct {
  SfTable parent;
  SfProblem problem;
  SfFlipValues *values;
  guint8 *index;
  SfFlipRun longest;
  gsize n_values;    /* g(0) up to before this are shown */
  gboolean ring_row; /* and after them the whole ring */
  SfTrace *trace;    /* in a replay */
} GrundyTable;

static gsize
get_length (const GrundyTable *self)
{
  return self->problem.position->length;
}

static void
open_board (const GrundyTable *self, const SfVariation *variation, SfFlipBoard *board)
{
  sf_flip_board_init (board, &self->problem, variation);
  board->index = self->index;
}

static guint
count_digits (gsize number)
{
  return (guint) strlen (sf_number_grouped (number).text);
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

  out->kind = get_kind (table, column);
  if (out->kind == SF_CELL_INDEX) {
    g_strlcpy (out->title, "n", sizeof out->title);
    out->width = count_digits (self->n_values - 1);
    if (self->ring_row)
      out->width = MAX (out->width, (guint) g_utf8_strlen (_ ("ring"), -1));
  } else if (out->kind == SF_CELL_WORKING) {
    g_strlcpy (out->title, _ ("values one move away"), sizeof out->title);
    out->width = MIN (SF_FLIP_SET_WIDTH, 3 * (guint) (2 * table->max_value + 1));
  } else if (table->grid) {
    g_snprintf (out->title, sizeof out->title, "+%u", (guint) column - 1);
    out->width =
        MAX (count_digits ((gsize) table->max_value), count_digits (self->values->period) + 1);
  } else {
    g_strlcpy (out->title, "g(n)", sizeof out->title);
    out->width = MAX (count_digits ((gsize) table->max_value), 2);
  }
}

/* A replay may end before the solver has got that far. */
static gboolean
is_known (const GrundyTable *self, SfKey key)
{
  if (key == SF_FLIP_RING_KEY)
    return sf_flip_values_cover (self->values, self->n_values - 1);
  return sf_flip_values_cover (self->values, key);
}

static gboolean
breaks_period (const SfFlipValues *values, SfKey key)
{
  gsize periods;

  if (values->period == 0 || key >= values->period_start)
    return FALSE;
  periods = (values->period_start - key + values->period - 1) / values->period;
  return values->known[key] != values->known[key + periods * values->period];
}

static void
fill_value (const GrundyTable *self, SfCell *out)
{
  if (self->trace)
    out->step = sf_trace_find_store (self->trace, out->key);
  out->unknown = out->step == SF_NO_STEP;
  if (out->unknown)
    return;

  out->value = sf_flip_working_get_value (self->values, out->key, get_length (self));
  out->exception = self->parent.style != SF_TABLE_PLAIN && breaks_period (self->values, out->key);
  g_strlcpy (out->text, sf_number (out->value).text, sizeof out->text);
}

static void
get_cell (SfTable *table, gint64 row, gint64 column, SfCell *out)
{
  GrundyTable *self = (GrundyTable *) table;
  gsize n =
      table->grid ? (gsize) row * self->values->period + (gsize) MAX (column - 1, 0) : (gsize) row;
  SfKey key = n < self->n_values ? n : SF_FLIP_RING_KEY;

  if (key == SF_FLIP_RING_KEY && !self->ring_row)
    return;

  out->kind = get_kind (table, column);
  if (!table->grid || column > 0)
    out->key = key;

  if (out->kind == SF_CELL_VALUE) {
    fill_value (self, out);
  } else if (out->kind == SF_CELL_WORKING) {
    g_strlcpy (out->text, sf_flip_working_name_options (self->values, key, get_length (self)).text,
               sizeof out->text);
  } else {
    out->value = (gint64) n;
    /* Translators: names the row of a whole ring of pluses. */
    g_strlcpy (out->text, key == SF_FLIP_RING_KEY ? _ ("ring") : sf_number_grouped (n).text,
               sizeof out->text);
  }
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  GrundyTable *self = (GrundyTable *) table;

  if (key == SF_FLIP_RING_KEY ? !self->ring_row : key >= self->n_values)
    return FALSE;

  *row = (gint64) (table->grid ? key / self->values->period : MIN (key, self->n_values));
  *column = table->grid ? (gint64) (key % self->values->period) + 1 : table->n_columns - 1;
  return TRUE;
}

static SfKey
key_of_run (const GrundyTable *self, SfFlipRun run)
{
  if (!run.closed)
    return run.length;
  return self->ring_row ? SF_FLIP_RING_KEY : sf_flip_grundy_get_last (&self->values->rules, run);
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  GrundyTable *self = (GrundyTable *) table;
  g_auto (SfFlipBoard) board = { 0 };
  SfFlipRun run = self->longest;

  if (!is_known (self, key))
    return;
  sf_flip_working_explain (self->values, key, get_length (self), out);

  open_board (self, sf_variation_empty (), &board);
  if (run.closed ? key == SF_FLIP_RING_KEY
                 : key == run.length || sf_flip_board_find_example (&board, key, key, &run)) {
    out->start = run.start;
    out->length = run.length;
  }
}

/* The longest run; in a long string, the longer of the two that the last move left. */
static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  GrundyTable *self = (GrundyTable *) table;
  g_auto (SfFlipBoard) board = { 0 };
  SfFlipStretch stretch = { 0 };
  gsize longest = 0;

  if (variation->length == 0)
    return key_of_run (self, self->longest);

  if (get_length (self) > SHORT_STRING) {
    g_autoptr (SfVariation) before = sf_variation_new (variation->moves, variation->length - 1);
    SfFlipSplit split;

    open_board (self, before, &board);
    split = sf_flip_board_split (&board, variation->moves[before->length]);
    return MAX (split.left, split.right);
  }

  open_board (self, variation, &board);
  while (sf_flip_board_next_run (&board, longest + 1, &stretch))
    longest = stretch.run.length;
  return longest;
}

static SfKey
key_of_cell (SfTable *table, gsize cell)
{
  GrundyTable *self = (GrundyTable *) table;
  g_auto (SfFlipBoard) board = { 0 };

  open_board (self, sf_variation_empty (), &board);
  if (cell >= board.length || !sf_flip_board_is_plus (&board, cell))
    return SF_NO_KEY;
  return key_of_run (self, sf_flip_board_get_stretch (&board, cell).run);
}

static void
clear (SfTable *table)
{
  GrundyTable *self = (GrundyTable *) table;

  sf_problem_clear (&self->problem);
  sf_flip_values_unref (self->values);
  g_atomic_rc_box_release (self->index);
  g_clear_pointer (&self->trace, sf_trace_unref);
}

static const SfTableClass table_class = {
  get_column, get_cell, locate, explain, key_of_variation, key_of_cell, clear,
};

/* Takes over `values` and `index`. */
static GrundyTable *
new_table (const SfProblem *problem, SfFlipValues *values, guint8 *index, SfFlipRun longest,
           SfTableStyle style)
{
  GrundyTable *self = sf_table_new (&table_class, sizeof (GrundyTable));
  SfTable *table = &self->parent;

  sf_problem_init (&self->problem, problem);
  self->values = values;
  self->index = index;
  self->longest = longest;
  self->n_values = sf_flip_grundy_get_last (&values->rules, longest) + 1;

  table->style = style == SF_TABLE_FOLDED && values->period == 0 ? SF_TABLE_PLAIN : style;
  table->grid = table->style == SF_TABLE_FOLDED;
  table->caption = g_strdup (_ ("g(n): the Grundy value of a run of n"));
  if (table->grid) {
    table->n_rows = (gint64) ((MAX (self->n_values, values->n_known) - 1) / values->period + 1);
    table->n_columns = (gint64) values->period + 1;
    self->n_values = (gsize) table->n_rows * values->period;
  } else {
    self->ring_row = longest.closed && table->style == SF_TABLE_PLAIN;
    table->n_rows = (gint64) self->n_values + self->ring_row;
    table->n_columns = 3;
  }

  for (gsize n = 0; n < MIN (self->n_values, values->n_known); n++)
    table->max_value = MAX (table->max_value, values->known[n]);
  return self;
}

static char *
describe_period (const SfFlipValues *values)
{
  if (values->period == 0)
    return g_strdup_printf (_ ("No period is proved by the values up to n = %s."),
                            sf_number_grouped (values->n_known - 1).text);
  return g_strdup_printf (_ ("Period %u from n = %u on, proved by the Guy–Smith theorem."),
                          (guint) values->period, (guint) values->period_start);
}

SfTable *
sf_flip_grundy_table_new (SfSolution *solution, SfTableStyle style)
{
  SfFlipAnswers *answers = solution->data;
  GrundyTable *self = new_table (&solution->problem, sf_flip_values_ref (answers->values),
                                 g_atomic_rc_box_acquire (answers->index), answers->longest, style);

  self->parent.has_styles = TRUE;
  self->parent.note = describe_period (self->values);
  return &self->parent;
}

SfTable *
sf_flip_grundy_table_new_for_replay (SfTrace *trace)
{
  g_auto (SfFlipBoard) board = { 0 };
  GrundyTable *self;

  sf_flip_board_init (&board, &trace->problem, sf_variation_empty ());
  self = new_table (&trace->problem, sf_flip_values_new_from_trace (trace),
                    sf_flip_board_new_index (trace->problem.position),
                    sf_flip_census_find_longest (&board), SF_TABLE_PLAIN);
  self->trace = sf_trace_ref (trace);
  self->parent.n_columns = 2;
  return &self->parent;
}
