#include "ui/export/sf-enum-row.h"

typedef struct {
  SfEnumLabelFunc get_label;
  gpointer data;
} Labels;

static char *
dup_label (AdwEnumListItem *item, const Labels *labels)
{
  return g_strdup (labels->get_label (adw_enum_list_item_get_value (item), labels->data));
}

static gboolean
has_label (gpointer item, gpointer labels)
{
  g_autofree char *label = dup_label (item, labels);

  return label != NULL;
}

void
sf_enum_row_bind (AdwComboRow *row, GType type, SfEnumLabelFunc get_label, gpointer data)
{
  Labels *labels = g_memdup2 (&(Labels){ get_label, data }, sizeof (Labels));
  g_autoptr (GtkFilterListModel) model =
      gtk_filter_list_model_new (G_LIST_MODEL (adw_enum_list_model_new (type)),
                                 GTK_FILTER (gtk_custom_filter_new (has_label, labels, g_free)));
  GtkExpression *label = gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 0, NULL,
                                                      G_CALLBACK (dup_label), labels, NULL);

  adw_combo_row_set_expression (row, label);
  gtk_expression_unref (label);
  adw_combo_row_set_model (row, G_LIST_MODEL (model));
}

void
sf_enum_row_refilter (AdwComboRow *row)
{
  GtkFilterListModel *model = GTK_FILTER_LIST_MODEL (adw_combo_row_get_model (row));
  int value = sf_enum_row_get_value (row);

  gtk_filter_changed (gtk_filter_list_model_get_filter (model), GTK_FILTER_CHANGE_DIFFERENT);
  sf_enum_row_set_value (row, value);
}

int
sf_enum_row_get_value (AdwComboRow *row)
{
  return adw_enum_list_item_get_value (adw_combo_row_get_selected_item (row));
}

void
sf_enum_row_set_value (AdwComboRow *row, int value)
{
  GListModel *model = adw_combo_row_get_model (row);
  guint position = 0;

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (AdwEnumListItem) item = g_list_model_get_item (model, i);

    if (adw_enum_list_item_get_value (item) == value)
      position = i;
  }
  adw_combo_row_set_selected (row, position);
}
