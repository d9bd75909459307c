#include "ui/export/sf-worksheet-dialog.h"

#include "config.h"

#include "base/sf-enum.h"
#include "base/sf-signal.h"
#include "export/sf-captions.h"
#include "ui/export/sf-enum-row.h"
#include "ui/export/sf-export-preview.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define LARGEST_VALUE 999999
/* More than the foot of a sheet has room for. */
#define MAX_TYPED 4000

struct _SfWorksheetDialog {
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkEditable *title_row;
  GtkEditable *groups_row;
  GtkCheckButton *table_task;
  GtkCheckButton *tree_task;
  GtkCheckButton *winner_task;
  GtkSpinButton *sheets;
  GtkSpinButton *length;
  GtkWidget *lowest_row;
  GtkSpinButton *lowest;
  GtkWidget *highest_row;
  GtkSpinButton *highest;
  AdwComboRow *kind_row;
  GtkSpinButton *seed;
  GtkTextView *positions;
  AdwComboRow *paper_row;
  SfExportPreview *preview;

  SfExporter *exporter;
  SfRules *rules;
  GSettings *settings; /* NULL until the rows are filled */
};

G_DEFINE_FINAL_TYPE (SfWorksheetDialog, sf_worksheet_dialog, ADW_TYPE_WINDOW)

static const char *
get_filter_label (int filter, gpointer rules)
{
  return sf_position_filter_applies (filter, ((SfRules *) rules)->game)
             ? sf_position_filter_get_label (filter)
             : NULL;
}

static SfTasks
get_tasks (const SfWorksheetDialog *self)
{
  return (gtk_check_button_get_active (self->table_task) ? SF_TASK_TABLE : 0) |
         (gtk_check_button_get_active (self->tree_task) ? SF_TASK_TREE : 0) |
         (gtk_check_button_get_active (self->winner_task) ? SF_TASK_WINNER : 0);
}

static SfExportRequest *
make_request (const SfWorksheetDialog *self, SfExportKind kind)
{
  g_autofree char *typed = NULL;
  g_auto (SfWorksheetOptions) sheets = {
    sf_rules_ref (self->rules),
    { gtk_spin_button_get_value_as_int (self->length),
      gtk_spin_button_get_value_as_int (self->lowest),
      gtk_spin_button_get_value_as_int (self->highest), sf_enum_row_get_value (self->kind_row) },
    gtk_spin_button_get_value_as_int (self->sheets),
    gtk_spin_button_get_value_as_int (self->seed),
    adw_combo_row_get_selected (self->paper_row),
    get_tasks (self),
    g_strdup (gtk_editable_get_text (self->title_row)),
    g_regex_split_simple ("[,，、]", gtk_editable_get_text (self->groups_row), 0, 0),
  };

  g_object_get (gtk_text_view_get_buffer (self->positions), "text", &typed, NULL);
  sheets.positions = g_regex_split_simple ("\\R", typed, 0, 0);
  return sf_export_request_copy (
      &(SfExportRequest){ kind, .format = SF_FORMAT_PDF, .sheets = sheets });
}

static void
update (SfWorksheetDialog *self)
{
  SfTasks tasks;

  if (!self->settings)
    return;

  /* The last task cannot be taken away. */
  tasks = get_tasks (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->table_task), tasks != SF_TASK_TABLE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tree_task), tasks != SF_TASK_TREE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->winner_task), tasks != SF_TASK_WINNER);
  g_settings_set_string (
      self->settings, "kind",
      sf_enum_to_id (SF_TYPE_POSITION_FILTER, sf_enum_row_get_value (self->kind_row)));
  sf_export_preview_show (self->preview, make_request (self, SF_EXPORT_SHEETS));
}

