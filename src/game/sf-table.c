#include "game/sf-table.h"

#include "base/sf-shared.h"

G_DEFINE_ENUM_TYPE (SfTableStyle, sf_table_style, G_DEFINE_ENUM_VALUE (SF_TABLE_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (SF_TABLE_FOLDED, "folded"),
                    G_DEFINE_ENUM_VALUE (SF_TABLE_PLOT, "plot"))

gpointer
sf_table_new (const SfTableClass *klass, gsize size)
{
  SfTable *self = g_atomic_rc_box_alloc0 (size);

  self->klass = klass;
  return self;
}

static void
clear_table (SfTable *self)
{
  self->klass->clear (self);
  g_free (self->caption);
  g_free (self->note);
}

SF_DEFINE_SHARED_TYPE (SfTable, sf_table, clear_table)

SfKey
sf_table_find_variation (SfTable *self, const SfVariation *variation)
{
  return self->klass->key_of_variation (self, variation);
}

SfKey
sf_table_find_cell (SfTable *self, gsize cell)
{
  return self->klass->key_of_cell ? self->klass->key_of_cell (self, cell) : SF_NO_KEY;
}

SfColumn
sf_table_get_column (SfTable *self, gint64 column)
{
  SfColumn out = { 0 };

  self->klass->get_column (self, column, &out);
  return out;
}

SfCell
sf_table_get_cell (SfTable *self, gint64 row, gint64 column)
{
  SfCell out = { .key = SF_NO_KEY };

  self->klass->get_cell (self, row, column, &out);
  return out;
}

gboolean
sf_table_locate (SfTable *self, SfKey key, gint64 *row, gint64 *column)
{
  return key != SF_NO_KEY && self->klass->locate (self, key, row, column);
}

SfExplanation
sf_table_explain (SfTable *self, SfKey key)
{
  SfExplanation out = { 0 };
  gint64 row;
  gint64 column;

  if (sf_table_locate (self, key, &row, &column))
    self->klass->explain (self, key, &out);
  return out;
}

void
sf_column_set (SfColumn *self, SfCellKind kind, const char *title, guint width)
{
  g_strlcpy (self->title, title, sizeof self->title);
  self->kind = kind;
  self->width = width;
}

void
sf_cell_set (SfCell *self, SfCellKind kind, gint64 value, const char *text)
{
  g_strlcpy (self->text, text, sizeof self->text);
  self->kind = kind;
  self->value = value;
}

void
sf_explanation_add_dependency (SfExplanation *self, SfKey key, gboolean decisive)
{
  for (guint i = 0; i < self->n_dependencies; i++) {
    if (self->dependencies[i].key == key) {
      self->dependencies[i].decisive |= decisive;
      return;
    }
  }

  if (self->n_dependencies < SF_MAX_DEPENDENCIES)
    self->dependencies[self->n_dependencies++] = (SfDependency){ key, decisive };
  else if (decisive)
    self->dependencies[SF_MAX_DEPENDENCIES - 1] = (SfDependency){ key, TRUE };
}

void
sf_explanation_clear (SfExplanation *self)
{
  g_clear_pointer (&self->formula, g_free);
  g_clear_pointer (&self->sentence, g_free);
}
