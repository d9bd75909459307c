#include "ui/export/sf-export-dialog.h"

#include "base/sf-enum.h"
#include "ui/export/sf-enum-row.h"
#include "ui/export/sf-export-preview.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

struct _SfExportDialog {
  AdwWindow parent_instance;

  AdwComboRow *view_row;
  AdwComboRow *format_row;
  GtkEditable *title_row;
  GtkSwitch *answers_switch;
  GtkWidget *bare_row;
  GtkSwitch *bare_switch;
  SfExportPreview *preview;

  SfExporter *exporter;
  GSettings *settings;
  SfSlide *slide;
  gboolean is_filling; /* the rows, which then do not agree */
};

G_DEFINE_FINAL_TYPE (SfExportDialog, sf_export_dialog, ADW_TYPE_WINDOW)

static const char *
get_kind_label (int kind, gpointer slide)
{
  return sf_figure_exists (&(SfFigure){ slide, kind }, NULL) ? sf_figure_kind_get_label (kind)
                                                             : NULL;
}

static const char *
get_format_label (int format, gpointer view_row)
{
  return sf_format_applies (format, sf_enum_row_get_value (view_row)) ? sf_format_get_label (format)
                                                                      : NULL;
}

static SfExportRequest *
make_request (SfExportDialog *self, SfExportKind kind)
{
  g_autoptr (SfSlide) slide = sf_slide_copy (self->slide);

  slide->hide_answers = !gtk_switch_get_active (self->answers_switch);
  g_free (slide->title);
  slide->title = g_strdup (gtk_editable_get_text (self->title_row));
  if (*slide->title == '\0')
    *slide->note = '\0';
  return sf_export_request_copy (
      &(SfExportRequest){ kind,
                          { slide, sf_enum_row_get_value (self->view_row),
                            .bare = gtk_widget_get_sensitive (self->bare_row) &&
                                    gtk_switch_get_active (self->bare_switch) },
                          sf_enum_row_get_value (self->format_row),
                          .paper = sf_paper_get_default () });
}

static void
refresh (SfExportDialog *self)
{
  SfFigureKind kind = sf_enum_row_get_value (self->view_row);
  SfFormat format = sf_enum_row_get_value (self->format_row);

  gtk_widget_set_sensitive (self->bare_row, sf_format_can_be_bare (format, kind));
  gtk_widget_set_sensitive (GTK_WIDGET (self->answers_switch), kind != SF_FIGURE_CHART);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "figure.print", kind != SF_FIGURE_REPLAY);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "figure.copy",
                                 kind != SF_FIGURE_REPLAY || format == SF_FORMAT_BEAMER);
  sf_export_preview_show (self->preview, make_request (self, SF_EXPORT_FIGURE));
}

/* Answers that the window hides are not a choice of the dialog's. */
static void
remember (SfExportDialog *self)
{
  g_settings_set_string (
      self->settings, "export-view",
      sf_enum_to_id (SF_TYPE_FIGURE_KIND, sf_enum_row_get_value (self->view_row)));
  g_settings_set_string (self->settings, "export-format",
                         sf_enum_to_id (SF_TYPE_FORMAT, sf_enum_row_get_value (self->format_row)));
  g_settings_set_boolean (self->settings, "export-bare", gtk_switch_get_active (self->bare_switch));
  if (!self->slide->hide_answers)
    g_settings_set_boolean (self->settings, "export-answers",
                            gtk_switch_get_active (self->answers_switch));
}

static void
update (SfExportDialog *self)
{
  if (self->is_filling)
    return;
  remember (self);
  refresh (self);
}

static void
view_changed_cb (SfExportDialog *self)
{
  if (self->is_filling)
    return;
  self->is_filling = TRUE;
  sf_enum_row_refilter (self->format_row);
  self->is_filling = FALSE;
  update (self);
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfExportDialog *self = SF_EXPORT_DIALOG (widget);
  g_autoptr (SfExporter) exporter = g_object_ref (self->exporter);
  SfExportKind kind = g_str_has_suffix (action, "save")   ? SF_EXPORT_FIGURE
                      : g_str_has_suffix (action, "copy") ? SF_EXPORT_COPY
                                                          : SF_EXPORT_PRINT;
  SfExportRequest *request = make_request (self, kind);

  remember (self);
  gtk_window_destroy (GTK_WINDOW (self));
  sf_exporter_submit (exporter, request, NULL);
}

static void
sf_export_dialog_dispose (GObject *object)
{
  SfExportDialog *self = SF_EXPORT_DIALOG (object);

  self->is_filling = TRUE;
  g_clear_object (&self->settings);
  g_clear_object (&self->exporter);
  g_clear_pointer (&self->slide, sf_slide_unref);

  G_OBJECT_CLASS (sf_export_dialog_parent_class)->dispose (object);
}

static void
sf_export_dialog_class_init (SfExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_export_dialog_dispose;

  g_type_ensure (SF_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("export/sf-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, view_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, answers_switch);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, bare_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, bare_switch);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, update);

  gtk_widget_class_install_action (widget_class, "figure.save", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "figure.copy", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "figure.print", NULL, export_cb);
}

static void
sf_export_dialog_init (SfExportDialog *self)
{
  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->title_row, SF_MAX_TITLE_LENGTH);
}

GtkWindow *
sf_export_dialog_new (SfExporter *exporter, GSettings *settings, const SfFigure *figure,
                      SfFormat fallback)
{
  g_autofree char *remembered = g_settings_get_string (settings, "export-format");
  SfFormat format = fallback;
  SfExportDialog *self;

  g_return_val_if_fail (SF_IS_EXPORTER (exporter), NULL);
  g_return_val_if_fail (sf_figure_exists (figure, NULL), NULL);

  self = g_object_new (SF_TYPE_EXPORT_DIALOG, NULL);
  self->exporter = g_object_ref (exporter);
  self->settings = g_object_ref (settings);
  self->slide = sf_slide_ref (figure->slide);
  sf_enum_row_bind (self->view_row, SF_TYPE_FIGURE_KIND, get_kind_label, self->slide);
  sf_enum_row_set_value (self->view_row, figure->kind);
  sf_enum_row_bind (self->format_row, SF_TYPE_FORMAT, get_format_label, self->view_row);
  sf_enum_from_id (SF_TYPE_FORMAT, remembered, &format);
  sf_enum_row_set_value (self->format_row,
                         sf_format_applies (format, figure->kind) ? format : fallback);
  gtk_switch_set_active (self->answers_switch,
                         !figure->slide->hide_answers &&
                             g_settings_get_boolean (settings, "export-answers"));
  gtk_switch_set_active (self->bare_switch, g_settings_get_boolean (settings, "export-bare"));
  gtk_editable_set_text (self->title_row, figure->slide->title);

  self->is_filling = FALSE;
  refresh (self);
  return GTK_WINDOW (self);
}
