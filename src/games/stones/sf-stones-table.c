/* The table as it is shown: a list dp[i], or a grid dp[i][j] from both ends, or dp[i][M] where the
 * take grows. */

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
new_state (const Table *self, SfKey key)
{
  return sf_state_load (sf_state_new (self->problem, NULL), key);
}

/* A list has the same key along a row. In a grid the cell may be one that is not shown. */
static SfKey
get_key_at (const Table *self, gint64 row, gint64 column)
{
  const SfStones *stones = &self->stones;
  SfInterval left = { (guint32) row, stones->ends ? (guint32) column : stones->length };

  return sf_stones_make_key (stones, left, stones->first_m + (guint32) column - 1);
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  const SfStones *stones = &((Table *) table)->stones;
  SfInterval left = sf_stones_key_get_interval (stones, key);
  guint32 m = sf_stones_key_get_m (stones, key);

  *row = left.start;
  *column = stones->growing ? (gint64) m - stones->first_m + 1
            : stones->ends  ? left.end
                            : table->n_columns - 1;
  if (*row >= table->n_rows)
    return FALSE;
  if (stones->growing)
    return m >= stones->first_m && m <= sf_stones_get_largest_m (stones, left.start);
  return stones->ends ? left.start < left.end && left.end <= stones->length
                      : left.end == stones->length;
}

/* A memo stores no base case, but formulas read it all the same, so the table shows it. */
static gboolean
is_implied (const Table *self, SfState *state)
{
  const SfSolver *solver = self->trace ? self->trace->solver : self->solution->solver;

  return solver->flags & SF_SOLVER_CALLS && !sf_state_has_move (state);
}

static void
get_value (Table *self, SfState *state, SfCell *out)
{
  gint64 lead = 0;

  out->kind = SF_CELL_VALUE;
  out->key = sf_state_get_key (state);
  if (is_implied (self, state)) {
    out->unknown = FALSE;
  } else if (self->trace) {
    out->step = sf_trace_find_store (self->trace, out->key);
    out->unknown = out->step == SF_NO_STEP;
    lead = out->unknown ? 0 : sf_trace_get_event (self->trace, out->step)->value;
  } else {
    out->unknown = !sf_dp_knows (self->solution->store, state);
    lead = sf_dp_get (self->solution->store, state);
  }
  if (!out->unknown)
    sf_cell_set (out, SF_CELL_VALUE, lead, sf_number_signed (lead).text);
}

static void
get_working_column (Table *self, gint64 index, SfColumn *out)
{
  if (self->n_takes > 0) {
    guint32 count = self->takes[index];
    guint32 n_scored = self->stones.scores_rest ? self->stones.length : count;
    gint64 gain = MIN (self->largest_stone, SF_STONES_MAX_MAGNITUDE / n_scored + 1) * n_scored;

    sf_column_set (out, SF_CELL_WORKING, sf_stones_name_count (count).text,
                   1 + count_digits (gain + self->largest_lead));
    out->meaning = _ ("How far ahead the player to move finishes by taking this many stones now: "
                      "their score, minus the opponent’s lead after that.");
  } else {
    guint32 most = MIN (sf_stones_largest_take (&self->stones), self->stones.length);

    sf_column_set (out, SF_CELL_WORKING, _ ("best move"),
                   (guint) g_utf8_strlen (sf_stones_name_count (most).text, -1));
    out->meaning = _ ("How many stones the player to move should take.");
  }
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  Table *self = (Table *) table;
  guint value_width = 1 + count_digits (self->largest_lead);

  if (column == COLUMN_INDEX)
    sf_column_set (out, SF_CELL_INDEX, self->stones.ends ? "i \\ j" : "i",
                   count_digits (self->stones.length));
  else if (self->stones.growing)
    sf_column_set (
        out, SF_CELL_VALUE, sf_phrase ("M=%u", self->stones.first_m + (guint32) column - 1).text,
        MAX (value_width, strlen ("M=") + count_digits (self->stones.first_m + table->n_columns)));
  else if (table->grid)
    sf_column_set (out, SF_CELL_VALUE, sf_number (column - 1).text,
                   MAX (value_width, count_digits (self->stones.length)));
  else if (column == COLUMN_STONE)
    sf_column_set (out, SF_CELL_GIVEN, _ ("stone"), 1 + count_digits (self->largest_stone));
  else if (column == table->n_columns - 1)
    sf_column_set (out, SF_CELL_VALUE, "dp[i]", value_width);
  else
    get_working_column (self, column - COLUMN_WORKING, out);

  if (out->kind == SF_CELL_GIVEN)
    out->meaning = _ ("The value of stone i.");
  else if (out->kind == SF_CELL_INDEX)
    out->meaning = self->stones.ends
                       ? _ ("Stones i to j are left: i names the row, and j the column.")
                       : _ ("The stones from number i on are left.");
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

    sf_cell_set (out, SF_CELL_WORKING, (gint64) count, sf_stones_name_count ((guint32) count).text);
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
  SfKey key = get_key_at (self, row, column);
  g_autoptr (SfState) state = new_state (self, key);

  if (!table->grid)
    out->key = key;

  if (column == COLUMN_INDEX) {
    sf_cell_set (out, SF_CELL_INDEX, row, sf_number (row).text);
  } else if (table->grid || column == table->n_columns - 1) {
    if (locate (table, key, &row, &column))
      get_value (self, state, out);
  } else if (column != COLUMN_STONE) {
    get_working (self, state, column - COLUMN_WORKING, out);
  } else if (row < self->stones.length) {
    gint64 stone = sf_stones_get_value (&self->stones, (guint32) row);

    sf_cell_set (out, SF_CELL_GIVEN, stone, sf_number (stone).text);
  }
}

