#include "ui/compat/sf-file-chooser.h"

typedef struct {
  GtkFileChooserNative *dialog;
  SfFileChosen chosen;
  GObject *owner;
} Choice;

static void
free_choice (gpointer data, GObject *gone)
{
  Choice *choice = data;

  g_signal_handlers_disconnect_by_data (choice->dialog, choice);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choice->dialog));
  g_object_unref (choice->dialog);
  g_free (choice);
}

static void
response_cb (Choice *choice, int response)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (choice->dialog))
                               : NULL;
  Choice answered = *choice;

  g_object_weak_unref (choice->owner, free_choice, choice);
  free_choice (choice, NULL);
  answered.chosen (answered.owner, file);
}

void
sf_choose_file (gpointer parent, const SfFileRequest *request, SfFileChosen chosen, gpointer owner)
{
  Choice *choice = g_new (Choice, 1);
  GtkFileChooserAction action =
      request->name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;

  *choice =
      (Choice){ gtk_file_chooser_native_new (
                    request->title, GTK_WINDOW (gtk_widget_get_root (parent)), action, NULL, NULL),
                chosen, owner };
  if (request->folder)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (choice->dialog), request->folder, NULL);
  if (request->name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (choice->dialog), request->name);
  if (request->filter_name) {
    g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

    gtk_file_filter_set_name (filter, request->filter_name);
    gtk_file_filter_add_suffix (filter, request->suffix);
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (choice->dialog), filter);
  }

  g_object_weak_ref (owner, free_choice, choice);
  g_signal_connect_swapped (choice->dialog, "response", G_CALLBACK (response_cb), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (choice->dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (choice->dialog));
}
