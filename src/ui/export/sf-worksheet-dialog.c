#include "ui/export/sf-worksheet-dialog.h"

#include "export/sf-captions.h"
#include "ui/export/sf-enum-row.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define DEFAULT_SHEETS 25

struct _SfWorksheetDialog {
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkSpinButton *sheets;
  GtkSpinButton *length;
  GtkSpinButton *seed;
  AdwComboRow *kind_row;
  AdwComboRow *paper_row;

  SfExporter *exporter;
  SfRules *rules;
};

G_DEFINE_FINAL_TYPE (SfWorksheetDialog, sf_worksheet_dialog, ADW_TYPE_WINDOW)

static const char *
get_filter_label (int filter, gpointer rules)
{
  return sf_position_filter_applies (filter, ((SfRules *) rules)->game)
             ? sf_position_filter_get_label (filter)
             : NULL;
}

/* The dialog stays open: the same seed then gives the key to the same sheets. */
static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfWorksheetDialog *self = SF_WORKSHEET_DIALOG (widget);
  SfRandomOptions defaults = sf_random_get_defaults (self->rules->game);
  SfExportRequest request = {
    g_str_has_suffix (action, "key") ? SF_EXPORT_KEY : SF_EXPORT_SHEETS,
    .format = SF_FORMAT_PDF,
    .sheets = { self->rules,
                { sf_spin_button_read (self->length), defaults.low, defaults.high,
                  sf_enum_row_get_value (self->kind_row) },
                sf_spin_button_read (self->sheets),
                sf_spin_button_read (self->seed),
                adw_combo_row_get_selected (self->paper_row) },
  };

  sf_exporter_submit (self->exporter, sf_export_request_copy (&request), GTK_WINDOW (self));
}

static void
sf_worksheet_dialog_dispose (GObject *object)
{
  SfWorksheetDialog *self = SF_WORKSHEET_DIALOG (object);

  g_clear_object (&self->exporter);
  g_clear_pointer (&self->rules, sf_rules_unref);

  G_OBJECT_CLASS (sf_worksheet_dialog_parent_class)->dispose (object);
}

static void
sf_worksheet_dialog_class_init (SfWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_worksheet_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("export/sf-worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, sheets);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, length);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, SfWorksheetDialog, paper_row);

  gtk_widget_class_install_action (widget_class, "worksheets.save-sheets", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "worksheets.save-key", NULL, save_cb);
}

static void
sf_worksheet_dialog_init (SfWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_spin_button_set_up (self->sheets, _ ("Sheets"), 1, SF_MAX_SHEETS);
  sf_spin_button_set_up (self->length, _ ("Length"), 1, SF_MAX_SHEET_LENGTH);
  sf_spin_button_set_up (self->seed, _ ("Seed"), 0, G_MAXINT32);
  gtk_spin_button_set_value (self->sheets, DEFAULT_SHEETS);
  gtk_spin_button_set_value (self->seed, g_random_int_range (1, SF_LARGEST_DRAWN_SEED));
  adw_combo_row_set_selected (self->paper_row, sf_paper_get_default ());
}

GtkWindow *
sf_worksheet_dialog_new (SfExporter *exporter, SfRules *rules)
{
  SfWorksheetDialog *self;
  g_autofree char *setting = NULL;

  g_return_val_if_fail (SF_IS_EXPORTER (exporter), NULL);
  g_return_val_if_fail (rules != NULL, NULL);

  self = g_object_new (SF_TYPE_WORKSHEET_DIALOG, NULL);
  self->exporter = g_object_ref (exporter);
  self->rules = sf_rules_ref (rules);
  sf_enum_row_bind (self->kind_row, SF_TYPE_POSITION_FILTER, get_filter_label, rules);
  setting = sf_caption_setting (&(SfProblem){ .rules = rules }, FALSE);
  adw_window_title_set_subtitle (self->window_title, setting);
  gtk_spin_button_set_value (self->length, (double) sf_worksheets_suggest_length (rules));
  return GTK_WINDOW (self);
}
