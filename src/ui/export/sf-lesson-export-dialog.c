#include "ui/export/sf-lesson-export-dialog.h"

#include "base/sf-enum.h"
#include "ui/export/sf-enum-row.h"
#include "ui/export/sf-export-preview.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfLessonExportDialog {
  AdwWindow parent_instance;

  AdwComboRow *kind_row;
  GtkSwitch *answers_switch;
  GtkWidget *private_row;
  GtkSwitch *private_switch;
  GtkLabel *description;
  SfExportPreview *preview;

  SfExporter *exporter;
  GSettings *settings; /* NULL until the rows are filled */
  SfDeck *deck;
};

G_DEFINE_FINAL_TYPE (SfLessonExportDialog, sf_lesson_export_dialog, ADW_TYPE_WINDOW)

static const struct {
  const char *label;
  const char *description;
} kinds[] = {
  [SF_DOCUMENT_WEB_PAGE] = { N_ ("Web page"),
                             N_ ("One file for any browser or phone. It needs no network, and "
                                 "students can step, answer and play in it.") },
  [SF_DOCUMENT_SLIDES] = { N_ ("Slides"),
                           N_ ("A PDF for a projector, with a page for each click.") },
  [SF_DOCUMENT_HANDOUT] = { N_ ("Handout"),
                            N_ ("A PDF to print. A replay stands at its last stop, and questions "
                                "are left open.") },
};

static const char *
get_kind_label (int kind, gpointer data)
{
  return _ (kinds[kind].label);
}

static SfExportRequest *
make_request (SfLessonExportDialog *self)
{
  SfDocument document = { self->deck, sf_enum_row_get_value (self->kind_row),
                          sf_paper_get_default (),
                          gtk_widget_get_sensitive (self->private_row) &&
                              gtk_switch_get_active (self->private_switch),
                          !gtk_switch_get_active (self->answers_switch) };

  return sf_export_request_copy (&(SfExportRequest){
      SF_EXPORT_LESSON, .format = sf_document_get_format (&document), .document = document });
}

static void
update (SfLessonExportDialog *self)
{
  SfDocumentKind kind;

  if (!self->settings)
    return;

  kind = sf_enum_row_get_value (self->kind_row);
  g_settings_set_string (self->settings, "export-lesson",
                         sf_enum_to_id (SF_TYPE_DOCUMENT_KIND, kind));
  gtk_label_set_label (self->description, _ (kinds[kind].description));
  gtk_widget_set_sensitive (self->private_row, kind != SF_DOCUMENT_SLIDES);
  sf_export_preview_show (self->preview, make_request (self));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfLessonExportDialog *self = SF_LESSON_EXPORT_DIALOG (widget);
  g_autoptr (SfExporter) exporter = g_object_ref (self->exporter);
  SfExportRequest *request = make_request (self);

  gtk_window_destroy (GTK_WINDOW (self));
  sf_exporter_submit (exporter, request, NULL);
}

static void
sf_lesson_export_dialog_dispose (GObject *object)
{
  SfLessonExportDialog *self = SF_LESSON_EXPORT_DIALOG (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->exporter);
  g_clear_pointer (&self->deck, sf_deck_unref);

  G_OBJECT_CLASS (sf_lesson_export_dialog_parent_class)->dispose (object);
}

static void
sf_lesson_export_dialog_class_init (SfLessonExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_lesson_export_dialog_dispose;

  g_type_ensure (SF_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, SF_UI_RESOURCE ("export/sf-lesson-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfLessonExportDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, SfLessonExportDialog, answers_switch);
  gtk_widget_class_bind_template_child (widget_class, SfLessonExportDialog, private_row);
  gtk_widget_class_bind_template_child (widget_class, SfLessonExportDialog, private_switch);
  gtk_widget_class_bind_template_child (widget_class, SfLessonExportDialog, description);
  gtk_widget_class_bind_template_child (widget_class, SfLessonExportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, update);

  gtk_widget_class_install_action (widget_class, "lesson-export.save", NULL, save_cb);
}

static void
sf_lesson_export_dialog_init (SfLessonExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_switch_set_active (self->answers_switch, TRUE);
  sf_enum_row_bind (self->kind_row, SF_TYPE_DOCUMENT_KIND, get_kind_label, NULL);
}

GtkWindow *
sf_lesson_export_dialog_new (SfExporter *exporter, GSettings *settings, SfDeck *deck)
{
  g_autofree char *remembered = g_settings_get_string (settings, "export-lesson");
  SfDocumentKind kind = SF_DOCUMENT_WEB_PAGE;
  SfLessonExportDialog *self;

  g_return_val_if_fail (SF_IS_EXPORTER (exporter), NULL);
  g_return_val_if_fail (deck != NULL, NULL);

  self = g_object_new (SF_TYPE_LESSON_EXPORT_DIALOG, NULL);
  self->exporter = g_object_ref (exporter);
  self->deck = sf_deck_ref (deck);
  sf_enum_from_id (SF_TYPE_DOCUMENT_KIND, remembered, &kind);
  sf_enum_row_set_value (self->kind_row, kind);

  self->settings = g_object_ref (settings);
  update (self);
  return GTK_WINDOW (self);
}
