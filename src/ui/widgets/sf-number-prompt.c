#include "ui/widgets/sf-number-prompt.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  SfNumberPrompt prompt;
  GtkWidget *popover;
  GtkLabel *message;
} Question;

gboolean
sf_parse_typed_number (const char *text, gint64 low, gint64 high, gint64 *value, GError **error)
{
  g_autofree char *narrow = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) plain = g_string_new (g_strstrip (narrow));
  g_autoptr (GError) cause = NULL;

  g_string_replace (plain, "−", "-", 0);
  if (g_ascii_string_to_signed (plain->str, 10, low, high, value, &cause))
    return TRUE;

  if (cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    g_set_error (error, SF_ERROR, SF_ERROR_INPUT, _ ("Type a number from %s to %s."),
                 sf_number (low).text, sf_number (high).text);
  else
    g_set_error_literal (error, SF_ERROR, SF_ERROR_INPUT, _ ("Type a whole number."));
  return FALSE;
}

static void
entered_cb (GtkEditable *entry, Question *question)
{
  g_autoptr (GError) error = NULL;
  gint64 value;

  if (!sf_parse_typed_number (gtk_editable_get_text (entry), question->prompt.low,
                              question->prompt.high, &value, &error)) {
    gtk_label_set_text (question->message, error->message);
    gtk_widget_add_css_class (GTK_WIDGET (entry), "error");
    return;
  }

  gtk_popover_popdown (GTK_POPOVER (question->popover));
  question->prompt.entered (gtk_widget_get_parent (question->popover), value);
}

void
sf_number_prompt_show (const SfNumberPrompt *prompt, GtkWidget *parent, GdkRectangle area)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SF_UI_RESOURCE ("widgets/sf-number-prompt.ui"));
  GtkEditable *entry = GTK_EDITABLE (gtk_builder_get_object (builder, "entry"));
  Question *question = g_new (Question, 1);

  *question = (Question){ *prompt, GTK_WIDGET (gtk_builder_get_object (builder, "popover")),
                          GTK_LABEL (gtk_builder_get_object (builder, "message")) };
  g_object_set_data_full (G_OBJECT (question->popover), "question", question, g_free);
  g_signal_connect (entry, "activate", G_CALLBACK (entered_cb), question);
  gtk_label_set_text (question->message, prompt->title);
  sf_widget_set_accessible_name (entry, prompt->title);
  gtk_editable_set_text (entry, prompt->text);
  sf_limit_text (entry, SF_MAX_NUMBER_LENGTH);

  sf_popover_show_once (question->popover, parent, area);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_select_region (entry, prompt->select ? 0 : -1, -1);
}
