/* The table as it is shown: from the front a list, from both ends a triangular grid. */

#include "base/sf-number.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"
#include "teach/sf-recurrence.h"

#include <glib/gi18n.h>

#define MAX_TAKE_COLUMNS 6

enum {
  COLUMN_INDEX,
  COLUMN_STONE,
  COLUMN_WORKING
};

typedef struct {
  SfTable parent;
  const SfProblem *problem;
  SfStones stones;
  gint64 largest_stone; /* the greatest magnitudes decide the widths of columns */
  gint64 largest_lead;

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

static SfState *
new_state (const Table *self, SfInterval interval)
{
  return sf_state_load (sf_state_new (self->problem, NULL), sf_interval_to_key (interval));
}

static void
get_value (Table *self, SfState *state, SfCell *out)
{
  out->kind = SF_CELL_VALUE;
  out->key = sf_state_get_key (state);
  if (self->trace) {
    out->step = sf_trace_find_store (self->trace, out->key);
    out->unknown = out->step == SF_NO_STEP;
  } else {
    out->unknown = !sf_dp_knows (self->solution->store, state);
  }

  if (!out->unknown) {
    gint64 lead = self->trace ? sf_trace_get_event (self->trace, out->step)->value
                              : sf_dp_get (self->solution->store, state);

    sf_cell_set (out, SF_CELL_VALUE, lead, sf_number_signed (lead).text);
  }
}

static SfPhrase
name_take (Table *self, guint64 count)
{
  g_autoptr (SfState) start = sf_state_new (self->problem, NULL);

  return sf_state_name_move (start, (SfMove){ 0, count }, SF_WORDS_FULL);
}

static void
get_working_column (Table *self, gint64 index, SfColumn *out)
{
  if (self->n_takes > 0) {
    guint32 count = self->takes[index];
    gint64 gain = MIN (self->largest_stone, SF_STONES_MAX_MAGNITUDE / count + 1) * count;

    sf_column_set (out, SF_CELL_WORKING, name_take (self, count).text,
                   1 + count_digits (gain + self->largest_lead));
  } else {
    guint32 most = MIN (sf_stones_largest_take (&self->stones), self->stones.length);

    sf_column_set (out, SF_CELL_WORKING, _ ("best move"),
                   (guint) g_utf8_strlen (name_take (self, most).text, -1));
  }
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  Table *self = (Table *) table;
  guint value_width = 1 + count_digits (self->largest_lead);

  if (column == COLUMN_INDEX)
    sf_column_set (out, SF_CELL_INDEX, table->grid ? "i \\ j" : "i",
                   count_digits (self->stones.length));
  else if (table->grid)
    sf_column_set (out, SF_CELL_VALUE, sf_number (column - 1).text,
                   MAX (value_width, count_digits (self->stones.length)));
  else if (column == COLUMN_STONE)
    sf_column_set (out, SF_CELL_GIVEN, _ ("stone"), 1 + count_digits (self->largest_stone));
  else if (column == table->n_columns - 1)
    sf_column_set (out, SF_CELL_VALUE, "dp[i]", value_width);
  else
    get_working_column (self, column - COLUMN_WORKING, out);
}

static void
get_working (Table *self, SfState *state, gint64 index, SfCell *out)
{
  const SfDp *dp = self->solution->store;
  SfInterval left = SF_STONES_STATE (state)->left;

  if (!sf_dp_knows (dp, state) || !sf_state_has_move (state))
    return;

  if (self->n_takes == 0) {
    guint64 count = sf_dp_get_best_move (dp, state).width;

    sf_cell_set (out, SF_CELL_WORKING, (gint64) count, name_take (self, count).text);
  } else if (self->takes[index] <= sf_interval_size (left)) {
    gint64 worth = sf_dp_try_move (dp, state, (SfMove){ left.start, self->takes[index] });

    sf_cell_set (out, SF_CELL_WORKING, worth, sf_number_signed (worth).text);
    out->best = worth == sf_dp_get (dp, state);
  }
}

static void
get_cell (SfTable *table, gint64 row, gint64 column, SfCell *out)
{
  Table *self = (Table *) table;
  SfInterval interval = { (guint32) row, table->grid ? (guint32) column : self->stones.length };
  g_autoptr (SfState) state = new_state (self, interval);

  if (!table->grid)
    out->key = sf_interval_to_key (interval);

  if (column == COLUMN_INDEX) {
    sf_cell_set (out, SF_CELL_INDEX, row, sf_number (row).text);
  } else if (table->grid || column == table->n_columns - 1) {
    if (!table->grid || interval.start < interval.end)
      get_value (self, state, out);
  } else if (column != COLUMN_STONE) {
    get_working (self, state, column - COLUMN_WORKING, out);
  } else if (interval.start < interval.end) {
    gint64 stone = sf_stones_gain (&self->stones, (SfMove){ interval.start, 1 });

    sf_cell_set (out, SF_CELL_GIVEN, stone, sf_number (stone).text);
  }
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  Table *self = (Table *) table;
  SfInterval interval = sf_interval_from_key (key);

  *row = interval.start;
  *column = table->grid ? interval.end : table->n_columns - 1;
  if (table->grid)
    return interval.start < interval.end && interval.end <= self->stones.length;
  return interval.start < table->n_rows && interval.end == self->stones.length;
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  Table *self = (Table *) table;
  SfInterval interval = sf_interval_from_key (key);
  g_autoptr (SfState) state = new_state (self, interval);
  SfRecurrence recurrence = { state };
  SfCell cell = { 0 };

  get_value (self, state, &cell);
  if (!cell.unknown) {
    recurrence = self->trace ? sf_recurrence_from_trace (self->trace, cell.step, state)
                             : sf_recurrence_from_table (self->solution->store, state);
  } else if (sf_state_has_move (state)) {
    *out = (SfExplanation){
      .formula = g_strdup_printf ("%s = ?", sf_stones_wording.name_state (state, FALSE).text),
      .sentence =
          g_strdup (self->trace && !self->trace->complete
                        ? _ ("The replay ends before this cell is filled.")
                        : _ ("No line of play leads here, so the solver never needed this cell.")),
      .span = sf_stones_shape.get_span (state),
    };
    return;
  }
  *out = sf_recurrence_explain (&recurrence);
}

static SfKey
key_if_shown (SfTable *table, SfInterval interval)
{
  gint64 row;
  gint64 column;

  return locate (table, sf_interval_to_key (interval), &row, &column)
             ? sf_interval_to_key (interval)
             : SF_NO_KEY;
}

static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  g_autoptr (SfState) state = sf_state_new (((Table *) table)->problem, variation);

  return key_if_shown (table, SF_STONES_STATE (state)->left);
}

