#include "ui/export/sf-exporter.h"

#include "base/sf-signal.h"
#include "base/sf-worker.h"
#include "ui/compat/sf-file-chooser.h"
#include "ui/export/sf-print.h"
#include "ui/shell/sf-closing.h"
#include "ui/shell/sf-toasts.h"

#include <glib/gi18n.h>

/* Quicker work than this needs no sign of life. */
#define PATIENCE_MS 400

struct _SfExporter {
  GObject parent_instance;

  GtkWindow *window; /* weak */
  GtkWindow *dialog; /* weak: the one that the last request came from */
  SfWorker *worker;
  SfExportRequest *unplaced; /* waits for the file chooser */
  AdwToast *progress;
  guint progress_timeout;
  guint n_printing;
  gboolean closes_when_printed;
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
  sf_toast_add (ADW_TOAST_OVERLAY (
                    adw_application_window_get_content (ADW_APPLICATION_WINDOW (self->window))),
                self->progress);
}

static void
reset_progress (SfExporter *self)
{
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  if (self->progress)
    adw_toast_dismiss (self->progress);
  g_clear_weak_pointer (&self->progress);
  if (sf_worker_is_busy (self->worker))
    self->progress_timeout = g_timeout_add_once (PATIENCE_MS, show_progress_cb, self);
}

static gboolean
close_request_cb (SfExporter *self)
{
  /* The toast says why the window stays, also if it was dismissed before. */
  if (!self->progress && !self->progress_timeout)
    reset_progress (self);

  /* Printing runs in the main loop, where the worker does not see it. */
  self->closes_when_printed = self->n_printing > 0;
  return self->closes_when_printed;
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

  self->n_printing--;
  if (error) {
    self->closes_when_printed = FALSE;
    sf_toast (self->window, error->message);
  } else if (self->closes_when_printed) {
    gtk_window_close (self->window);
  }
}

static void
print (SfExporter *self, SfExportResult *result)
{
  g_autoptr (GtkPrintOperation) operation =
      sf_print_operation_new (g_steal_pointer (&result->scene));

  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), self, G_CONNECT_SWAPPED);
  self->n_printing++;
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, self->window, NULL);
}

static char *
dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

static void
report_saved (SfExporter *self, const SfExportRequest *request, const GPtrArray *remarks)
{
  g_autofree char *name = dup_name (request->file);
  g_autoptr (GString) text = g_string_new (NULL);

  if (request->kind == SF_EXPORT_SHEETS) {
    g_autoptr (GFile) key = sf_export_request_get_key_file (request);
    g_autofree char *key_name = dup_name (key);

    /* Translators: the names of two files. */
    g_string_printf (text, _ ("Saved “%s” and its answer key “%s”"), name, key_name);
  } else {
    /* Translators: %s is the name of a file. */
    g_string_printf (text, _ ("Saved “%s”"), name);
  }

  if (remarks->len > 0)
    g_string_append_printf (text, "\n%s", (char *) remarks->pdata[0]);
  if (remarks->len > 1) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text,
                            ngettext ("%u more slide is not stored whole, and says so.",
                                      "%u more slides are not stored whole, and say so.",
                                      remarks->len - 1),
                            remarks->len - 1);
  }
  g_debug ("Export ended: %s", text->str);
  sf_toast (self->window, text->str);
}

static void ask_where (SfExporter *self, SfExportRequest *request);

static void
done (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfExporter *self = owner;
  const SfExportRequest *request = input;

  if (error)
    sf_toast (self->window, error->message);
  else if (request->file)
    report_saved (self, request, ((SfExportResult *) output)->remarks);
  else if (request->kind == SF_EXPORT_COPY)
    copy (self, request->format, output);
  else
    print (self, output);

  /* With the whole name in it, the file chooser asks its own question. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS) && !self->unplaced)
    ask_where (self, sf_export_request_copy (request));
}

static const SfJob job = { sf_export_request_run, sf_export_request_free, sf_export_result_free,
                           done };

static void
chosen_cb (gpointer owner, GFile *file)
{
  SfExporter *self = owner;
  SfExportRequest *request = g_steal_pointer (&self->unplaced);
  g_autoptr (GError) error = NULL;

  if (!request)
    return;

  if (!file) {
    sf_export_request_free (request);
  } else if (sf_export_request_set_file (request, file, &error)) {
    sf_worker_enqueue (self->worker, &job, request);
  } else {
    sf_toast (self->window, error->message);
    ask_where (self, request);
  }
}

static void
ask_where (SfExporter *self, SfExportRequest *request)
{
  g_autofree char *name = sf_export_request_suggest_name (request);
  g_autoptr (GFile) folder = request->file ? g_file_get_parent (request->file) : NULL;

  g_clear_pointer (&self->unplaced, sf_export_request_free);
  self->unplaced = request;
  sf_choose_file (self->dialog ? self->dialog : self->window,
                  &(SfFileRequest){ _ ("Export"), name, .folder = folder }, chosen_cb, self);
}

void
sf_exporter_submit (SfExporter *self, SfExportRequest *request, GtkWindow *dialog)
{
  g_return_if_fail (SF_IS_EXPORTER (self));
  g_return_if_fail (request != NULL);

  g_set_weak_pointer (&self->dialog, dialog);
  if (request->kind == SF_EXPORT_COPY || request->kind == SF_EXPORT_PRINT)
    sf_worker_enqueue (self->worker, &job, request);
  else
    ask_where (self, request);
}

void
sf_exporter_cancel (SfExporter *self)
{
  g_return_if_fail (SF_IS_EXPORTER (self));

  sf_worker_cancel (self->worker);
}

static void
sf_exporter_dispose (GObject *object)
{
  SfExporter *self = SF_EXPORTER (object);

  sf_worker_clear (&self->worker);
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  g_clear_weak_pointer (&self->progress);
  g_clear_weak_pointer (&self->window);
  g_clear_weak_pointer (&self->dialog);
  g_clear_pointer (&self->unplaced, sf_export_request_free);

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
  sf_listen (self->worker, "notify::busy", reset_progress, self);
}

SfExporter *
sf_exporter_new (AdwApplicationWindow *window)
{
  SfExporter *self;

  g_return_val_if_fail (ADW_IS_APPLICATION_WINDOW (window), NULL);

  self = g_object_new (SF_TYPE_EXPORTER, NULL);
  g_set_weak_pointer (&self->window, GTK_WINDOW (window));
  sf_listen (window, "unrealize", g_object_run_dispose, self);
  sf_listen (window, "close-request", close_request_cb, self);
  sf_finish_before_closing (self->window, self->worker);
  return self;
}
