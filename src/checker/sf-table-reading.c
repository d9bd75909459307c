#include "checker/sf-table-reading.h"

#include "game/sf-position.h"

/* The smallest subproblems are enough to tell, as a wrong program is right about those if any. */
#define N_SAMPLES 200
#define MOVES_TRIED 16
/* What one right cell adds to a score. */
#define CELL_SCORE 2

typedef struct {
  SfAnswerKey *key;
  const SfPrintedTable *table;
  SfTableConvention given;
  GArray *samples; /* SfKeyEntry */
  SfTableReading best;
  gint64 best_score;
} Search;

SfTableIndex
sf_table_reading_locate (const SfTableReading *self, SfKeyEntry entry)
{
  gint64 row = self->row_offset + (self->reversed ? -entry.first : entry.first);
  gint64 column = self->column_offset + (self->column_is_length ? entry.length : entry.second);

  return self->transposed ? (SfTableIndex){ column, row } : (SfTableIndex){ row, column };
}

const SfPrintedCell *
sf_table_reading_find (const SfTableReading *self, const SfPrintedTable *table, SfKeyEntry entry)
{
  SfTableIndex index = sf_table_reading_locate (self, entry);

  return sf_printed_table_find (table, index.row, index.column);
}

gint64
sf_table_reading_get_first (const SfTableReading *self, const SfPrintedCell *cell)
{
  gint64 row = self->transposed ? cell->column : cell->row;

  return self->reversed ? self->row_offset - row : row - self->row_offset;
}

gint64
sf_table_reading_get_length (const SfTableReading *self, const SfPrintedCell *cell)
{
  gint64 column = (self->transposed ? cell->row : cell->column) - self->column_offset;

  return self->column_is_length ? column : column - sf_table_reading_get_first (self, cell) + 1;
}

/* Whether some move explains a value by the table's own cells, right or wrong as those are. */
static gboolean
follows_recurrence (Search *search, const SfTableReading *reading, SfKeyEntry entry, gint64 value)
{
  SfMoveIter iter = { 0 };
  SfKeyEntry after;
  gint64 stake;

  for (guint i = 0;
       i < MOVES_TRIED &&
       sf_answer_key_next_move (search->key, entry, reading->quantity, &iter, &stake, &after);
       i++) {
    const SfPrintedCell *reply =
        after.has_move ? sf_table_reading_find (reading, search->table, after) : NULL;

    /* Unsigned, as the printed numbers may be of any size. */
    if ((guint64) value + (guint64) (reply ? reply->value : 0) == (guint64) stake)
      return TRUE;
  }
  return FALSE;
}

/* One early mistake spoils the values after it, but not the recurrence that they follow. The small
 * values of heaps often agree by chance, so for them a right start counts instead. A reading that
 * needs a cell which a whole table lacks comes after all that do not. */
static gint64
get_score (Search *search, const SfTableReading *reading)
{
  gint64 score = 0;
  gboolean all_right = TRUE;

  for (guint i = 0; i < search->samples->len; i++) {
    SfKeyEntry entry = g_array_index (search->samples, SfKeyEntry, i);
    const SfPrintedCell *cell = sf_table_reading_find (reading, search->table, entry);
    gboolean right;

    if (!cell && entry.has_move && !search->table->labelled && !search->key->of_heaps)
      score -= 4 * N_SAMPLES;
    if (!cell || !cell->is_number)
      continue;
    right = cell->value == sf_answer_key_get_value (search->key, entry, reading->quantity);
    all_right &= right;
    score += right;
    score += search->key->of_heaps ? all_right
                                   : follows_recurrence (search, reading, entry, cell->value);
  }
  return score;
}

/* Of readings that fit equally well, the first is the more usual. A shifted one must account for
 * more than one further cell, or it could hide a wrong one. */
static void
try_columns (Search *search, SfTableReading reading, gboolean shifted)
{
  static const struct {
    gboolean is_length;
    int offset;
  } columns[] = { { FALSE, 0 }, { FALSE, 1 }, { FALSE, -1 }, { TRUE, -1 }, { TRUE, 0 } };
  guint n_tried = search->key->grid ? 2 * G_N_ELEMENTS (columns) : 1;

  for (guint i = 0; i < n_tried; i++) {
    gint64 score;

    reading.transposed = i >= G_N_ELEMENTS (columns);
    reading.column_is_length = columns[i % G_N_ELEMENTS (columns)].is_length;
    reading.column_offset = columns[i % G_N_ELEMENTS (columns)].offset;
    if (search->key->carries && (reading.column_is_length || reading.column_offset > 0))
      continue;
    score = get_score (search, &reading) - (shifted || i > 0 ? CELL_SCORE : 0);
    if (score > search->best_score) {
      search->best = reading;
      search->best_score = score;
    }
  }
}

/* A table may count from 1, and may or may not have a cell for nothing left. */
static void
try_rows (Search *search, SfQuantity quantity, gboolean reversed)
{
  gint64 length = (gint64) search->key->problem->position->length;
  gint64 last = sf_printed_table_get_last_row (search->table);
  const gint64 of_states[2][3] = { { 0, 1 }, { length, length - 1, last } };
  const gint64 of_heaps[2][3] = { { 0, -1 }, { last, last + 1 } };
  gboolean heaps = search->key->of_heaps;

  for (int i = 0; i < (reversed && !heaps ? 3 : 2); i++) {
    gint64 offset = (heaps ? of_heaps : of_states)[reversed][i];

    /* The index of a heap's entry is its size. */
    if (heaps && search->table->labelled && i > 0)
      break;
    try_columns (search, (SfTableReading){ quantity, reversed, offset },
                 offset != (reversed ? last : 0));
  }
}

static gboolean
is_candidate (const Search *search, SfQuantity quantity)
{
  if (!sf_quantity_fits (quantity, search->key->problem))
    return FALSE;
  if (search->given.quantity != SF_ANY_QUANTITY)
    return quantity == search->given.quantity;
  return quantity != SF_MEANS_GRUNDY || !search->table->truths;
}

SfTableReading
sf_table_reading_infer (SfAnswerKey *key, const SfPrintedTable *table, SfTableConvention given)
{
  static const SfQuantity quantities[] = { SF_MEANS_LEAD, SF_MEANS_TOTAL, SF_MEANS_GRUNDY,
                                           SF_MEANS_WIN };
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (SfKeyEntry));
  Search search = { key, table, given, samples, .best_score = G_MININT64 };
  SfKeyEntry entry;

  while (samples->len < N_SAMPLES && sf_answer_key_next (key, &entry, samples->len == 0))
    g_array_append_val (samples, entry);
  if (samples->len == N_SAMPLES && !key->of_heaps)
    g_array_index (samples, SfKeyEntry, N_SAMPLES - 1) = sf_answer_key_get_start (key);

  for (SfTableOrder order = SF_ORDER_FORWARDS; order <= SF_ORDER_REVERSED; order++) {
    for (gsize i = 0; i < G_N_ELEMENTS (quantities); i++) {
      if ((given.order == SF_ANY_ORDER || given.order == order) &&
          is_candidate (&search, quantities[i]))
        try_rows (&search, quantities[i], order == SF_ORDER_REVERSED);
    }
  }
  return search.best;
}