static SfPhrase
name_field (guint32 count)
{
  /* Translators: in a CSV file, the move that takes this many stones. */
  return sf_phrase (_ ("take %u"), count);
}

static gboolean
get_field (SfTable *table, gint64 row, gint64 column, SfPhrase *out)
{
  Table *self = (Table *) table;
  g_autoptr (SfState) state = NULL;

  if (table->grid ? column == COLUMN_INDEX : column <= COLUMN_STONE)
    return FALSE;

  if (!table->grid && column < table->n_columns - 1) {
    if ((row < 0) != (self->n_takes > 0))
      return FALSE;
    *out = name_field (row < 0 ? self->takes[column - COLUMN_WORKING]
                               : (guint32) sf_table_get_cell (table, row, column).value);
    return TRUE;
  }
  /* A header of bare numbers would pass for a row of values. */
  if (row < 0) {
    *out = sf_phrase ("j=%u", (guint32) column - 1);
    return self->stones.ends;
  }
  /* A file lists only what was stored. */
  state = new_state (self, get_key_at (self, row, column));
  *out = (SfPhrase){ "" };
  return is_implied (self, state);
}

/* The replay of a memo has no row after the last stone. */
static void
drop_hidden_dependencies (SfTable *table, SfExplanation *explanation)
{
  guint n_kept = 0;
  gint64 row;
  gint64 column;

  for (guint i = 0; i < explanation->n_dependencies; i++) {
    if (locate (table, explanation->dependencies[i].key, &row, &column))
      explanation->dependencies[n_kept++] = explanation->dependencies[i];
  }
  explanation->n_dependencies = n_kept;
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  Table *self = (Table *) table;
  g_autoptr (SfState) state = new_state (self, key);
  SfRecurrence recurrence = { state };
  SfCell cell = { 0 };

  get_value (self, state, &cell);
  if (!sf_state_has_move (state)) {
    *out = sf_recurrence_explain (&recurrence);
    if (is_implied (self, state))
      out->sentence =
          sf_join_texts (out->sentence, " ", g_strdup (_ ("The memo need not store that.")));
  } else if (cell.unknown) {
    *out = (SfExplanation){
      .formula = g_strdup_printf ("%s = ?", sf_stones_wording.name_state (state, FALSE).text),
      .sentence =
          g_strdup (self->trace && !self->trace->complete
                        ? _ ("The replay ends before this cell is filled.")
                        : _ ("No line of play leads here, so the solver never needed this cell.")),
      .span = sf_stones_shape.get_span (state),
    };
  } else {
    recurrence = self->trace ? sf_recurrence_from_trace (self->trace, cell.step, state)
                             : sf_recurrence_from_table (self->solution->store, state);
    *out = sf_recurrence_explain (&recurrence);
    drop_hidden_dependencies (table, out);
  }
}

static SfKey
key_if_shown (SfTable *table, SfKey key)
{
  gint64 row;
  gint64 column;

  return locate (table, key, &row, &column) ? key : SF_NO_KEY;
}

static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  g_autoptr (SfState) state = sf_state_new (((Table *) table)->problem, variation);

  return key_if_shown (table, sf_state_get_key (state));
}

/* The first cell of the row that starts there. */
static SfKey
key_of_cell (SfTable *table, gsize cell)
{
  Table *self = (Table *) table;

  return key_if_shown (table,
                       get_key_at (self, (gint64) cell, self->stones.ends ? (gint64) cell + 1 : 1));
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

static void
lay_out (SfTable *table, const SfStones *stones)
{
  table->row_per_cell = TRUE;
  table->grid = stones->ends || stones->growing;
  table->n_rows = table->grid ? stones->length : stones->length + 1;
  if (stones->growing) {
    table->n_columns =
        sf_stones_get_largest_m (stones, MAX (stones->length, 1) - 1) - stones->first_m + 2;
    table->caption =
        g_strdup (_ ("dp[i][M]: the mover’s lead from stone i on, taking up to 2M stones"));
    if (table->n_columns > 2)
      table->note = g_strdup (_ ("A cell is left out where M cannot have grown that far yet."));
  } else if (stones->ends) {
    table->n_columns = stones->length + 1;
    table->caption =
        g_strdup (_ ("dp[i][j]: how far ahead the player to move can finish, on stones i to j"));
  } else {
    table->n_columns = COLUMN_WORKING + 1;
    table->caption =
        g_strdup (_ ("dp[i]: how far ahead the player to move can finish, from stone i on"));
  }
}

SfTable *
sf_stones_new_table (SfSolution *solution, SfTrace *trace, SfTableStyle style)
{
  static const SfTableClass klass = {
    get_column, get_cell, locate, explain, key_of_variation, key_of_cell, clear, get_field,
  };
  Table *self = sf_table_new (&klass, sizeof (Table));
  SfTable *table = &self->parent;

  self->problem = trace ? &trace->problem : &solution->problem;
  self->stones = sf_stones_unpack (self->problem);
  self->largest_stone = get_largest_stone (self->problem->position);
  lay_out (table, &self->stones);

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
  /* A memo never holds the base case, so a replay has no use for its row. */
  if (trace->solver->flags & SF_SOLVER_CALLS && self->stones.length > 0)
    table->n_rows = self->stones.length;
  return table;
}
