/* The table as it is shown: from the front a list, from both ends a triangular grid. */

#include "games/stones/sf-stones-table.h"

#include "games/stones/sf-stones-working.h"

#include <glib/gi18n.h>

#define MAX_TAKE_COLUMNS 6

enum {
  COLUMN_INDEX,
  COLUMN_STONE,
  COLUMN_WORKING
};

typedef struct {
  SfTable parent;
  SfStones stones;
  SfDpExtent extent;

  /* The values come from one of these. */
  SfSolution *solution;
  SfTrace *trace;

  /* The working of a list: a column for each count, or else one for the best move, or none. */
  guint32 takes[MAX_TAKE_COLUMNS];
  guint n_takes;
} Table;

static guint
count_digits (gint64 magnitude)
{
  return (guint) strlen (sf_number (magnitude).text);
}

static void
set_column (SfColumn *out, SfCellKind kind, const char *title, guint width)
{
  g_strlcpy (out->title, title, sizeof out->title);
  out->kind = kind;
  out->width = width;
}

static void
set_cell (SfCell *out, SfCellKind kind, gint64 value, const char *text)
{
  g_strlcpy (out->text, text, sizeof out->text);
  out->kind = kind;
  out->value = value;
}

static void
get_value (Table *self, SfSpan span, SfCell *out)
{
  out->kind = SF_CELL_VALUE;
  out->key = sf_span_to_key (span);

  if (self->trace) {
    out->step = sf_trace_find_store (self->trace, out->key);
    out->unknown = out->step == SF_NO_STEP;
  } else {
    out->unknown = !sf_dp_knows (self->solution->data, span);
  }

  if (!out->unknown) {
    gint64 lead = self->trace ? sf_trace_get_event (self->trace, out->step)->value
                              : sf_dp_get (self->solution->data, span);

    set_cell (out, SF_CELL_VALUE, lead, sf_number_signed (lead).text);
  }
}

static SfPhrase
name_take (Table *self, guint32 count)
{
  return sf_stones_name_take (&self->stones, sf_stones_whole (&self->stones), (SfMove){ 0, count },
                              SF_WORDS_FULL);
}

static void
get_working_column (Table *self, gint64 index, SfColumn *out)
{
  if (self->n_takes > 0) {
    guint32 count = self->takes[index];
    gint64 gain = MIN (self->extent.stone, SF_STONES_MAX_MAGNITUDE / count + 1) * count;

    set_column (out, SF_CELL_WORKING, name_take (self, count).text,
                1 + count_digits (gain + self->extent.lead));
  } else {
    guint32 most = MIN (sf_stones_largest_take (&self->stones), self->stones.length);

    set_column (out, SF_CELL_WORKING, _ ("best move"),
                (guint) g_utf8_strlen (name_take (self, most).text, -1));
  }
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  Table *self = (Table *) table;
  guint value_width = 1 + count_digits (self->extent.lead);

  if (column == COLUMN_INDEX)
    set_column (out, SF_CELL_INDEX, table->grid ? "i \\ j" : "i",
                count_digits (self->stones.length));
  else if (table->grid)
    set_column (out, SF_CELL_VALUE, sf_number (column - 1).text,
                MAX (value_width, count_digits (self->stones.length)));
  else if (column == COLUMN_STONE)
    set_column (out, SF_CELL_GIVEN, _ ("stone"), 1 + count_digits (self->extent.stone));
  else if (column == table->n_columns - 1)
    set_column (out, SF_CELL_VALUE, "dp[i]", value_width);
  else
    get_working_column (self, column - COLUMN_WORKING, out);
}

static void
get_working (Table *self, SfSpan span, gint64 index, SfCell *out)
{
  const SfDp *dp = self->solution->data;

  if (!sf_dp_knows (dp, span) || !sf_stones_has_move (&self->stones, span))
    return;

  if (self->n_takes == 0) {
    guint32 count = sf_dp_first_best (dp, span).width;

    set_cell (out, SF_CELL_WORKING, count, name_take (self, count).text);
  } else if (self->takes[index] <= sf_span_size (span)) {
    gint64 worth = sf_dp_weigh (dp, span, (SfMove){ span.start, self->takes[index] });

    set_cell (out, SF_CELL_WORKING, worth, sf_number_signed (worth).text);
    out->best = worth == sf_dp_get (dp, span);
  }
}

