#include "ui/export/sf-enum-row.h"

#include "base/sf-enum.h"

/* The items of a row are the ids of the values. AdwEnumListModel would do, but leaks its items. */
typedef struct {
  GType type;
  SfEnumLabelFunc get_label;
  gpointer data;
} Choices;

static int
get_value (GtkStringObject *item, const Choices *choices)
{
  int value = 0;

  sf_enum_from_id (choices->type, gtk_string_object_get_string (item), &value);
  return value;
}

static char *
dup_label (GtkStringObject *item, const Choices *choices)
{
  return g_strdup (choices->get_label (get_value (item, choices), choices->data));
}

static gboolean
has_label (gpointer item, gpointer choices)
{
  g_autofree char *label = dup_label (item, choices);

  return label != NULL;
}

void
sf_enum_row_bind (AdwComboRow *row, GType type, SfEnumLabelFunc get_label, gpointer data)
{
  Choices *choices = g_memdup2 (&(Choices){ type, get_label, data }, sizeof (Choices));
  g_autofree char *list = sf_enum_list_ids (type, " ");
  g_auto (GStrv) ids = g_strsplit (list, " ", -1);
  g_autoptr (GtkFilterListModel) model =
      gtk_filter_list_model_new (G_LIST_MODEL (gtk_string_list_new ((const char *const *) ids)),
                                 GTK_FILTER (gtk_custom_filter_new (has_label, choices, NULL)));
  GtkExpression *label = gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 0, NULL,
                                                      G_CALLBACK (dup_label), choices, NULL);

  g_object_set_data_full (G_OBJECT (row), "choices", choices, g_free);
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
  return get_value (adw_combo_row_get_selected_item (row),
                    g_object_get_data (G_OBJECT (row), "choices"));
}

void
sf_enum_row_set_value (AdwComboRow *row, int value)
{
  GListModel *model = adw_combo_row_get_model (row);
  guint position = 0;

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (GtkStringObject) item = g_list_model_get_item (model, i);

    if (get_value (item, g_object_get_data (G_OBJECT (row), "choices")) == value)
      position = i;
  }
  adw_combo_row_set_selected (row, position);
}
