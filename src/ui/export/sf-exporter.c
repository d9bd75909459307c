#include "ui/export/sf-exporter.h"

#include "base/sf-worker.h"
#include "ui/compat/sf-file-chooser.h"
#include "ui/export/sf-print.h"
#include "ui/shell/sf-toasts.h"

#include <glib/gi18n.h>

/* Quicker work than this needs no sign of life. */
#define PATIENCE_MS 400

struct _SfExporter {
  GObject parent_instance;

  GtkWindow *window;
  AdwToastOverlay *toasts;
  SfWorker *worker;
  SfExportRequest *unplaced; /* waits for the file chooser */
  GQueue waiting;
  AdwToast *progress;
  guint progress_timeout;
};

G_DEFINE_FINAL_TYPE (SfExporter, sf_exporter, G_TYPE_OBJECT)

static void
show_progress_cb (gpointer data)
{
  SfExporter *self = data;

  self->progress_timeout = 0;
  g_set_weak_pointer (&self->progress, adw_toast_new (_ ("Exporting…")));
  adw_toast_set_timeout (self->progress, 0);
  adw_toast_set_button_label (self->progress, _ ("Cancel"));
  adw_toast_set_action_name (self->progress, "export.cancel");
  sf_toast_add (self->toasts, self->progress);
}

static void
hide_progress (SfExporter *self)
{
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  if (self->progress)
    adw_toast_dismiss (self->progress);
  g_clear_weak_pointer (&self->progress);
}

/* A picture is also offered as an image, for programs that do not know its format. */
static void
copy (SfExporter *self, SfFormat format, const SfExportResult *result)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));

  if (!result->texture) {
    g_autofree char *text =
        g_strndup (g_bytes_get_data (result->bytes, NULL), g_bytes_get_size (result->bytes));

    gdk_clipboard_set_text (clipboard, text);
  } else if (!result->bytes) {
    gdk_clipboard_set_texture (clipboard, result->texture);
  } else {
    GdkContentProvider *offers[] = {
      gdk_content_provider_new_for_bytes (
          format == SF_FORMAT_SVG ? "image/svg+xml" : "application/pdf", result->bytes),
      gdk_content_provider_new_typed (GDK_TYPE_TEXTURE, result->texture),
    };
    g_autoptr (GdkContentProvider) both =
        gdk_content_provider_new_union (offers, G_N_ELEMENTS (offers));

    gdk_clipboard_set_content (clipboard, both);
  }
  sf_toast (self->window, _ ("The figure is on the clipboard."));
}

static void
printed_cb (SfExporter *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error && self->worker)
    sf_toast (self->window, error->message);
}

static void
print (SfExporter *self, SfExportResult *result)
{
  g_autoptr (GtkPrintOperation) operation =
      sf_print_operation_new (g_steal_pointer (&result->scene));

  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, self->window, NULL);
}

static void
report_saved (SfExporter *self, GFile *file)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  /* Translators: %s is the name of a file. */
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  sf_toast (self->window, text);
}

static void start_next (SfExporter *self);

static void
done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfExporter *self = owner;
  const SfExportRequest *request = input;

  hide_progress (self);
  if (!output)
    sf_toast (self->window, error->message);
  else if (request->kind == SF_EXPORT_COPY)
    copy (self, request->format, output);
  else if (request->kind == SF_EXPORT_PRINT)
    print (self, output);
  else
    report_saved (self, request->file);
  start_next (self);
}

static void
start_next (SfExporter *self)
{
  static const SfJob job = { sf_export_request_run, sf_export_request_free, sf_export_result_free,
                             done };

  if (sf_worker_is_busy (self->worker) || g_queue_is_empty (&self->waiting))
    return;
  sf_worker_start (self->worker, &job, g_queue_pop_head (&self->waiting));
  self->progress_timeout = g_timeout_add_once (PATIENCE_MS, show_progress_cb, self);
}

static void
enqueue (SfExporter *self, SfExportRequest *request)
{
  g_queue_push_tail (&self->waiting, request);
  start_next (self);
}

static char *
suggest_name (const SfExportRequest *request)
{
  const char *stem = sf_figure_kind_get_id (request->figure.kind);

  if (request->kind == SF_EXPORT_REPLAY)
    /* Translators: this and the next three are names that are suggested for files. */
    stem = _ ("replay");
  else if (request->kind == SF_EXPORT_HANDOUT)
    stem = _ ("handout");
  else if (request->kind == SF_EXPORT_SHEETS)
    stem = _ ("worksheets");
  else if (request->kind == SF_EXPORT_KEY)
    stem = _ ("answer-key");
  return g_strconcat (stem, ".", sf_format_get_extension (request->format), NULL);
}

/* An extension that was typed goes before the format that was chosen. */
static void
chosen_cb (gpointer owner, GFile *file)
{
  SfExporter *self = owner;
  SfExportRequest *request = self->unplaced;
  g_autofree char *name = file ? g_file_get_basename (file) : NULL;
  SfFormat typed;

  if (!name || !request)
    return;
  if (request->kind == SF_EXPORT_FIGURE &&
      sf_format_for_name (name, request->figure.kind, &typed, NULL))
    request->format = typed;
  request->file = g_object_ref (file);
  enqueue (self, g_steal_pointer (&self->unplaced));
}

void
sf_exporter_submit (SfExporter *self, SfExportRequest *request, GtkWindow *parent)
{
  g_autofree char *name = suggest_name (request);

  if (request->kind == SF_EXPORT_COPY || request->kind == SF_EXPORT_PRINT) {
    enqueue (self, request);
    return;
  }
  g_clear_pointer (&self->unplaced, sf_export_request_free);
  self->unplaced = request;
  sf_choose_file (parent ? parent : self->window, &(SfFileRequest){ _ ("Export"), name }, chosen_cb,
                  self);
}

void
sf_exporter_cancel (SfExporter *self)
{
  hide_progress (self);
  g_queue_clear_full (&self->waiting, sf_export_request_free);
  if (self->worker)
    sf_worker_cancel (self->worker);
}

static void
sf_exporter_dispose (GObject *object)
{
  SfExporter *self = SF_EXPORTER (object);

  g_clear_weak_pointer (&self->progress);
  g_clear_pointer (&self->unplaced, sf_export_request_free);
  sf_exporter_cancel (self);
  sf_worker_clear (&self->worker);

  G_OBJECT_CLASS (sf_exporter_parent_class)->dispose (object);
}

static void
sf_exporter_class_init (SfExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sf_exporter_dispose;
}

static void
sf_exporter_init (SfExporter *self)
{
  self->worker = sf_worker_new (self);
}

SfExporter *
sf_exporter_new (AdwApplicationWindow *window)
{
  SfExporter *self = g_object_new (SF_TYPE_EXPORTER, NULL);

  self->window = GTK_WINDOW (window);
  self->toasts = ADW_TOAST_OVERLAY (adw_application_window_get_content (window));
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_object_run_dispose), self,
                           G_CONNECT_SWAPPED);
  return self;
}