static void
get_cell (SfTable *table, gint64 row, gint64 column, SfCell *out)
{
  Table *self = (Table *) table;
  SfSpan span = { (guint32) row, table->grid ? (guint32) column : self->stones.length };

  if (!table->grid)
    out->key = sf_span_to_key (span);

  if (column == COLUMN_INDEX) {
    set_cell (out, SF_CELL_INDEX, row, sf_number (row).text);
  } else if (table->grid || column == table->n_columns - 1) {
    if (sf_stones_has_cell (&self->stones, span))
      get_value (self, span, out);
  } else if (column != COLUMN_STONE) {
    get_working (self, span, column - COLUMN_WORKING, out);
  } else if (span.start < span.end) {
    gint64 stone = sf_stones_gain (&self->stones, (SfMove){ span.start, 1 });

    set_cell (out, SF_CELL_GIVEN, stone, sf_number (stone).text);
  }
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  Table *self = (Table *) table;
  SfSpan span = sf_span_from_key (key);

  *row = span.start;
  *column = table->grid ? span.end : table->n_columns - 1;
  if (table->grid)
    return span.start < span.end && span.end <= self->stones.length;
  return span.start < table->n_rows && span.end == self->stones.length;
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  Table *self = (Table *) table;
  SfSpan span = sf_span_from_key (key);
  SfWorking working = { span };
  SfCell cell = { 0 };

  get_value (self, span, &cell);
  if (!cell.unknown) {
    working = self->trace ? sf_working_from_trace (self->trace, cell.step)
                          : sf_working_from_table (self->solution->data, span);
  } else if (sf_stones_has_move (&self->stones, span)) {
    *out = (SfExplanation){
      .formula = g_strdup_printf ("%s = ?", sf_stones_name_cell (&self->stones, span).text),
      .sentence =
          g_strdup (self->trace && !self->trace->complete
                        ? _ ("The replay ends before this cell is filled.")
                        : _ ("No line of play leads here, so the solver never needed this cell.")),
      .start = span.start,
      .length = sf_span_size (span),
    };
    return;
  }
  *out = sf_working_explain (&working, &self->stones);
}

static SfKey
key_if_shown (SfTable *table, SfSpan span)
{
  gint64 row;
  gint64 column;

  return locate (table, sf_span_to_key (span), &row, &column) ? sf_span_to_key (span) : SF_NO_KEY;
}

static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  return key_if_shown (table, sf_stones_span_after (&((Table *) table)->stones, variation));
}

static SfKey
key_of_cell (SfTable *table, gsize cell)
{
  guint32 end = table->grid ? (guint32) cell + 1 : ((Table *) table)->stones.length;

  return key_if_shown (table, (SfSpan){ (guint32) cell, end });
}

static void
clear (SfTable *table)
{
  Table *self = (Table *) table;

  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->trace, sf_trace_unref);
}

static Table *
new_bare_table (const SfProblem *problem)
{
  static const SfTableClass klass = {
    get_column, get_cell, locate, explain, key_of_variation, key_of_cell, clear,
  };
  Table *self = sf_table_new (&klass, sizeof (Table));
  SfTable *table = &self->parent;

  self->stones = sf_stones_unpack (problem);
  table->grid = self->stones.ends;
  table->n_rows = table->grid ? self->stones.length : self->stones.length + 1;
  table->n_columns = table->grid ? self->stones.length + 1 : COLUMN_WORKING + 1;
  table->caption = g_strdup (table->grid ? _ ("dp[i][j]: the mover’s lead on stones i to j")
                                         : _ ("dp[i]: the mover’s lead from stone i on"));
  return self;
}

static void
add_working_columns (Table *self)
{
  if (sf_stones_count_takes (&self->stones, self->stones.length) > MAX_TAKE_COLUMNS) {
    self->parent.n_columns++;
    return;
  }

  for (SfTake take = { 0 };
       sf_stones_next_take (&self->stones, sf_stones_whole (&self->stones), &take);)
    self->takes[self->n_takes++] = take.count;
  self->parent.n_columns += self->n_takes;
}

SfTable *
sf_stones_new_table (SfSolution *solution, SfTableStyle style)
{
  Table *self;

  if (!solution->data)
    return NULL;

  self = new_bare_table (&solution->problem);
  self->solution = sf_solution_ref (solution);
  self->extent = sf_dp_get_extent (solution->data);
  if (!self->parent.grid)
    add_working_columns (self);
  return &self->parent;
}

SfTable *
sf_stones_new_replay_table (SfTrace *trace)
{
  Table *self;

  if (!(trace->solver->flags & SF_SOLVER_STORES))
    return NULL;

  self = new_bare_table (&trace->problem);
  self->trace = sf_trace_ref (trace);
  self->extent.stone = sf_stones_find_largest (&self->stones);
  for (guint i = 0; i < trace->stores->len; i++) {
    gint64 lead = sf_trace_get_event (trace, g_array_index (trace->stores, guint32, i))->value;

    self->extent.lead = MAX (self->extent.lead, ABS (lead));
  }

  /* A memo never holds the base case, so its row would only wait in vain. */
  if ((trace->solver->flags & SF_SOLVER_CALLS) && self->stones.length > 0)
    self->parent.n_rows = self->stones.length;
  return &self->parent;
}