static void
draw_seed (SfWorksheetDialog *self)
{
  gtk_spin_button_set_value (self->seed, g_random_int_range (1, SF_LARGEST_DRAWN_SEED));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfWorksheetDialog *self = SF_WORKSHEET_DIALOG (widget);
  GtkSpinButton *numbers[] = { self->sheets, self->length, self->lowest, self->highest,
                               self->seed };

  /* A mnemonic leaves the focus in a field, and what was typed there untaken. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_update (numbers[i]);
  sf_exporter_submit (
      self->exporter,
      make_request (self, g_str_has_suffix (action, "key") ? SF_EXPORT_KEY : SF_EXPORT_SHEETS),
      GTK_WINDOW (self));
}

static void
sf_worksheet_dialog_dispose (GObject *object)
{
  SfWorksheetDialog *self = SF_WORKSHEET_DIALOG (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->exporter);
  g_clear_pointer (&self->rules, sf_rules_unref);

  G_OBJECT_CLASS (sf_worksheet_dialog_parent_class)->dispose (object);
}

static void
sf_worksheet_dialog_class_init (SfWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_worksheet_dialog_dispose;

  g_type_ensure (SF_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("export/sf-worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, groups_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, table_task);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, tree_task);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, winner_task);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, sheets);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, length);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, lowest_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, lowest);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, highest_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, highest);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, positions);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, paper_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, draw_seed);

  gtk_widget_class_install_action (widget_class, "worksheets.save-sheets", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "worksheets.save-key", NULL, save_cb);
}

static void
sf_worksheet_dialog_init (SfWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
  sf_limit_text (self->title_row, SF_MAX_SHEET_LABEL);
  sf_limit_text (self->groups_row, MAX_TYPED);
  sf_limit_text (self->positions, MAX_TYPED);
  sf_spin_button_set_up (self->sheets, _ ("Sheets"), 0, SF_MAX_SHEETS);
  sf_spin_button_set_up (self->length, _ ("Length"), 1, SF_MAX_SHEET_LENGTH);
  sf_spin_button_set_up (self->lowest, _ ("Lowest value"), -LARGEST_VALUE, LARGEST_VALUE);
  sf_spin_button_set_up (self->highest, _ ("Highest value"), -LARGEST_VALUE, LARGEST_VALUE);
  sf_spin_button_set_up (self->seed, _ ("Seed"), 0, G_MAXINT32);
  sf_listen (gtk_text_view_get_buffer (self->positions), "changed", update, self);
}

/* Each set of rules has its own, so that trying other rules costs no homework its key. */
static GSettings *
open_settings (SfRules *rules)
{
  g_autoptr (GString) values = g_string_new (NULL);
  SfRandomOptions defaults = sf_random_get_defaults (rules->game);
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  GSettings *settings;

  for (guint i = 0; i < rules->game->n_rules; i++)
    g_string_append_printf (values, "%s\n", rules->values[i].text);
  name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, values->str, -1);
  path = g_strdup_printf ("/org/stoneflip/Stoneflip/worksheets/%s-%.12s/", rules->game->id, name);
  settings = g_settings_new_with_path (APP_ID ".Worksheets", path);

  if (g_settings_get_int (settings, "length") == 0) {
    g_settings_set_int (settings, "length", (int) sf_worksheets_suggest_length (rules));
    g_settings_set_int (settings, "lowest", (int) defaults.low);
    g_settings_set_int (settings, "highest", (int) defaults.high);
    g_settings_set_int (settings, "seed", g_random_int_range (1, SF_LARGEST_DRAWN_SEED));
    g_settings_set_uint (settings, "paper", sf_paper_get_default ());
  }
  return settings;
}

static void
bind_settings (SfWorksheetDialog *self, GSettings *settings)
{
  const struct {
    const char *key;
    gpointer object;
    const char *property;
  } bindings[] = {
    { "title", self->title_row, "text" },
    { "groups", self->groups_row, "text" },
    { "table", self->table_task, "active" },
    { "tree", self->tree_task, "active" },
    { "winner", self->winner_task, "active" },
    { "sheets", self->sheets, "value" },
    { "length", self->length, "value" },
    { "lowest", self->lowest, "value" },
    { "highest", self->highest, "value" },
    { "seed", self->seed, "value" },
    { "positions", gtk_text_view_get_buffer (self->positions), "text" },
    { "paper", self->paper_row, "selected" },
  };
  g_autofree char *kind = g_settings_get_string (settings, "kind");
  SfPositionFilter filter = SF_FILTER_ANY;

  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    g_settings_bind (settings, bindings[i].key, bindings[i].object, bindings[i].property,
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET |
                         G_SETTINGS_BIND_NO_SENSITIVITY);
  sf_enum_from_id (SF_TYPE_POSITION_FILTER, kind, &filter);
  sf_enum_row_set_value (self->kind_row, filter);
}

GtkWindow *
sf_worksheet_dialog_new (SfExporter *exporter, SfRules *rules)
{
  SfWorksheetDialog *self;
  g_autofree char *setting = NULL;
  GSettings *settings;

  g_return_val_if_fail (SF_IS_EXPORTER (exporter), NULL);
  g_return_val_if_fail (rules != NULL, NULL);

  self = g_object_new (SF_TYPE_WORKSHEET_DIALOG, NULL);
  self->exporter = g_object_ref (exporter);
  self->rules = sf_rules_ref (rules);
  sf_enum_row_bind (self->kind_row, SF_TYPE_POSITION_FILTER, get_filter_label, rules);
  setting = sf_caption_setting (&(SfProblem){ .rules = rules }, FALSE);
  adw_window_title_set_subtitle (self->window_title, setting);
  gtk_widget_set_visible (self->lowest_row, rules->game->notation->random_range != NULL);
  gtk_widget_set_visible (self->highest_row, rules->game->notation->random_range != NULL);

  settings = open_settings (rules);
  bind_settings (self, settings);
  self->settings = settings;
  update (self);
  return GTK_WINDOW (self);
}
