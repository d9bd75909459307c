#include "ui/export/sf-export-dialog.h"

#include "base/sf-worker.h"
#include "ui/export/sf-enum-row.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfExportDialog {
  AdwWindow parent_instance;

  AdwComboRow *view_row;
  AdwComboRow *format_row;
  GtkEditable *title_row;
  GtkSwitch *answers_switch;
  GtkStack *preview_stack;
  GtkPicture *preview;
  GtkLabel *refusal;

  SfExporter *exporter;
  SfWorker *worker;
  SfSlide *slide;
};

G_DEFINE_FINAL_TYPE (SfExportDialog, sf_export_dialog, ADW_TYPE_WINDOW)

static const char *
get_kind_label (int kind, gpointer slide)
{
  static const char *const names[SF_N_FIGURES] = {
    N_ ("Board"), N_ ("DP table"), N_ ("Nim-sum"), N_ ("Game tree"), N_ ("Call tree"),
  };

  return sf_figure_exists (&(SfFigure){ slide, kind }, NULL) ? _ (names[kind]) : NULL;
}

static const char *
get_format_label (int format, gpointer view_row)
{
  static const char *const names[SF_N_FORMATS] = {
    "SVG", "PDF", "PNG", "LaTeX (TikZ)", "Graphviz", "CSV", "Markdown",
  };

  return sf_format_applies (format, sf_enum_row_get_value (view_row)) ? names[format] : NULL;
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
                          { slide, sf_enum_row_get_value (self->view_row) },
                          sf_enum_row_get_value (self->format_row) });
}

static void
previewed (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfExportDialog *self = owner;
  const SfExportResult *result = output;

  if (result)
    gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (result->texture));
  else
    gtk_label_set_label (self->refusal, error->message);
  gtk_stack_set_visible_child (self->preview_stack,
                               result ? gtk_widget_get_parent (GTK_WIDGET (self->preview))
                                      : GTK_WIDGET (self->refusal));
}

static void
update_preview (SfExportDialog *self)
{
  static const SfJob job = { sf_export_request_run, sf_export_request_free, sf_export_result_free,
                             previewed };

  if (self->worker)
    sf_worker_start (self->worker, &job, make_request (self, SF_EXPORT_PREVIEW));
}

static void
view_changed_cb (SfExportDialog *self)
{
  if (!self->worker)
    return;
  sf_enum_row_refilter (self->format_row);
  update_preview (self);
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

  gtk_window_destroy (GTK_WINDOW (self));
  sf_exporter_submit (exporter, request, NULL);
}

static void
sf_export_dialog_dispose (GObject *object)
{
  SfExportDialog *self = SF_EXPORT_DIALOG (object);

  sf_worker_clear (&self->worker);
  g_clear_object (&self->exporter);
  g_clear_pointer (&self->slide, sf_slide_unref);

  G_OBJECT_CLASS (sf_export_dialog_parent_class)->dispose (object);
}

static void
sf_export_dialog_class_init (SfExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_export_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("export/sf-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, view_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, answers_switch);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, preview_stack);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SfExportDialog, refusal);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);

  gtk_widget_class_install_action (widget_class, "figure.save", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "figure.copy", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "figure.print", NULL, export_cb);
}

static void
sf_export_dialog_init (SfExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->title_row, SF_MAX_TITLE_LENGTH);
  gtk_widget_set_size_request (GTK_WIDGET (self->preview_stack), (int) SF_PREVIEW_SIZE.width,
                               (int) SF_PREVIEW_SIZE.height);
}

GtkWindow *
sf_export_dialog_new (SfExporter *exporter, const SfFigure *figure)
{
  SfExportDialog *self;

  g_return_val_if_fail (SF_IS_EXPORTER (exporter), NULL);
  g_return_val_if_fail (sf_figure_exists (figure, NULL), NULL);

  self = g_object_new (SF_TYPE_EXPORT_DIALOG, NULL);
  self->exporter = g_object_ref (exporter);
  self->slide = sf_slide_ref (figure->slide);
  sf_enum_row_bind (self->view_row, SF_TYPE_FIGURE_KIND, get_kind_label, self->slide);
  sf_enum_row_set_value (self->view_row, figure->kind);
  sf_enum_row_bind (self->format_row, SF_TYPE_FORMAT, get_format_label, self->view_row);
  gtk_switch_set_active (self->answers_switch, !figure->slide->hide_answers);
  gtk_editable_set_text (self->title_row, figure->slide->title);

  self->worker = sf_worker_new (self);
  update_preview (self);
  return GTK_WINDOW (self);
}