static SfKey
key_of_cell (SfTable *table, gsize cell)
{
  guint32 end = table->grid ? (guint32) cell + 1 : ((Table *) table)->stones.length;

  return key_if_shown (table, (SfInterval){ (guint32) cell, end });
}

static void
clear (SfTable *table)
{
  Table *self = (Table *) table;

  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->trace, sf_trace_unref);
}

static void
add_working_columns (Table *self)
{
  SfMoveIter iter = { 0 };

  if (sf_stones_count_takes (&self->stones, self->stones.length) > MAX_TAKE_COLUMNS) {
    self->parent.n_columns++;
    return;
  }
  while (sf_stones_next_move (&self->stones, (SfInterval){ 0, self->stones.length }, &iter))
    self->takes[self->n_takes++] = (guint32) iter.move.width;
  self->parent.n_columns += self->n_takes;
}

/* Reads every stone the first time. */
static gint64
get_largest_stone (SfPosition *position)
{
  if (g_once_init_enter (&position->index)) {
    const gint64 *totals = position->cells;
    gint64 largest = 0;

    for (gsize i = 0; i < position->length; i++)
      largest = MAX (largest, ABS (totals[i + 1] - totals[i]));
    g_once_init_leave (&position->index, g_memdup2 (&largest, sizeof largest));
  }
  return *(const gint64 *) position->index;
}

SfTable *
sf_stones_new_table (SfSolution *solution, SfTrace *trace, SfTableStyle style)
{
  static const SfTableClass klass = {
    get_column, get_cell, locate, explain, key_of_variation, key_of_cell, clear,
  };
  Table *self = sf_table_new (&klass, sizeof (Table));
  SfTable *table = &self->parent;

  self->problem = trace ? &trace->problem : &solution->problem;
  self->stones = sf_stones_unpack (self->problem);
  self->largest_stone = get_largest_stone (self->problem->position);
  table->row_per_cell = TRUE;
  table->grid = self->stones.ends;
  table->n_rows = table->grid ? self->stones.length : self->stones.length + 1;
  table->n_columns = table->grid ? self->stones.length + 1 : COLUMN_WORKING + 1;
  table->caption = g_strdup (table->grid ? _ ("dp[i][j]: the mover’s lead on stones i to j")
                                         : _ ("dp[i]: the mover’s lead from stone i on"));

  if (solution) {
    self->solution = sf_solution_ref (solution);
    self->largest_lead = sf_dp_get_largest (solution->store);
    if (!table->grid)
      add_working_columns (self);
    return table;
  }

  self->trace = sf_trace_ref (trace);
  for (guint i = 0; i < trace->stores->len; i++) {
    gint64 lead = sf_trace_get_event (trace, g_array_index (trace->stores, guint32, i))->value;

    self->largest_lead = MAX (self->largest_lead, ABS (lead));
  }
  /* A memo never holds the base case, so its row would only wait in vain. */
  if (trace->solver->flags & SF_SOLVER_CALLS && self->stones.length > 0)
    table->n_rows = self->stones.length;
  return table;
}
