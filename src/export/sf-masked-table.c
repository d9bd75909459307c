#include "export/sf-masked-table.h"

#include "scene/sf-table-figure.h"

typedef struct {
  SfTable parent;
  SfTable *whole;
  SfKey open;
  gboolean is_narrowed;
  gint64 columns[SF_MAX_LIST_COLUMNS]; /* of the whole table, if it is narrowed */
} MaskedTable;

static gint64
find_column (const MaskedTable *self, gint64 column)
{
  return self->is_narrowed ? self->columns[column] : column;
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  MaskedTable *self = (MaskedTable *) table;

  *out = sf_table_get_column (self->whole, find_column (self, column));
}

static void
get_cell (SfTable *table, gint64 row, gint64 column, SfCell *out)
{
  MaskedTable *self = (MaskedTable *) table;

  *out = sf_table_get_cell (self->whole, row, find_column (self, column));
  if (self->open != SF_NO_KEY && out->key == self->open && out->kind >= SF_CELL_WORKING)
    out->step = G_MAXUINT32;
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  MaskedTable *self = (MaskedTable *) table;
  gint64 shown = 0;

  if (!sf_table_locate (self->whole, key, row, column))
    return FALSE;
  if (self->is_narrowed) {
    while (shown + 1 < table->n_columns && self->columns[shown] < *column)
      shown++;
    *column = shown;
  }
  return TRUE;
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  *out = sf_table_explain (((MaskedTable *) table)->whole, key);
}

static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  return sf_table_find_variation (((MaskedTable *) table)->whole, variation);
}

static void
clear (SfTable *table)
{
  sf_table_unref (((MaskedTable *) table)->whole);
}

SfTable *
sf_masked_table_new (SfTable *table, gboolean with_working, SfKey open)
{
  static const SfTableClass klass = { get_column, get_cell,         locate,
                                      explain,    key_of_variation, .clear = clear };
  MaskedTable *self = sf_table_new (&klass, sizeof (MaskedTable));

  self->parent = *table;
  self->parent.klass = &klass;
  self->parent.caption = g_strdup (table->caption);
  self->parent.note = g_strdup (table->note);
  self->whole = sf_table_ref (table);
  self->open = open;
  self->is_narrowed = !with_working && !table->grid;
  if (self->is_narrowed) {
    self->parent.n_columns = 0;
    for (gint64 column = 0; column < table->n_columns; column++) {
      if (sf_table_get_column (table, column).kind != SF_CELL_WORKING)
        self->columns[self->parent.n_columns++] = column;
    }
  }
  return &self->parent;
}
