#include "ui/compat/sf-alert.h"

#include "base/sf-signal.h"

#include <glib/gi18n.h>

/* The dialog would use its parent after the answer has closed it. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

void
sf_alert (GtkWindow *parent, const char *heading, const char *body,
          const SfAlertResponse *responses, SfAlertAnswered answered, gpointer owner)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  for (; responses->id; responses++) {
    adw_message_dialog_add_response (dialog, responses->id, responses->label);
    adw_message_dialog_set_response_appearance (dialog, responses->id, responses->appearance);
    if (responses->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response (dialog, responses->id);
  }
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent_cb), NULL);
  sf_listen (dialog, "response", answered, owner);
  gtk_window_present (GTK_WINDOW (dialog));
}
